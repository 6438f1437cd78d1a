"""A game with its info, and its form as a record file."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine import Match, RecordError, Rules, Step, TackleBoxError, open_record
from game.engine.dealer import Dealer
from game.engine.schema import check_format, convert
from game.i18n import _
from game.storage.decoding import decode_json
from game.storage.errors import about
from game.storage.files import MB, digest, read_bytes
from game.storage.games import KEEPERS
from game.storage.info import GameInfo, Progress, Result, Seat, now

MAX_RECORD_BYTES = 8 * MB
INFO_KEY = "tackle_box"


@dataclass(frozen=True)
class Snapshot:
    """A game at one moment, safe to hand to another thread."""

    rules: Rules[Any]
    dealer: Dealer[Any]
    steps: tuple[Step, ...]
    info: GameInfo

    @property
    def deal(self) -> str:
        return deal_key(self.dealer.saved(), self.info)

    def encode(self) -> bytes:
        record = Match(self.rules, self.dealer).record()
        record["steps"] = [str(step) for step in self.steps]
        return msgspec.json.encode({**record, INFO_KEY: self.info}) + b"\n"


@dataclass(eq=False)
class Link:
    """Ties a game in memory to its file."""

    last: Snapshot | None = None
    """What was last loaded or handed over for saving."""
    on_disk: str | None = None
    """The digest of the file as this copy last read or wrote it."""
    apart: str | None = None
    """The id that the game moved to, when another copy changed its file."""
    retried: bool = False
    """A fork or a repeat has been played on, and may have shown more of its deal."""


@dataclass
class SavedGame:
    match: Match[Any]
    info: GameInfo
    link: Link = field(default_factory=Link, repr=False, compare=False)

    def snapshot(self) -> Snapshot:
        """Bring the info up to date with the match, and freeze both."""
        match, info = self.match, self.info
        match.assisted = info.assisted = match.assisted or info.assisted or info.repeat
        info.floor = min(match.floor, len(match.steps))
        info.progress = Progress(len(match.steps), *match.rules.progress(match.state))
        if info.result is None and match.is_over:
            info.result = self.result(now(), info.assisted, info.seats)
        seats = [seat.storable() for seat in info.seats]
        return Snapshot(match.rules, match.dealer, tuple(match.steps), replace(info, seats=seats))

    def result(self, finished: datetime, assisted: bool, seats: list[Seat]) -> Result:
        """The result that the match shows."""
        rules = self.match.rules
        result = KEEPERS[rules.game].result(rules, self.match.state, Result(finished, assisted))
        if len(seats) != len(result.scores):
            return result
        return replace(result, seats=tuple(seat.storable() for seat in seats))


def deal_key(dealer: dict[str, int], info: GameInfo) -> str:
    """Names the secrets of a game, which are the same whatever its set, goal or players."""
    if info.mode == "puzzle":
        return f"puzzle-{info.puzzle}-lake-{dealer.get('lake_number')}"
    if "lake_number" in dealer:
        return f"lake-{dealer['lake_number']}"
    return "seed-" + digest(f"{dealer['seed']:x}".encode())


def read_record(path: Path) -> SavedGame:
    """Open any valid record, and leave the file as it is. Raises `FileError`."""
    return decode_record(path, read_bytes(path, MAX_RECORD_BYTES))


def decode_record(path: Path, content: bytes) -> SavedGame:
    try:
        data = decode_json(content)
        if not isinstance(data, dict):
            raise RecordError("", _("is not a record, which is one JSON object in {{ }}"))
        check_format(data, RecordError)
        info = _read_info(data.get(INFO_KEY, {}))
        game = SavedGame(open_record(data), info)
        _restore(game)
    except TackleBoxError as error:
        raise about(path, error) from None
    return game


def _read_info(data: object) -> GameInfo:
    try:
        check_format(data, RecordError)
        return convert(data, GameInfo, RecordError)
    except RecordError as error:
        raise RecordError(f"{INFO_KEY}.{error.field}".rstrip("."), error.problem) from None


def _restore(game: SavedGame) -> None:
    """Give the match what the info remembers. Where they disagree, the steps are the truth."""
    match, info = game.match, game.info
    try:
        msgspec.json.encode((match.rules.set, info))
    except UnicodeError:
        raise RecordError("", _("holds text that is not valid Unicode")) from None
    match.floor = min(info.floor, len(match.steps))
    if len(info.seats) != match.rules.players:
        info.seats = []
    if first := info.result:
        # A puzzle ends at its stopping point, which the record does not hold.
        ended = match.is_over or (info.mode == "puzzle" and info.progress.steps == len(match.steps))
        seats = list(first.seats)
        info.result = game.result(first.finished, first.assisted, seats) if ended else None
    game.snapshot()
