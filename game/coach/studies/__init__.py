"""How a set plays, for the workshop. These deal whole games, so no player imports them."""
