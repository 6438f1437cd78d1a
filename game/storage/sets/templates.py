"""Turns a house set into a commented template for the player's own."""

import re

from game.engine.limits import ID_LENGTH
from game.storage.keeper import Keeper

_HEADING = f"""\
# Your own set for Tackle Box. These are the house values: replace them with yours.
# Save this file in the sets folder and it appears in the game's setup.
# To check it and see its odds, run: tackle-box check-set FILE
#
# Every field is needed. A name can be any text in straight quotes.
# An id or a species is {ID_LENGTH} of a-z, 0-9 and -. No id stands twice in one list.

"""


def template(keeper: Keeper) -> str:
    """The text of the house set, renamed, with each limit above its field."""
    house_text, lines = keeper.house_file.read_text(encoding="utf-8"), []
    for line in re.sub(r"(?m)^name = .*", 'name = "My set"', house_text).splitlines():
        notes = keeper.template_notes.get(line.partition(" =")[0], "")
        lines += [*(f"# {note}" for note in notes.splitlines()), line]
    return _HEADING + "\n".join(lines) + "\n"
