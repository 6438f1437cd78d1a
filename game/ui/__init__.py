"""The window, scene manager, widgets, text, art and sound. Nothing here knows a game.

Positions and sizes are in design units: pixels of a 1920x1080 window. A window of another shape
has more units one way, never fewer.
"""
