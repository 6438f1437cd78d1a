"""What Fishing Lessons stores: its part of the logbook, its last setup and its template."""
