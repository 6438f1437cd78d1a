"""The Daily lake: its calendar, its streak, and a result to pass on."""
