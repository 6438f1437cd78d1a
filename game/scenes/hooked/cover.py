"""Hooked on the title screen. The rest of its screens load after the title is showing."""

from game.scenes.context import GameCover, GameScenes
from game.scenes.game_box import COVER, game_box
from game.ui.art import art
from game.ui.pen import Sheet
from game.ui.shapes import shadowed
from game.ui.sprites import Sprite, cached
from game.ui.text import lettering
from game.ui.theme import DEEP


@cached
def _box() -> Sprite:
    cover = Sheet(*COVER)
    cover.put(art("box-cover-hooked", COVER[0]), (0, 0), "topleft")
    cover.put(shadowed(art("fish-bass", 400)), (348, 250))
    cover.put(art("fish-minnow", 96), (516, 166))
    cover.put(lettering("Hooked", 100, DEEP, "#FFEBB0"), (COVER[0] / 2, 74))
    return game_box(cover, "2–6 players", "#2A9CA6", "#10495F", spine_left=False)


def _load() -> GameScenes:
    from game.scenes.hooked.screens import SCENES

    return SCENES


HOOKED = GameCover("hooked", "Hooked", _box, _load)
