"""What Hooked stores: its results, its part of the logbook, its last setup and its template."""
