"""The Trip, which is our own: one to six anglers fish as one crew, against the sun."""
