"""The end of a game of Hooked: the score is counted up, and then the podium is shown."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import astuple
from pygame import FRect

from game.engine.hooked.awards import awards
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.words import tile_name
from game.i18n import N_, _, and_list, sentences
from game.scenes.hooked.awards import prize
from game.scenes.hooked.board.theme import WINNER
from game.scenes.match.podium import HEIGHT, draw_podium, draw_verdict
from game.scenes.match.results import GameResults
from game.scenes.pieces.fish import fish
from game.scenes.pieces.people.levels import verdict
from game.scenes.pieces.people.seating import players_of
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art
from game.ui.render.places import Art, Band, Icon, Line, shift
from game.ui.render.shapes import flat, plate
from game.ui.theme import BROWN, GOLD, IVORY
from game.ui.timeline import Script


class _Column(NamedTuple):
    heading: str
    picture: str
    seconds: float
    """How long it takes to count."""


_COLUMNS = (
    _Column(N_("Stars"), "star", 1.3),
    _Column(N_("Tokens"), "token-bait", 0.5),
    _Column(N_("Full box"), "trophy", 0.4),
)
_PAUSE_SECONDS, _RERANK_SECONDS, _READING_SECONDS = 0.2, 0.35, 0.7
_PODIUM_SIZE, _PODIUM = (1700, 984), Band(92, HEIGHT)

_WIDTH, _AROUND_ROWS, _BESIDE_BUTTONS = 1560, 376, 300
_COLUMNS_FROM_RIGHT, _COLUMN_PITCH, _HEADINGS_DROP = 590, 165, 124
_HEADING, _HEADING_ICON = Line(26, BROWN, (18, 0), width=112), Icon(32, at=(-4, 0), anchor="right")
_TOTAL_HEADING = Line(26, BROWN, width=_COLUMN_PITCH)
_ROWS, _ROW_RADIUS = Band(152, 86, pitch=96), 16
_PORTRAIT = Art(84, (54, 0))
_CROWN_WIDTH, _CROWN_TILT, _CROWN_AT = 52, -22, (22, 4)
_NAME = Line(34, at=(108, 0), anchor="left", width=330, body=True)
_FISH_SIZE, _FISH_PITCH, _FISH_PAIR_AT = (66, 40), 62, ((480, -18), (494, 18))
_PART, _TOTAL = Line(38), Line(54)


def _column_x(box: FRect, column: int) -> float:
    """The total follows the last of `_COLUMNS`."""
    return box.right - _COLUMNS_FROM_RIGHT + _COLUMN_PITCH * column


def _part(column: int, points: int) -> str:
    if column == 0:
        return str(points)
    return f"+{points}" if points else "–"


class Results(GameResults):
    help_topic = "hooked/results"

    def __init__(self, ctx: Context, game: SavedGame, onward: MenuEntry) -> None:
        super().__init__(ctx, _("Final score"), game)
        rules, self._state = game.match.rules, game.match.state
        assert isinstance(rules, HookedRules)
        self._rules, self._onward, self._seats = rules, onward, players_of(ctx.roster, game)
        self._parts = [astuple(rules.score(angler)) for angler in self._state.anglers]
        self._winners = rules.winners(self._state)
        self._counted = [0.0] * len(_COLUMNS)
        self.awards = awards(game.match)
        self._show_podium(False)

    def _show_podium(self, shown: bool) -> None:
        self.on_podium = shown
        table = _WIDTH, _AROUND_ROWS + _ROWS.pitch * len(self._seats)
        self.size = _PODIUM_SIZE if shown else table
        self.ctx.stage.refresh()

    def scores(self) -> list[list[int]]:
        """As counted so far."""
        return [
            [round(n * share) for n, share in zip(parts, self._counted, strict=True)]
            for parts in self._parts
        ]

    def reveal(self) -> Script:
        for n, column in enumerate(_COLUMNS):
            yield from self.timeline.hold(_PAUSE_SECONDS)
            for t in self.timeline.over(column.seconds):
                before, self._counted[n] = self.scores(), t
                if self.scores() != before:
                    self.ctx.sound("star")
                yield
        yield from self.timeline.hold(_READING_SECONDS)
        self._show_podium(True)
        self.celebrate()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        words = _("Counting…") if self.busy else verdict(self._seats, self._winners)
        draw_verdict(ui, box, words, final=not self.busy)
        if self.on_podium:
            scores = self._rules.scores(self._state)
            prizes = [prize(self._rules, award) for award in self.awards]
            draw_podium(ui, _PODIUM.of(box), self._seats, scores, prizes)
            other = MenuEntry("scores", _("Scores"), "logbook", partial(self._show_podium, False))
        else:
            self._draw_table(ui, box)
            other = MenuEntry("podium", _("Podium"), "medal", partial(self._show_podium, True))
        self.draw_buttons(ui, box.inflate(-_BESIDE_BUTTONS, 0), [self._onward, other])

    def _draw_table(self, ui: Ui, box: FRect) -> None:
        y = box.y + _HEADINGS_DROP
        for n, column in enumerate(_COLUMNS):
            heading = _HEADING.put(ui, (_column_x(box, n), y), _(column.heading))
            _HEADING_ICON.put(ui, heading.midleft, column.picture)
        _TOTAL_HEADING.put(ui, (_column_x(box, len(_COLUMNS)), y), _("Total"))
        scores = self.scores()
        for rank, n in enumerate(sorted(range(len(scores)), key=lambda n: -sum(scores[n]))):
            drop = ui.glide(f"rank {n}", _ROWS.pitch * rank, _RERANK_SECONDS)
            self._draw_row(ui, _ROWS.of(box).move(0, drop), n, scores[n])
            if not self.busy:
                ui.add(self._row_control(_ROWS.of(box, rank), n))

    def _draw_row(self, ui: Ui, box: FRect, n: int, parts: list[int]) -> None:
        seat, won = self._seats[n], n + 1 in self._winners and not self.busy
        strip = plate(box.w, box.h, WINNER, GOLD) if won else flat(box.w, box.h, IVORY, _ROW_RADIUS)
        ui.put(strip, box.center)
        _PORTRAIT.put(ui, box.midleft, f"portrait-{seat.portrait}")
        if won:
            ui.put(art("crown", _CROWN_WIDTH, angle=_CROWN_TILT), shift(box.topleft, _CROWN_AT))
        _NAME.put(ui, box.midleft, seat.within(_NAME, _NAME.width))
        for place, species in enumerate(self._state.anglers[n].box):
            pair = box.x + _FISH_PITCH * (place // 2), box.centery
            ui.put(fish(species, *_FISH_SIZE), shift(pair, _FISH_PAIR_AT[place % 2]))
        for column, points in enumerate(parts):
            if self._counted[column]:
                _PART.put(ui, (_column_x(box, column), box.centery), _part(column, points))
        _TOTAL.put(ui, (_column_x(box, len(_COLUMNS)), box.centery), str(sum(parts)))

    def _row_control(self, box: FRect, n: int) -> Control:
        angler = self._state.anglers[n]
        score = self._rules.score(angler)
        parts = _(
            "Total {total}: {stars} for stars, {tokens} for tokens and {bonus} for a full box.",
            total=score.total,
            stars=score.stars,
            tokens=score.tokens,
            bonus=score.bonus,
        )
        catch = and_list(tile_name(self._rules, species) for species in angler.box)
        value = sentences(parts, _("Catch: {fish}.", fish=catch) if catch else None)
        name = self._seats[n].name
        return Control(f"score {n}", box, label=name, role="status", value=value, tabs=False)
