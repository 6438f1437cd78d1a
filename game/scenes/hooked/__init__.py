"""The screens of Hooked. `definition.py` offers them to the shared screens."""
