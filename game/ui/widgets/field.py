"""A one-line text field."""

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.input.editing import Entry
from game.ui.render.places import Line
from game.ui.render.shapes import flat, plate
from game.ui.render.text import measure
from game.ui.theme import GLOW, GREY, INK, STITCH, TEAL, WHITE

_RADIUS, _EDGE, _ACTIVE_EDGE = 12, 3, 4
_LEFT, _SIDES = 16, 36
_WORDS = Line(30, body=True, fixed=True)
_SELECTION_H, _SELECTION_OVER, _SELECTION_RADIUS = 40, 4, 6
_CARET = (3, 36)


def _width(words: str) -> float:
    return measure(words, _WORDS.size, body=True)


def field(ui: Ui, key: str, box: FRect, label: str, entry: Entry, placeholder: str) -> None:
    value = entry.value or placeholder
    control = Control(
        key, box, label=label, role="field", value=value, entry=entry, repeats=True, radius=_RADIUS
    )
    look = ui.add(control)
    active = ui.focus == key and not ui.inert
    rim, edge = TEAL if active or look.hot else STITCH, _ACTIVE_EDGE if active else _EDGE
    ui.put(plate(box.w, box.h, WHITE, radius=_RADIUS, rim=rim, edge=edge), box.center)
    left, room, start = box.x + _LEFT, box.w - _SIDES, 0
    while active and _width(entry.value[start : entry.cursor]) > room:
        start += 1
    end = len(entry.value)
    while active and _width(entry.value[start:end]) > room:
        end -= 1
    shown = entry.value[start:end]
    words = _WORDS.sprite(shown or placeholder, room, INK if shown else GREY)
    if active and entry.selected and shown:
        selection = flat(words.w + 2 * _SELECTION_OVER, _SELECTION_H, GLOW, _SELECTION_RADIUS)
        ui.put(selection, (left - _SELECTION_OVER, box.centery), "left")
    elif active:
        ui.put(
            flat(*_CARET, INK, 1), (left + _width(entry.value[start : entry.cursor]), box.centery)
        )
    ui.put(words, (left, box.centery), "left")
