"""Backups: one zip of a user folder, and its merging into another. See docs/backup.md."""
