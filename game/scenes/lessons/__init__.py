"""The screens of Fishing Lessons. `definition.py` offers them to the shared screens."""
