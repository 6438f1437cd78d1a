"""A game of Fishing Lessons in a list of games."""

from collections.abc import Sequence

from game.engine.lessons.state import LessonsOptions
from game.engine.lessons.words import options_words
from game.engine.words import set_name
from game.i18n import N_, _
from game.scenes.lessons.board.family import likeness
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.game_scenes import Listing
from game.storage.logbook.summary import Summary


def _state(summary: Summary) -> str:
    if summary.result is None:
        return _("turn {turn}", turn=summary.turn)
    return _("won on turn {turn}", turn=summary.turn) if summary.result.won else _("lost")


def solo_listing(
    summary: Summary,
    players: Sequence[Player],
    heading: str = N_("Fishing Lessons: {member}, {options}"),
    **fields: object,
) -> Listing:
    """`heading` is a marked message, with these two fields and any further ones."""
    options = LessonsOptions(**summary.options)
    member = summary.names.get(options.family, options.family)
    words = _(heading, member=member, options=options_words(options), **fields)
    lake = _("lake {number}", number=summary.lake_number)
    notes = [players[0].short if players[0].angler else "", _state(summary)]
    notes += [set_name(summary.set_name), lake]
    return Listing(f"portrait-{likeness(summary.face)}", words, notes)
