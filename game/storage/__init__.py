"""Records, sets, settings and the logbook, as files in the player's own folder."""
