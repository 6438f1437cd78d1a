"""Medals as they are shown. Each game lists its own in storage."""
