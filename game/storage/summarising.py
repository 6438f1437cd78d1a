"""Summarises a game, if it can without replaying it."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine import TackleBoxError, make_rules, new_match, parse_set
from game.engine.limits import FORMAT
from game.engine.rules import GameSet
from game.engine.words import label
from game.storage.games import KEEPERS
from game.storage.info import GameInfo
from game.storage.records import Snapshot, deal_key, decode_record
from game.storage.summary import Summary, set_key


class _Head(Struct):
    """A record as the library writes it, with the costly parts left unread."""

    format: int
    game: str
    seed: int
    options: dict[str, Any]
    set: msgspec.Raw
    steps: msgspec.Raw
    tackle_box: GameInfo
    lake_number: int | None = None


@lru_cache(maxsize=64)
def _checked_set(text: bytes) -> GameSet:
    return parse_set(msgspec.json.decode(text))


def summarise_file(path: Path, content: bytes) -> Summary:
    """Raises `FileError`. The steps of a file that the library wrote are checked on loading."""
    with suppress(TackleBoxError, msgspec.MsgspecError, ValueError, RecursionError):
        head = msgspec.json.decode(content, type=_Head)
        info, game_set = head.tackle_box, _checked_set(bytes(head.set))
        rules = make_rules(game_set, head.options)
        dealer = new_match(rules, head.seed, lake_number=head.lake_number).dealer.saved()
        if (
            head.format == info.format == FORMAT
            and head.game == game_set.game
            and info.id == path.stem
            and memoryview(head.steps)[0] == ord("[")
            and len(info.seats) in (0, rules.players)
            and head.lake_number == dealer.get("lake_number")
        ):
            return _summary(game_set, head.options, dealer, info)
    game = decode_record(path, content)
    game.info.id = path.stem
    return summarise(game.snapshot())


def summarise(snapshot: Snapshot) -> Summary:
    options = msgspec.to_builtins(snapshot.rules.options)
    return _summary(snapshot.rules.set, options, snapshot.dealer.saved(), snapshot.info)


def _summary(
    game_set: GameSet, options: dict[str, Any], dealer: dict[str, int], info: GameInfo
) -> Summary:
    result, keeper = info.result, KEEPERS[game_set.game]
    names = keeper.names(game_set, options, result)
    return Summary(
        id=info.id,
        game=game_set.game,
        mode=info.mode,
        seats=tuple(info.seats),
        options=options,
        set_name=_label(game_set.name),
        set_key=set_key(game_set),
        names={id: _label(name, id) for id, name in names.items()},
        quick=keeper.is_quick(game_set),
        started=info.started,
        updated=result.finished if result else info.updated,
        steps=info.progress.steps,
        turn=info.progress.turn,
        scores=info.progress.scores,
        result=result,
        assisted=info.repeat or (result.assisted if result else info.assisted),
        repeat=info.repeat,
        parent=info.parent,
        daily=info.daily,
        puzzle=info.puzzle,
        lake_number=dealer.get("lake_number"),
        deal=deal_key(dealer, info),
    )


_label = lru_cache(maxsize=256)(label)
