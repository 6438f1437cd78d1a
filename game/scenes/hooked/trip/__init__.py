"""The Trip: one crew against the sun."""
