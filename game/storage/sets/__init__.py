"""Set files: ours and the player's, their drafts, and the workshop's changes to them."""

from game.storage.sets.shelf import house_set

__all__ = ["house_set"]
