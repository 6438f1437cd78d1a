"""Beginning a game of Fishing Lessons."""

import secrets
from collections.abc import Sequence

from game.engine import new_match
from game.engine.lessons.rules import LessonsRules
from game.engine.limits import SEED_BITS
from game.scenes.shell.context import Context
from game.storage.info import Seat
from game.storage.way import Way


def begin(
    ctx: Context,
    rules: LessonsRules,
    seats: Sequence[Seat],
    lake_number: int | None = None,
    way: Way | None = None,
) -> None:
    match = new_match(rules, secrets.randbits(SEED_BITS), lake_number=lake_number)
    ctx.play(ctx.library.begin(match, seats, way, unsaved=ctx.trying_out))
