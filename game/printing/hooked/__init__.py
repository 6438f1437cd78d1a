"""Hooked on paper: one module for each piece, and the rules."""
