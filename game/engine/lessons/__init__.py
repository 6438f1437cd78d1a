"""Fishing Lessons: a solo card puzzle."""
