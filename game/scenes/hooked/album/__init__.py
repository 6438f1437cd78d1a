"""The album of species."""
