"""How every sound is made. `make_sounds.py` writes them out.

The palette is wood, paper and water, and the tunes share the key of C so that sounds which
overlap agree.
"""
