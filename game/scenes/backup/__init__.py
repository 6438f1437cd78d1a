"""Backing up, restoring, and choosing a file or a folder."""
