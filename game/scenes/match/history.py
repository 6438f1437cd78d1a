"""What has just happened on a board, in plain words, a line to a card."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from game.engine import Moment
from game.i18n import _
from game.scenes.match.board import Board
from game.scenes.pieces.glance import ringed, tint
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.game_scenes import ILLUSTRATION
from game.scenes.shell.waiting import nothing_yet
from game.storage.saves.summarising import summarise
from game.ui.layout import Card, Element, Note, Pad, Pages, Picture, Row, Share, Space, Status, Text
from game.ui.theme import TEAL
from game.ui.widgets.pager import Pager

_MOST_LINES = 660


class _Entry(NamedTuple):
    words: str
    moment: Moment[Any]
    turn: tuple[int, int]
    """Whose it is, and a number that tells a solo player's turns apart."""


class _Mover(NamedTuple):
    name: str
    portrait: str
    colour: str


def _newest_first(board: Board[Any]) -> Iterator[_Entry]:
    match, rules = board.game.match, board.game.match.rules
    for index in reversed(range(len(match.steps))):
        for moment in reversed(match.moments(index)):
            if words := board.tell(moment):
                turn = rules.to_move(moment.state), rules.progress(moment.state).turn
                yield _Entry(words, moment, turn)


def _movers(board: Board[Any]) -> list[_Mover]:
    """A solo game has the face that it has in a list."""
    game, seats = board.game, board.seats
    if len(seats) == 1:
        listing = board.ctx.way_of(game).listing(summarise(game.snapshot()), seats)
        return [_Mover(board.names[0], listing.portrait, TEAL)]
    return [_Mover(seat.short, f"portrait-{seat.portrait}", seat.colour) for seat in seats]


class History(Dialog):
    width = 1240
    help_topic = "general/history"

    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.ctx, _("What happened"))
        self._rules, self._movers = board.game.match.rules, _movers(board)
        self._entries = list(islice(_newest_first(board), _MOST_LINES))
        turns = {entry.turn for entry in self._entries}
        self._numbered = len(self._movers) == 1 and len(turns) > 1
        self.pager = Pager()

    @property
    def lines(self) -> list[str]:
        return [entry.words for entry in self._entries]

    def header(self) -> Element | None:
        note = Note(_("The newest is at the top."), align="centre", said=True)
        return note if self._entries else None

    def content(self) -> Element:
        if not self._entries:
            return nothing_yet(_("Nothing has happened yet."))
        return Pages(self.pager, range(len(self._entries)), self._line, gap=5)

    def _line(self, n: int) -> Element:
        words, moment, (player, number) = self._entries[n]
        name, portrait, colour = self._movers[player - 1]
        sprite = self.ctx.games[self._rules.game].illustration(self._rules, moment)
        line = Row(
            Picture(partial(ringed, portrait, colour, 52), 52),
            Picture(lambda: sprite, *ILLUSTRATION) if sprite else Space(*ILLUSTRATION),
            Share(Text(words, 26, said=True)),
            Note(_("turn {turn}", turn=number)) if self._numbered else None,
            wrap=False,
        )
        card = Card(Pad(line, 8, 0), tint(colour), 1, pad=4)
        return Status(f"line {n + 1}", _("{name}'s turn", name=name), words, card, tabs=True)
