"""What every game's play, replay, tutorial, results and pause share."""
