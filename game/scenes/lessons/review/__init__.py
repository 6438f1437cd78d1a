"""Looking back over a game with the coach."""
