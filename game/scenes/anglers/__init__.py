"""Choosing anglers, and making and changing them."""
