"""The ways to begin a game of Fishing Lessons."""

import secrets

from game.engine import new_match
from game.engine.lessons.rules import LessonsRules
from game.scenes.common.context import Context


def begin(ctx: Context, rules: LessonsRules, lake_number: int | None = None) -> None:
    ctx.play(ctx.library.begin(new_match(rules, secrets.randbits(52), lake_number=lake_number)))
