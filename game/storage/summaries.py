"""What a list shows of a game, read from its file without replaying it."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine import TackleBoxError, make_rules, parse_set
from game.engine.games import GameSet
from game.engine.hooked.sets import QUICK_BOX, HookedSet
from game.engine.schema import FORMAT
from game.engine.words import label
from game.storage.files import digest
from game.storage.info import GameInfo, Mode, Result, Seat
from game.storage.records import Snapshot, deal_key, decode_record


class Summary(Struct, frozen=True, gc=False, kw_only=True):
    id: str
    game: str
    mode: Mode
    seats: tuple[Seat, ...]
    options: dict[str, Any]
    """As the record holds them."""
    set_name: str
    set_key: str
    """The same for sets that differ only in their name."""
    names: dict[str, str]
    """By id: the fish in the boxes of a finished game of Hooked, or the family member."""
    quick: bool
    """Hooked with boxes of five slots or fewer."""
    started: datetime
    updated: datetime
    steps: int
    turn: int
    """Fishing Lessons: the turn. Hooked: the player to move."""
    scores: tuple[int, ...]
    result: Result | None
    assisted: bool
    repeat: bool
    parent: str | None
    daily: str | None
    puzzle: int | None
    lake_number: int | None
    deal: str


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
def set_key(game_set: GameSet) -> str:
    return digest(msgspec.json.encode(replace(game_set, name=""), order="deterministic"))


@lru_cache(maxsize=64)
def _checked_set(text: bytes) -> GameSet:
    return parse_set(msgspec.json.decode(text))


def summarise_file(path: Path, content: bytes) -> Summary:
    """Raises `FileError`. The steps of a file that the library wrote are checked on loading."""
    with suppress(TackleBoxError, msgspec.MsgspecError, ValueError, RecursionError):
        head = msgspec.json.decode(content, type=_Head)
        info, game_set = head.tackle_box, _checked_set(bytes(head.set))
        make_rules(game_set, head.options)
        if (
            head.format == info.format == FORMAT
            and head.game == game_set.game
            and info.id == path.stem
            and memoryview(head.steps)[0] == ord("[")
            and len(info.seats) in (0, head.options.get("players", 1))
            and (head.lake_number is None) == isinstance(game_set, HookedSet)
        ):
            dealer = {"lake_number": head.lake_number} if head.lake_number else {"seed": head.seed}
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
    result = info.result
    if isinstance(game_set, HookedSet):
        kept = {fish for box in result.boxes for fish in box} if result else set()
        names = {fish.id: fish.name for fish in game_set.fish if fish.id in kept}
    else:
        names = {one.id: one.name for one in game_set.family if one.id == options["family"]}
    return Summary(
        id=info.id,
        game=game_set.game,
        mode=info.mode,
        seats=tuple(info.seats),
        options=options,
        set_name=_label(game_set.name, "unnamed-set"),
        set_key=set_key(game_set),
        names={id: _label(name, id) for id, name in names.items()},
        quick=isinstance(game_set, HookedSet) and game_set.box <= QUICK_BOX,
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
