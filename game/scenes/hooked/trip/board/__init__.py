"""What the Trip adds to the board of Hooked."""
