"""How results count, and each angler's page of them."""
