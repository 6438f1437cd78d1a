"""One effect of a lesson in the editor: its distances and way, or the spaces that it flips."""

from functools import partial
from typing import assert_never

from pygame import FRect

from game.engine.lessons import limits
from game.engine.lessons.effects import Either, Flip, Move
from game.engine.lessons.words import effect_words
from game.i18n import _, ngettext
from game.scenes.lessons.board.theme import FLIPPED_RIM
from game.scenes.lessons.editor.pieces import effect_of
from game.scenes.shell.placed import draw_card
from game.scenes.workshop.sheet import Path, Worksheet, draw_mark
from game.storage.sets.drafts import Data
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import icon
from game.ui.render.places import Band, Icon, Line, Spot, row
from game.ui.render.shapes import plate
from game.ui.theme import BROWN, CREAM, GOLD, INK, STITCH, TEAL, WHITE
from game.ui.widgets.buttons import Options, choice, icon_button

_ONE_LINE, _A_LIST = 68, 56
_KIND, _KIND_NAME = Icon(34, at=(30, 0)), Line(28, at=(58, 0), anchor="left", width=130)
_EDITS = Spot(200, 0, 850, 0)
_LINE, _LISTS = Band(7, 54), Band(7, 50, _A_LIST)
_SQUARE_GAP, _RADIUS, _EDGE, _HOT_EDGE = 5, 8, 2, 5
_DISTANCE, _BOAT, _FLIP_MARK = Line(30, fixed=True), 34, 30
_MOVE_SHARES, _LIST_NUMBER = (1, 1), Line(26, BROWN, (-16, 0), fixed=True)
_WAY_SIZE, _OFFSET = 22, Line(20, BROWN, body=True, fixed=True)
_BUTTON, _BUTTON_PITCH = Spot(-66, 6, 60, 56), 68
_LIST_BUTTON = Spot(14, 0, 54, 50)


def height_of(effect: Data) -> float:
    return _ONE_LINE + _A_LIST * max(0, len(effect.get("either", ())) - 1)


def _toggle(number: int, numbers: list[int]) -> None:
    numbers[:] = sorted(set(numbers) ^ {number})


class EffectRow:
    def __init__(self, sheet: Worksheet, lesson: int, index: int) -> None:
        self._sheet, self._index, self._key = sheet, index, f"effect {index + 1}"
        self._effects: Path = "lessons", lesson, "effects"
        self._path: Path = (*self._effects, index)
        self._remark = sheet.remark_on(f"lessons[{lesson + 1}].effects[{index + 1}]")

    def draw(self, ui: Ui, box: FRect) -> None:
        draw_card(ui, box)
        edits = _EDITS.at(box.topleft)
        match effect := effect_of(self._sheet.get(self._path)):
            case Move():
                kind, name = "move", _("Move")
                self._draw_move(ui, _LINE.of(edits), effect)
            case Flip():
                kind, name = "flip", _("Flip")
                self._draw_strip(ui, self._key, _LINE.of(edits), (*self._path, "flip"))
            case Either(lists):
                kind, name = "either", _("Choice")
                self._draw_lists(ui, edits, len(lists))
            case _:
                assert_never(effect)
        _KIND.put(ui, box.midleft, kind)
        _KIND_NAME.put(ui, box.midleft, name)
        draw_mark(ui, box.topleft, self._remark)
        self._draw_buttons(ui, _BUTTON.at(box.topright))

    def _draw_buttons(self, ui: Ui, box: FRect) -> None:
        sheet, index = self._sheet, self._index
        options: Options = {"value": _("Effect {number}", number=index + 1)}
        options["why_not"] = (
            None if sheet.get(self._effects)[1:] else _("A lesson needs an effect.")
        )
        remove = partial(sheet.set, self._path, None)
        icon_button(
            ui,
            f"{self._key} remove",
            box,
            _("Remove this effect"),
            remove,
            picture="trash",
            **options,
        )
        if index:
            rise = partial(
                sheet.at, self._effects, lambda all: all.insert(index - 1, all.pop(index))
            )
            cell = box.move(-_BUTTON_PITCH, 0)
            icon_button(
                ui, f"{self._key} up", cell, _("Do this one earlier"), rise, picture="up", **options
            )

    def _draw_move(self, ui: Ui, box: FRect, move: Move) -> None:
        distances, ways = row(box, _MOVE_SHARES)
        allowed = limits.DISTANCE.values()
        for cell, n in zip(row(distances, [1] * len(allowed), _SQUARE_GAP), allowed, strict=True):
            label = ngettext("Move {count} card", "Move {count} cards", n) if n else _("Stay")
            on = self._draw_square(
                ui, f"{self._key} move {n}", cell, label, (*self._path, "move"), n
            )
            _DISTANCE.put(ui, cell.center, str(n), colour=CREAM if on else INK)
        names = {"left": _("Left"), None: _("Both"), "right": _("Right")}
        for cell, (way, name) in zip(row(ways, [1, 1, 1], _SQUARE_GAP), names.items(), strict=True):
            choose = partial(self._sheet.set, (*self._path, "way"), way)
            choice(
                ui,
                f"{self._key} {way or 'both'}",
                cell,
                name,
                way == move.way,
                choose,
                picture=way or "move",
                size=_WAY_SIZE,
            )

    def _draw_lists(self, ui: Ui, box: FRect, count: int) -> None:
        path = (*self._path, "either")
        for n in range(count):
            line = _LISTS.of(box, n)
            _LIST_NUMBER.put(ui, line.midleft, str(n + 1))
            self._draw_strip(ui, f"{self._key} choice {n + 1}", line, (*path, n))
            cell, key = _LIST_BUTTON.at(line.topright), f"{self._key} choice {n + 1}"
            if count > limits.CHOICES.low:
                drop = partial(self._sheet.set, (*path, n), None)
                icon_button(
                    ui, f"{key} remove", cell, _("Remove this choice"), drop, picture="minus"
                )
            elif n == count - 1:
                add = partial(self._sheet.at, path, lambda lists: lists.append([]))
                icon_button(ui, f"{key} add", cell, _("Add a third choice"), add, picture="plus")

    def _draw_strip(self, ui: Ui, key: str, box: FRect, path: Path) -> None:
        offsets = limits.OFFSET.values()
        for cell, offset in zip(row(box, [1] * len(offsets), _SQUARE_GAP), offsets, strict=True):
            label = effect_words(Flip((offset,)))
            on = self._draw_square(ui, f"{key} flip {offset}", cell, label, path, offset)
            if offset == 0:
                ui.put(icon("boat", _BOAT, WHITE if on else None), cell.center)
            elif on:
                ui.put(icon("flip", _FLIP_MARK, WHITE), cell.center)
            else:
                _OFFSET.put(ui, cell.center, str(abs(offset)))

    def _draw_square(
        self, ui: Ui, key: str, box: FRect, label: str, path: Path, number: int
    ) -> bool:
        """Returns whether it is on."""
        on, toggle = (
            number in self._sheet.get(path),
            partial(self._sheet.at, path, partial(_toggle, number)),
        )
        control = Control(key, box, toggle, tip=label, label=label, role="switch", radius=_RADIUS)
        control.value, control.repeats, control.tabs = (
            _("On") if on else _("Off"),
            True,
            on or not number,
        )
        fill, rim = (TEAL, FLIPPED_RIM) if on else (WHITE, STITCH)
        rim, edge = (GOLD, _HOT_EDGE) if ui.add(control).hot else (rim, _EDGE)
        ui.put(plate(round(box.w), box.h, fill, radius=_RADIUS, rim=rim, edge=edge), box.center)
        return on
