"""The puzzles: their list, and which of them an angler has solved."""
