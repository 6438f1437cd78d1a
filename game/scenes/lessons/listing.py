"""A game of Fishing Lessons in a list of games."""

from collections.abc import Sequence

from game.engine.lessons.season import STOPS
from game.engine.lessons.state import LessonsOptions
from game.engine.lessons.words import options_words
from game.engine.words import set_name
from game.i18n import _
from game.scenes.lessons.board.family import likeness
from game.scenes.logbook.table_listing import table_listing
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.game_scenes import Listing
from game.storage.logbook.summary import Summary


def _heading(summary: Summary, options: LessonsOptions) -> str:
    member = summary.names.get(options.family, options.family)
    fields = {"member": member, "options": options_words(options)}
    if summary.puzzle:
        return _("Puzzle {number}: {member}, {options}", number=summary.puzzle, **fields)
    if summary.stop in STOPS:
        number = list(STOPS).index(summary.stop) + 1
        return _("Season, stop {number}: {member}, {options}", number=number, **fields)
    if summary.daily:
        return _("Daily lake: {member}, {options}", **fields)
    return _("Fishing Lessons: {member}, {options}", **fields)


def _state(summary: Summary) -> str:
    if summary.result is None:
        return _("turn {turn}", turn=summary.turn)
    return _("won on turn {turn}", turn=summary.turn) if summary.result.won else _("lost")


def listing(summary: Summary, players: Sequence[Player]) -> Listing:
    options = LessonsOptions(**summary.options)
    if summary.players > 1:
        return table_listing(_("The Derby"), summary, players, options_words(options))
    lake = _("lake {number}", number=summary.lake_number)
    notes = [players[0].short if players[0].angler else "", _state(summary)]
    notes += [set_name(summary.set_name), lake]
    return Listing(f"portrait-{likeness(summary.face)}", _heading(summary, options), notes)
