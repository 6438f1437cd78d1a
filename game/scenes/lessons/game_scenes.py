"""Fishing Lessons, as the shared screens see it."""

from game.i18n import N_, _
from game.scenes.lessons import demo, listing, logbook_tab, medals, play, setup, tutorial
from game.scenes.lessons.board import board
from game.scenes.lessons.board.theme import BOX_DARK, BOX_LIGHT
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
from game.scenes.pieces.game_box import COVER, box_name, game_box
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Aid, Extra, GameScenes, Variant
from game.storage.saves.records import SavedGame
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Art
from game.ui.render.sprites import Sprite, cached
from game.ui.scene import Scene

_BOAT = Art(340, (220, 262))
_FISH_WIDTH, _FISH_ANGLE, _FISH_AT = 140, 48, (474, 280)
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
    cover.put(art("box-cover-lessons", COVER[0]), ORIGIN, "topleft")
    _BOAT.put(cover, ORIGIN, "boat-zoe")
    cover.put(art("fish-sunfish", _FISH_WIDTH, angle=_FISH_ANGLE), _FISH_AT)
    cover.put(box_name(_("Fishing Lessons"), _NAME_SIZE, BOX_DARK), _NAME_AT)
    return game_box(cover, _("Solo, or a Derby"), BOX_LIGHT, BOX_DARK, spine_left=True)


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
LESSONS = GameScenes[Context](
    box=_box,
    buttons=_EXTRAS,
    colour=BOX_DARK,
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
    extra_of=lambda game: "season" if game.info.stop else None,
)
