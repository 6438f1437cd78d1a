"""The solver of Fishing Lessons, and the hints, review and puzzles built on it."""
