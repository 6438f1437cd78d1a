"""The logbook's pages, and lists of stored games."""
