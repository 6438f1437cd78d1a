"""The title, the logbook, and the lists of games and sets."""
