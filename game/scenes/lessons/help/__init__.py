"""The help of Fishing Lessons."""
