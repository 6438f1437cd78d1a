"""What whole deals of Fishing Lessons tell."""
