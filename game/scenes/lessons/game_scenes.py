"""Fishing Lessons, as the shared screens see it."""

from game.i18n import N_, _
from game.scenes.lessons import demo, logbook_tab
from game.scenes.lessons.board.theme import BOX_DARK, BOX_LIGHT
from game.scenes.lessons.daily.way import DAILY
from game.scenes.lessons.derby.way import DERBY
from game.scenes.lessons.editor.editor import LessonsEditor
from game.scenes.lessons.feats import feat_words
from game.scenes.lessons.help.book import book
from game.scenes.lessons.illustrations import illustration
from game.scenes.lessons.puzzles.way import PUZZLES
from game.scenes.lessons.season.way import SEASON
from game.scenes.lessons.waters import ABOUT
from game.scenes.lessons.way import PLAIN
from game.scenes.pieces.game_box import COVER, box_name, game_box
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Aid, GameScenes, LogbookTab
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Art
from game.ui.render.sprites import Sprite, cached

_BOAT = Art(340, (220, 262))
_FISH_WIDTH, _FISH_ANGLE, _FISH_AT = 140, 48, (474, 280)
_NAME_SIZE, _NAME_AT = 74, (COVER[0] / 2, 72)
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


LESSONS = GameScenes[Context](
    box=_box,
    colour=BOX_DARK,
    plain=PLAIN,
    ways={"season": SEASON, "daily": DAILY, "puzzles": PUZZLES, "derby": DERBY},
    photogenic=demo.is_photogenic,
    help=book,
    logbook=LogbookTab(N_("Lessons"), "cards", logbook_tab.Chart),
    figures=logbook_tab.figures,
    illustration=illustration,
    feat=feat_words,
    species=lambda game_set: game_set.species,
    waters=ABOUT,
    aids=_AIDS,
    editor=LessonsEditor,
)
