"""How a set of Hooked plays, beside the house set: its odds, its length and the starter's edge."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.coach.studies.hooked import Sample, sample
from game.coach.worker import Thinker
from game.engine.hooked.length import minutes
from game.engine.hooked.odds import landing_odds
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import LAKE
from game.i18n import _, comma_list, ngettext, percent, sentences
from game.scenes.hooked.waters import set_of
from game.scenes.workshop.study import Batches, Study
from game.scenes.workshop.study_panel import draw_bar
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Band, Line, row
from game.ui.render.shapes import flat
from game.ui.theme import BROWN, STITCH, TEAL, WOOD

GAMES, _BATCH = 1000, 50

_COLOURS = (TEAL, WOOD)
_KEY, _SWATCH, _KEY_WORDS = (
    Band(0, 30),
    22,
    Line(22, at=(30, 0), anchor="left", body=True, fixed=True),
)
_TITLE = Line(26, at=(0, 16), anchor="left", fixed=True)
_ODDS, _PLOT, _AXIS, _BAR_GAP = Band(44, 270), Band(50, 186), 58, 5
_SCALE, _TICK = (
    Line(18, BROWN, (-6, 0), "right", body=True, fixed=True),
    Line(20, at=(0, 18), fixed=True),
)
_MEASURES, _BARS, _BESIDE_BARS = Band(332, 130, 144), Band(42, 34, 42), 110
_VALUE = Line(26, at=(10, 0), anchor="left", fixed=True)


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / max(1, len(listed))


class HookedStudy(Study):
    def __init__(self, thinker: Thinker, game_set: HookedSet) -> None:
        self._sets = game_set, set_of(LAKE)
        self.odds = [[float(p) for p in landing_odds(s.track, s.spinner)[1:-1]] for s in self._sets]
        self.samples: tuple[list[Sample], list[Sample]] = [], []
        """Of this set and of the house set."""
        super().__init__(thinker)

    def batches(self) -> Batches:
        while self.progress < 1:
            for game_set, samples in zip(self._sets, self.samples, strict=True):
                if left := min(_BATCH, GAMES - len(samples)):
                    samples += yield sample, game_set, len(samples), left

    @property
    def progress(self) -> float:
        return sum(map(len, self.samples)) / (2 * GAMES)

    def basis(self) -> str:
        own = self.samples[0]
        if unfinished := sum(not each.finished for each in own):
            return _(
                "{number:,} of {total:,} games did not end.", number=unfinished, total=len(own)
            )
        return ngettext(
            "{count:,} game between two regular computer anglers.",
            "{count:,} games between two regular computer anglers.",
            len(own),
        )

    def draw(self, ui: Ui, box: FRect) -> None:
        names = _("This set"), _("House set")
        for cell, colour, name in zip(row(_KEY.of(box), [1, 1]), _COLOURS, names, strict=True):
            ui.put(flat(_SWATCH, _SWATCH, colour, 2), cell.midleft, "left")
            _KEY_WORDS.put(ui, cell.midleft, name, cell.w - _KEY_WORDS.at[0])
        self._draw_odds(ui, _ODDS.of(box))
        if not all(self.samples):
            return
        turns = [_mean(each.turns for each in samples) for samples in self.samples]
        time = [
            _mean(minutes(each.turns, each.spins) for each in samples) for samples in self.samples
        ]
        starts = [
            _mean(each.starter for each in samples if each.finished) for samples in self.samples
        ]
        pace = _("At ten seconds a turn and four a spin.")
        _draw_measure(ui, "turns", _MEASURES.of(box), _("Turns a game"), turns, max(turns))
        _draw_measure(
            ui, "minutes", _MEASURES.of(box, 1), _("Minutes, roughly"), time, max(time), pace
        )
        _draw_measure(ui, "starter", _MEASURES.of(box, 2), _("The starter wins"), starts, None)

    def _draw_odds(self, ui: Ui, box: FRect) -> None:
        title, plot = (
            _("Landing odds by slot"),
            _PLOT.of(box).move_to(w=box.w - _AXIS, right=box.right),
        )
        _TITLE.put(ui, box.topleft, title, box.w)
        for share in (0, 0.5, 1):
            at = plot.x, plot.bottom - plot.h * share
            ui.put(flat(round(plot.w), 2, STITCH, 1), at, "left")
            _SCALE.put(ui, at, percent(share))
        slots = max(map(len, self.odds))
        for slot, cell in enumerate(row(plot, [1] * slots, _BAR_GAP)):
            for bar, colour, odds in zip(row(cell, [2, 1], 1), _COLOURS, self.odds, strict=True):
                if slot < len(odds):
                    draw_bar(ui, bar, odds[slot], colour, upright=True)
            _TICK.put(ui, cell.midbottom, str(slot + 1))
        value = sentences(comma_list(map(percent, self.odds[0])), _("(exact, without bait)"))
        ui.add(Control("chart odds", box, tip=value, label=title, role="status", value=value))


def _draw_measure(
    ui: Ui,
    key: str,
    box: FRect,
    title: str,
    values: Sequence[float],
    most: float | None,
    tip: str = "",
) -> None:
    """Without a `most`, the values are shares."""
    _TITLE.put(ui, box.topleft, title, box.w)
    said = [_("{number:,.0f}", number=value) if most else percent(value) for value in values]
    for n, (value, colour, words) in enumerate(zip(values, _COLOURS, said, strict=True)):
        room = _BARS.of(box, n).move_to(w=box.w - _BESIDE_BARS)
        bar = draw_bar(ui, room, value / (most or 1), colour, upright=False)
        _VALUE.put(ui, bar.midright, words, _BESIDE_BARS)
    both = _("{own}, against {house} with the house set.", own=said[0], house=said[1])
    ui.add(
        Control(
            f"chart {key}", box, tip=tip, label=title, role="status", value=sentences(both, tip)
        )
    )
