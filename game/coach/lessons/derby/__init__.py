"""The computer anglers of the Derby."""
