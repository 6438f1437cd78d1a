"""The Cup, our own: several quick games on different waters, for points."""
