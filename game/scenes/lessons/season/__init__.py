"""A season with Leland: the map, and its story."""
