"""The panel beside an editor that shows how its set plays, and the bars of its charts."""

from pygame import FRect

from game.i18n import _, percent
from game.scenes.workshop.study import Study
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Art, Band, Block, Line
from game.ui.render.shapes import flat, panel
from game.ui.theme import BROWN, TEAL
from game.ui.widgets.progress import draw_progress

_MARGIN = 26
_HEADING = Line(36, TEAL, (0, 48))
_CHARTS, _PROGRESS = Band(84, 764, inset=_MARGIN), Band(858, 20, inset=_MARGIN)
_BASIS = Block(22, BROWN, (0, -52), height=64, align="centre")
_BOAT, _WAITING = Art(240, (0, -120)), Block(26, BROWN, height=150, align="centre")
_BAR_RADIUS, _THINNEST = 4, 3


def draw_bar(ui: Ui, room: FRect, share: float, colour: str, *, upright: bool) -> FRect:
    """It fills a share of its room, from the foot or from the left."""
    if upright:
        bar = room.move_to(h=max(_THINNEST, round(room.h * share)), bottom=room.bottom)
    else:
        bar = room.move_to(w=max(_THINNEST, round(room.w * share)))
    ui.put(flat(round(bar.w), round(bar.h), colour, _BAR_RADIUS), bar.center)
    return bar


def draw_study(ui: Ui, box: FRect, study: Study | None, *, has_faults: bool) -> None:
    ui.put(panel(box.w, box.h), box.center)
    _HEADING.put(ui, box.midtop, _("How it plays"), box.w - 2 * _MARGIN)
    if study is None:
        words = _("Mend the faults, and the computer will try the set.")
        words = words if has_faults else _("The computer is about to try the set.")
        _BOAT.put(ui, box.center, "boat-distant")
        _WAITING.put(ui, box.center, words, box.w - 2 * _MARGIN)
        return
    study.draw(ui, _CHARTS.of(box))
    rail, done = _PROGRESS.of(box), study.progress
    draw_progress(ui, rail, done)
    _BASIS.put(ui, box.midbottom, study.basis(), rail.w)
    value = _("{done} done. {basis}", done=percent(done), basis=study.basis())
    ui.add(Control("progress", rail, label=_("Simulation"), role="status", value=value, tabs=False))
