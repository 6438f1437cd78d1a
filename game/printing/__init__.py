"""Print and play: what a game gives to be printed, and how it is laid out on paper."""
