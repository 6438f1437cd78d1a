"""The sizes of paper. All that is printed is measured in tenths of a millimetre."""

from typing import NamedTuple

from game.i18n import N_

INCH = 254
DPI = 300
PIXELS, POINTS = DPI / INCH, 72 / INCH
"""To a tenth of a millimetre."""
MARGIN = 62
"""Nothing is printed nearer to an edge."""
POKER_CARD = (635, 889)


class Paper(NamedTuple):
    name: str
    """A marked message."""
    w: float
    h: float
    ruler: float
    """The length of the line that checks the scale."""
    divisions: int
    ruler_words: str
    """A marked message."""


PAPERS = {
    "a4": Paper(N_("A4"), 2100, 2970, 1000, 10, N_("At the right size, this line is 100 mm long.")),
    "letter": Paper(
        N_("Letter"), 2159, 2794, 4 * INCH, 8, N_("At the right size, this line is 4 inches long.")
    ),
}
DEFAULT_PAPER = "a4"
"""The command's, wherever it is run."""
_LETTER_COUNTRIES = {
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
}  # fmt: skip


def usual_paper(country: str) -> str:
    return "letter" if country in _LETTER_COUNTRIES else DEFAULT_PAPER
