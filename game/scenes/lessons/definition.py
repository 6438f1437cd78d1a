"""Fishing Lessons, as the shared screens see it."""

from game.i18n import N_, _
from game.scenes.common.context import Context
from game.scenes.common.definition import Aid, Extra, GameCover, GameScenes
from game.scenes.common.game_box import COVER, game_box
from game.scenes.lessons.board.theme import BOX_DARK, BOX_LIGHT
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Art
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import lettering
from game.ui.theme import STRAW

_BOAT, _FISH, _FISH_ANGLE = Art(340, (220, 262)), Art(140, (474, 280)), 48
_NAME_SIZE, _NAME_AT = 74, (COVER[0] / 2, 72)
_EXTRAS = (Extra("daily", N_("Daily lake"), "daily"), Extra("puzzles", N_("Puzzles"), "puzzle"))
_AIDS = (
    Aid("remembered_cards", N_("Remembered cards"), N_("Lessons: shows cards that you have seen")),
    Aid("flip_preview", N_("Flip preview"), N_("Lessons: marks the cards that will turn")),
)


@cached
def _box() -> Sprite:
    cover = Sheet(*COVER)
    cover.put(art("box-cover-lessons", COVER[0]), ORIGIN, "topleft")
    _BOAT.put(cover, ORIGIN, "boat-zoe")
    cover.put(art("fish-sunfish", _FISH.width, angle=_FISH_ANGLE), _FISH.at)
    cover.put(lettering(_("Fishing Lessons"), _NAME_SIZE, BOX_DARK, STRAW), _NAME_AT)
    return game_box(cover, _("Solo"), BOX_LIGHT, BOX_DARK, spine_left=True)


def _scenes() -> GameScenes[Context]:
    from game.scenes.lessons import demo, help, listing, logbook_tab, medals, play, setup, tutorial
    from game.scenes.lessons.board import board, layout
    from game.scenes.lessons.daily import Daily
    from game.scenes.lessons.puzzles import Puzzles
    from game.scenes.lessons.review import Review
    from game.scenes.match.replay import Replay

    return GameScenes(
        scenery=layout.scenery,
        setup=setup.LessonsSetup,
        tutorial=tutorial.tutorial,
        play=play.LessonsPlay,
        replay=lambda ctx, game: Replay(ctx, board.LessonsBoard(ctx, game)),
        demo=demo.begin,
        photogenic=demo.is_photogenic,
        help=help.book,
        logbook=logbook_tab.LessonsTab,
        figures=logbook_tab.figures,
        medals=medals.medals,
        listing=listing.listing,
        aids=_AIDS,
        extras={"daily": Daily, "puzzles": Puzzles},
        review=Review,
    )


LESSONS = GameCover(_box, _scenes, _EXTRAS)
