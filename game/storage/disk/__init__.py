"""Files as such: reading, all-or-nothing writing, locks, and what goes wrong."""
