"""The game that follows another at one table. It is worked out, and written once it is opened.

Its id and its seed come from the game before, so it is the same game however often that is done.
"""

from collections.abc import Collection, Iterator

from game.engine import new_match
from game.engine.dealer import roll
from game.engine.limits import SEED_BITS
from game.storage.disk.files import digest
from game.storage.games import way_of
from game.storage.info import GameInfo
from game.storage.logbook.summary import Summary
from game.storage.saves.records import SavedGame
from game.storage.sets.shelf import bundled_sets
from game.storage.way import passed_on

_PREFIX = "after-"


def sequel_id(id: str) -> str:
    return _PREFIX + digest(id.encode())


def sequel_of(ended: SavedGame) -> SavedGame | None:
    """The next game before its first step, or None when none follows."""
    info, way = ended.info, ended.way
    if not (way and info.result and (following := way.after(info.result.scores))):
        return None
    ours = {choice.key: choice.set for choice in bundled_sets(ended.game)}
    seed = roll(ended.match.dealer.saved()["seed"], "sequel", 0, 2**SEED_BITS)
    return SavedGame(
        new_match(following.rules_after(ended.match.rules, ours), seed),
        GameInfo(
            id=sequel_id(info.id),
            seats=list(passed_on(info.seats)),
            started=info.result.finished,
            updated=info.result.finished,
            foreign=info.foreign,
            part=following.stored(),
        ),
    )


def awaiting_sequels(games: Collection[Summary]) -> Iterator[Summary]:
    """The finished games that lead on to one which is not among these."""
    ids = {game.origin for game in games}
    # Release 1.1 wrote a sequel at once, under an id of its own.
    written_ahead = {
        way: game.started
        for game in sorted(games, key=lambda game: game.started)
        if not game.origin.startswith(_PREFIX) and (way := way_of(game)) and way.games_before
    }
    for game in games:
        way, result = way_of(game), game.result
        if way and result and (following := way.after(result.scores)):
            begun = written_ahead.get(following)
            if sequel_id(game.origin) not in ids and not (begun and begun >= game.started):
                yield game
