"""Fishing Lessons on paper: one module for each kind of card, and the rules."""
