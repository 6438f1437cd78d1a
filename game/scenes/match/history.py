"""What has just happened on a board, in plain words, a turn to a card."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

from pygame import FRect

from game.engine import Match, Moment
from game.engine.by_name import narrate
from game.i18n import _, notes
from game.scenes.match.board import Board
from game.scenes.pieces.glance import ringed, tint
from game.scenes.shell.game_scenes import ILLUSTRATION
from game.scenes.shell.placed import PlacedDialog, draw_card, pager_place
from game.storage.saves.summarising import summarise
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Band, Block, Line, shift
from game.ui.theme import BROWN, TEAL
from game.ui.widgets.pager import Pager

_A_PAGE, _PAGES = 11, 60
_NOTE = Line(24, BROWN, (0, 10), body=True)
_ROWS, _BETWEEN_TURNS = Band(38, 67, 67), 8
_FACE, _FACE_AT = 56, (36, 0)
_NAME = Line(26, at=(74, 0), anchor="left", width=210, body=True)
_BESIDE_NAME, _ILLUSTRATION_AT = 290, (8 + ILLUSTRATION[0] / 2, 0)
_WORDS, _BESIDE_WORDS = Block(26, at=(128, 0), anchor="left", height=58), 144


class _Entry(NamedTuple):
    words: str
    moment: Moment[Any]
    turn: tuple[int, int]
    """Whose it is, and a number that tells a solo player's turns apart."""


class _Mover(NamedTuple):
    name: str
    portrait: str
    colour: str


def _newest_first(match: Match[Any], names: Sequence[str]) -> Iterator[_Entry]:
    rules = match.rules
    for index in reversed(range(len(match.steps))):
        for moment in reversed(match.moments(index)):
            if words := narrate(rules, moment, names):
                turn = rules.to_move(moment.state), rules.progress(moment.state).turn
                yield _Entry(words, moment, turn)


def _movers(board: Board[Any]) -> list[_Mover]:
    """A solo game has the face that it has in a list."""
    game, seats = board.game, board.seats
    if len(seats) == 1:
        listing = board.ctx.way_of(game).listing(summarise(game.snapshot()), seats)
        return [_Mover(board.names[0], listing.portrait, TEAL)]
    return [_Mover(seat.short, f"portrait-{seat.portrait}", seat.colour) for seat in seats]


class History(PlacedDialog):
    size = (1480, 960)
    help_topic = "general/history"

    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.ctx, _("What happened"))
        match, names = board.game.match, board.names
        self._rules, self._movers = match.rules, _movers(board)
        self._entries = list(islice(_newest_first(match, names), _A_PAGE * _PAGES))
        self.pager = Pager()

    @property
    def lines(self) -> list[str]:
        return [entry.words for entry in self._entries]

    def draw_body(self, ui: Ui, box: FRect) -> None:
        note = _("The newest is at the top.") if self._entries else _("Nothing has happened yet.")
        _NOTE.put(ui, box.midtop, note)
        shown = self.pager.cut(self._entries, _A_PAGE)
        ui.ask(note, *(entry.words for entry in shown))
        for (player, number), run in groupby(range(len(shown)), lambda n: shown[n].turn):
            rows = {n: _ROWS.of(box, n).inflate(0, -_BETWEEN_TURNS) for n in run}
            mover = self._movers[player - 1]
            self._draw_turn(ui, [*rows.values()], mover, number)
            for n, place in rows.items():
                line = place.move_to(w=place.w - _BESIDE_NAME, right=place.right)
                self._draw_line(ui, f"line {n + 1}", line, shown[n], mover.name)
        self.pager.draw(ui, pager_place(box))

    def _draw_turn(self, ui: Ui, rows: Sequence[FRect], mover: _Mover, number: int) -> None:
        first = rows[0]
        draw_card(ui, first.union(rows[-1]), tint(mover.colour), 1)
        ui.put(ringed(mover.portrait, mover.colour, _FACE), shift(first.midleft, _FACE_AT))
        turn = _("turn {turn}", turn=number) if len(self._movers) == 1 else None
        _NAME.put(ui, first.midleft, notes(mover.name, turn))

    def _draw_line(self, ui: Ui, key: str, box: FRect, entry: _Entry, name: str) -> None:
        if picture := self.ctx.games[self._rules.game].illustration(self._rules, entry.moment):
            ui.put(picture, shift(box.midleft, _ILLUSTRATION_AT))
        _WORDS.put(ui, box.midleft, entry.words, box.w - _BESIDE_WORDS)
        ui.add(
            Control(key, box, label=_("{name}'s turn", name=name), role="status", value=entry.words)
        )
