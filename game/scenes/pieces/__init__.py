"""Pictures and words that several screens show."""
