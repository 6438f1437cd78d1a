"""The species that a game has added to albums."""

from functools import partial

from game.engine.words import fish_label
from game.scenes.hooked.album.living_fish import Catch, LivingFish
from game.scenes.medals.owners import owners_of
from game.scenes.pieces.fish import fish
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Reward
from game.storage.hooked.log import HookedLog
from game.storage.logbook.pages import Logbook


def new_species(ctx: Context, logbook: Logbook, game_id: str) -> list[Reward]:
    found: dict[str, list[Catch]] = {}
    for owner, player in owners_of(logbook).items():
        log = logbook.page(owner).of(HookedLog)
        for species, first in log.first_kept.items():
            if first == game_id:
                found.setdefault(species, []).append(Catch(owner, player, log.album[species]))
    return [
        Reward(
            f"fish {species}",
            fish_label(catches[0].fish.name),
            partial(fish, species, 104, 78),
            [catch.player for catch in catches],
            partial(LivingFish, ctx, species, catches, leads_to_album=True),
        )
        for species, catches in found.items()
    ]
