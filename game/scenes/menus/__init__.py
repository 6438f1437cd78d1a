"""The title, and the frame and seats of a setup."""
