"""The editor of Fishing Lessons' sets."""
