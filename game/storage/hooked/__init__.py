"""What Hooked stores: its results, its part of the logbook and its last setup."""
