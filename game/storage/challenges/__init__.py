"""Challenges: a finished game's deal, for a friend to play, and the codes that carry one."""
