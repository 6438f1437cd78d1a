"""Pictures: sprites and their cache, vector art, text, shapes, scenery and the canvas."""
