"""The help dialog, and the pages that belong to no one game."""
