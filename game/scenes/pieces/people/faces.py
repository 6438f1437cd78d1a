"""The faces and colours that an angler can have."""

from typing import NamedTuple

from game.i18n import N_
from game.ui.theme import ANGLER_COLOURS


class Face(NamedTuple):
    description: str
    """A marked message."""
    colour: str


GUEST = "guest"
FACES = {
    "maya": Face(N_("A girl in orange"), "orange"),
    "ben": Face(N_("A boy in blue"), "blue"),
    "nana": Face(N_("A grandmother in purple"), "purple"),
    "theo": Face(N_("A father in teal"), "teal"),
    "ivy": Face(N_("A mother in pink"), "pink"),
    "sam": Face(N_("A parent in grey"), "grey"),
    "kofi": Face(N_("A boy in green"), "green"),
    "mei": Face(N_("A girl in red"), "red"),
    "rosa": Face(N_("A mother in maroon"), "maroon"),
    "omar": Face(N_("A father in navy"), "navy"),
    "pops": Face(N_("A grandfather in brown"), "brown"),
    "pearl": Face(N_("A grandmother in sky blue"), "sky"),
}
"""Each has a portrait and a figure on the dock. Its id is also the name of a guest who wears it."""
COLOUR_NAMES = {
    "orange": N_("Orange"),
    "blue": N_("Blue"),
    "purple": N_("Purple"),
    "teal": N_("Teal"),
    "pink": N_("Pink"),
    "grey": N_("Grey"),
    "green": N_("Green"),
    "red": N_("Red"),
    "maroon": N_("Maroon"),
    "navy": N_("Navy"),
    "brown": N_("Brown"),
    "sky": N_("Sky blue"),
}


def face_of(portrait: str, place: int = 0) -> str:
    """A stored portrait, or a stand-in for one that this release does not have."""
    return portrait if portrait in (*FACES, GUEST) else list(FACES)[place % len(FACES)]


def colour_of(face: str, chosen: str | None = None) -> str:
    """The id of a chosen colour, or else of the face's own."""
    if chosen is not None and chosen in ANGLER_COLOURS:
        return chosen
    return FACES[face].colour if face in FACES else GUEST


def posed(kind: str, face: str, mood: str) -> str:
    """The art file of a `portrait` or an `angler`, in a mood or at ease."""
    return f"{kind}-{face}-{mood}" if mood else f"{kind}-{face}"
