"""The screens of Hooked. `cover.py` registers them."""
