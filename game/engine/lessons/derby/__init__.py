"""The Derby, our own Fishing Lessons for two to four."""
