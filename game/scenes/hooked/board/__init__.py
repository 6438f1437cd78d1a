"""The Hooked board: its layout, one module for each piece, and its animations."""
