"""A season of Leland's lessons: the map, and its story."""
