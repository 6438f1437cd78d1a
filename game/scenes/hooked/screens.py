"""The screens of Hooked, as the shared screens see them."""

from functools import partial

from game.engine import make_rules, new_match
from game.engine.hooked.rules import FULL_BOX_BONUS
from game.engine.hooked.sets import BAIT, LURE, HookedSet
from game.engine.words import counted, label
from game.scenes.context import Context, GameScenes, Topic
from game.scenes.help import written_topics
from game.scenes.hooked import album, layout, learn, piles, spinner, tiles
from game.scenes.hooked.play import HookedPlay
from game.scenes.hooked.setup import HookedSetup
from game.scenes.hooked.table import HookedTable
from game.storage.records import SavedGame, Seat
from game.storage.sets import house_set


def _help(game_set: HookedSet) -> dict[str, list[Topic]]:
    pictures = {
        "spinner": partial(spinner.dial, game_set.spinner),
        "fish": partial(tiles.tile, game_set.fish[len(game_set.fish) // 2]),
        "stack": partial(piles.stack, 5),
    }
    faces: list[tuple[tiles.Face, str, int]] = [
        *((fish, label(fish.name, fish.id), fish.count) for fish in game_set.fish),
        (BAIT, "Bait", game_set.bait),
        (LURE, "Lure", game_set.lures),
    ]
    components = [
        Topic(
            name,
            f"{tiles.explain(face)} {counted(count, 'tile')} for every two players.",
            partial(tiles.tile, face),
        )
        for face, name, count in faces
        if count
    ]
    written = written_topics("hooked", pictures, box=game_set.box, bonus=FULL_BOX_BONUS)
    return {**written, "Tiles": components}


def _demo(ctx: Context) -> SavedGame:
    game_set = house_set("hooked")
    assert isinstance(game_set, HookedSet)
    seats = [
        Seat("Maya", "maya", "expert"),
        Seat("Ben", "ben", "regular"),
        Seat("Nana", "nana", "novice"),
    ]
    rules = make_rules(game_set, {"players": len(seats), "stacks": 4})
    return ctx.library.begin(new_match(rules, seed=11), seats)


SCENES = GameScenes(
    id="hooked",
    title="Hooked",
    scenery=layout.scenery,
    setup=HookedSetup,
    tutorial=learn.tutorial,
    table=HookedTable,
    play=HookedPlay,
    demo=_demo,
    photogenic=lambda state: state.slot == 4 and len(state.angler.box) >= 6,
    help=_help,
    logbook=album.Album,
    describe=album.describe,
)
