"""What Fishing Lessons stores: its part of the logbook and its last setup."""
