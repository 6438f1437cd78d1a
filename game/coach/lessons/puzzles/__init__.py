"""Numbered puzzles: win this turn, or win in the last two.

Players know puzzles by number, so the searches use only whole numbers and the dealer's hash, and
none of the hints' estimates.
"""
