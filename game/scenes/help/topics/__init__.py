"""The help for the screens that all games share, by area."""
