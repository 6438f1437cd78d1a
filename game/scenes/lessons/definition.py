"""Fishing Lessons, as the shared screens see it."""

from typing import TYPE_CHECKING

from game.engine.lessons.limits import PLAYERS
from game.engine.lessons.sets import LessonsSet
from game.i18n import N_, _
from game.scenes.common.context import Context
from game.scenes.common.definition import Aid, Extra, GameCover, GameScenes, Printing, Variant
from game.scenes.common.game_box import COVER, box_name, game_box
from game.scenes.lessons.board.theme import BOX_DARK, BOX_LIGHT
from game.storage.records import SavedGame
from game.ui.render.art import SlowArt
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN
from game.ui.render.sprites import Sprite, cached
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.scenes.common.printing.kit import Kit

_LAKE = SlowArt("box-cover-lessons", COVER[0])
_BOAT, _BOAT_AT = SlowArt("boat-zoe", 340), (220, 262)
_FISH, _FISH_AT = SlowArt("fish-sunfish", 140, angle=48), (474, 280)
_NAME_SIZE, _NAME_AT = 74, (COVER[0] / 2, 72)
_EXTRAS = (
    Extra("season", N_("Season"), "map"),
    Extra("daily", N_("Daily lake"), "daily"),
    Extra("puzzles", N_("Puzzles"), "puzzle"),
    Extra("derby", N_("Derby"), "derby"),
)
_AIDS = (
    Aid("remembered_cards", N_("Remembered cards"), N_("Lessons: shows cards that you have seen")),
    Aid("flip_preview", N_("Flip preview"), N_("Lessons: marks the cards that will turn")),
)


@cached
def _box() -> Sprite:
    cover = Sheet(*COVER)
    cover.put(_LAKE.sprite(), ORIGIN, "topleft")
    cover.put(_BOAT.sprite(), _BOAT_AT)
    cover.put(_FISH.sprite(), _FISH_AT)
    cover.put(box_name(_("Fishing Lessons"), _NAME_SIZE, BOX_DARK), _NAME_AT)
    return game_box(cover, _("Solo, or a Derby"), BOX_LIGHT, BOX_DARK, spine_left=True)


def _print_kit(game_set: LessonsSet, players: int) -> "Kit":
    from game.scenes.lessons.printing.kit import kit

    return kit(game_set, players)


def _scenes() -> GameScenes[Context]:
    from game.scenes.lessons import demo, listing, logbook_tab, medals, play, setup, tutorial
    from game.scenes.lessons.board import board, layout
    from game.scenes.lessons.daily.screen import Daily
    from game.scenes.lessons.derby.board import DerbyBoard
    from game.scenes.lessons.derby.play import DerbyPlay
    from game.scenes.lessons.derby.setup import DerbySetup
    from game.scenes.lessons.derby.tutorial import tutorial as derby_tutorial
    from game.scenes.lessons.editor.editor import LessonsEditor
    from game.scenes.lessons.help.book import book
    from game.scenes.lessons.illustrations import illustration
    from game.scenes.lessons.puzzles.screen import Puzzles
    from game.scenes.lessons.review.screen import Review
    from game.scenes.lessons.season.map import SeasonMap
    from game.scenes.match.replay import Replay

    def table(ctx: Context, game: SavedGame) -> Scene:
        return (DerbyPlay if game.match.rules.players > 1 else play.LessonsPlay)(ctx, game)

    def replay(ctx: Context, game: SavedGame) -> Scene:
        kind = DerbyBoard if game.match.rules.players > 1 else board.LessonsBoard
        return Replay(ctx, kind(ctx, game))

    derby = Variant(
        N_("The Derby"),
        N_("New to the Derby?"),
        DerbySetup,
        derby_tutorial,
        demo.begin_derby,
        lambda rules: bool(rules.is_derby),
    )
    return GameScenes(
        scenery=layout.scenery,
        setup=setup.LessonsSetup,
        tutorial=tutorial.tutorial,
        play=table,
        replay=replay,
        demo=demo.begin,
        photogenic=demo.is_photogenic,
        help=book,
        logbook=logbook_tab.LessonsTab,
        figures=logbook_tab.figures,
        medals=medals.medals,
        listing=listing.listing,
        illustration=illustration,
        species=lambda game_set: game_set.species,
        aids=_AIDS,
        editor=LessonsEditor,
        extras={"season": SeasonMap, "daily": Daily, "puzzles": Puzzles},
        variants={"derby": derby},
        review=Review,
        printing=Printing(PLAYERS, _print_kit),
        extra_of=lambda game: "season" if game.info.stop else None,
    )


LESSONS = GameCover(_box, _scenes, _EXTRAS, BOX_DARK, slow_art=(_LAKE, _BOAT, _FISH))
