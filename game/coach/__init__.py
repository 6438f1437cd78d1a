"""Odds, computer players, hints, review and puzzles, from what the player could know."""
