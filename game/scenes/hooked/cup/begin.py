"""Beginning a Cup."""

import random
import secrets
from collections.abc import Sequence

from game.engine.hooked.species import WATERS
from game.engine.limits import SEED_BITS
from game.scenes.hooked.begin import begin
from game.scenes.hooked.waters import set_of
from game.scenes.shell.context import Context
from game.storage.hooked.cup import Cup, Series
from game.storage.info import Seat


def begin_cup(
    ctx: Context, games: int, seats: Sequence[Seat], stacks: int, clear_water: bool = False
) -> None:
    waters = tuple(random.Random(secrets.randbits(SEED_BITS)).sample(WATERS, games))
    begin(
        ctx, set_of(waters[0]).quick(), seats, stacks, Cup(Series(waters)), clear_water=clear_water
    )
