"""The workshop: the shelf of sets, and the frame of every game's editor."""
