"""The screens of Fishing Lessons. `cover.py` registers them."""
