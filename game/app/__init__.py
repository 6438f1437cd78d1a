"""The running program: the window's loop, the demo, and the list of games."""
