"""Fishing Lessons on the title screen. The rest of its screens load after the title is showing."""

from game.scenes.context import GameCover, GameScenes
from game.scenes.game_box import COVER, game_box
from game.ui.art import art
from game.ui.pen import Sheet
from game.ui.sprites import Sprite, cached
from game.ui.text import lettering


@cached
def _box() -> Sprite:
    cover = Sheet(*COVER)
    cover.put(art("box-cover-lessons", COVER[0]), (0, 0), "topleft")
    cover.put(art("boat-zoe", 340), (220, 262))
    cover.put(art("fish-sunfish", 140, angle=48), (474, 280))
    cover.put(lettering("Fishing Lessons", 74, "#6A2040", "#FFEBB0"), (COVER[0] / 2, 72))
    return game_box(cover, "Solo", "#D9704E", "#6A2040", spine_left=True)


def _load() -> GameScenes:
    from game.scenes.lessons.screens import SCENES

    return SCENES


LESSONS = GameCover(
    "lessons", "Fishing Lessons", _box, _load, (("Daily lake", "daily"), ("Puzzles", "puzzle"))
)
