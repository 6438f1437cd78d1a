"""The panel in which a board says whose turn it is and what to do."""

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.render.places import Line, shift
from game.ui.render.shapes import panel
from game.ui.render.sprites import Sprite
from game.ui.render.text import SMALLEST, measure, wrapped
from game.ui.theme import BROWN

RESULTS_ROOM = 280
"""The width to reserve once a game is over, for the button that shows its results."""

_PICTURE_AT, _AFTER_PICTURE, _RIGHT_MARGIN = (20, -3), 14, 24
_TALL_ABOVE = 110
_TALL, _LOW = (Line(38, at=(0, 1), anchor="left"), 21), (Line(33, at=(0, 1), anchor="left"), 16)
"""The heading, and how far it and the note each stand from the middle."""
_NOTE = Line(24, BROWN, (0, 2), "left", body=True)
_SECOND_NOTE = _NOTE._replace(size=SMALLEST, at=(0, 0), fixed=True)
"""Each of two lines, where one is too short."""


def prompt_panel(
    ui: Ui,
    box: FRect,
    picture: Sprite,
    heading: str,
    note: str,
    reserved: float = 0,
    *,
    spoken: bool = True,
) -> None:
    """`reserved` is the width left for buttons. A prompt that only repeats an event, which has been
    announced already, is not `spoken`."""
    ui.put(panel(box.w, box.h), box.center)
    at = shift(box.midleft, _PICTURE_AT)
    left, middle = ui.put(picture, at, "left").right + _AFTER_PICTURE, at[1]
    room = box.right - _RIGHT_MARGIN - reserved - left
    line, apart = _TALL if box.h > _TALL_ABOVE else _LOW
    if box.h > _TALL_ABOVE and measure(note, SMALLEST, body=True) > room:
        _LOW[0].put(ui, (left, middle - 29), heading, room)
        first, *rest = wrapped(note, SMALLEST, room, body=True, most=3)
        for drop, words in ((4, first), (31, " ".join(rest))):
            _SECOND_NOTE.put(ui, (left, middle + drop), words, room)
    else:
        line.put(ui, (left, middle - apart if note else middle), heading, room)
        _NOTE.put(ui, (left, middle + apart), note, room)
    if spoken:
        ui.ask(heading, note)
