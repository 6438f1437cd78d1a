"""A row of cards in the logbook, each with one number."""

from collections.abc import Sequence

from pygame import FRect

from game.i18n import _, notes
from game.scenes.shell.game_scenes import Figure, title_of
from game.scenes.shell.placed import draw_card
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Line, row
from game.ui.theme import BROWN, TEAL

_VALUE, _NAME, _SIDES = Line(68, TEAL, (0, -19)), Line(26, BROWN, (0, 43)), 20


def draw_figures(ui: Ui, game: str, box: FRect, figures: Sequence[Figure]) -> None:
    for n, (cell, (name, value)) in enumerate(
        zip(row(box, [1] * len(figures)), figures, strict=True)
    ):
        draw_card(ui, cell.move_to(w=round(cell.w)))
        shown = "–" if value is None else _("{number:,}", number=value)
        _VALUE.put(ui, cell.center, shown, cell.w - _SIDES)
        _NAME.put(ui, cell.center, name, cell.w - _SIDES)
        said = _("none yet") if value is None else shown
        ui.add(
            Control(
                f"{game} figure {n}",
                cell,
                label=name,
                role="status",
                value=notes(said, title_of(game)),
                tabs=False,
            )
        )
