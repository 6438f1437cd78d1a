"""The comments that turn a house set into a template for the player's own."""

import re

_HEADING = """\
# Your own set for Tackle Box. These are the house values: replace them with yours.
# Save this file in the sets folder and it appears in the game's setup.
# To check it and see its odds, run: tackle-box check-set FILE
#
# Every field is needed. A name can be any text in straight quotes.
# An id or a species is 1 to 24 of a-z, 0-9 and -. No id stands twice in one list.

"""

_NOTES = {
    "hooked": {
        "track": "track is 3 to 12, box is 1 to 12, and bait and lures are 0 to 20 tiles each.",
        "spinner": "2 to 16 wedges, each 1 to 12 or -1 to -12, and at least one of them green.",
        "fish": """1 to 40 kinds of fish. No id may be "bait" or "lure".
slot: where it is hooked, 1 to track. stars: 0 to 20. count: its tiles, 1 to 20.
The counts must add up to at least twice the box, and some fish must be
landed at least one time in twenty without bait.""",
    },
    "lessons": {
        "lake": "Exactly 7 Lake Cards of 0 to 4 fish each, with at most 6 species in all.",
        "lessons": """Exactly 8 lessons of 1 to 4 effects; at least one effect in the set is a flip.
Distances are 1 to 6, offsets are -6 to 6, and no effect has a number twice.""",
        "family": """1 to 12 goals. Each names only the lake's species and asks for some fish.
A count of 0 forbids a species. Some choice of face-up cards must meet the goal.""",
    },
}


def template(game: str, house_text: str) -> str:
    """The text of the house set, renamed, with each limit above its field."""
    notes = _NOTES[game]
    lines = []
    for line in re.sub(r"(?m)^name = .*", 'name = "My set"', house_text).splitlines():
        lines += [f"# {note}" for note in notes.get(line.partition(" =")[0], "").splitlines()]
        lines.append(line)
    return _HEADING + "\n".join(lines) + "\n"
