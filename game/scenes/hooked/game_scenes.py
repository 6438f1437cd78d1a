"""Hooked, as the shared screens see it."""

from game.engine.hooked.limits import PLAYERS
from game.engine.hooked.sets import HookedSet
from game.i18n import N_, _
from game.scenes.hooked import demo, help, logbook_tab
from game.scenes.hooked.album.finds import new_species
from game.scenes.hooked.album.tab import Album
from game.scenes.hooked.board.theme import BOX_DARK, BOX_LIGHT
from game.scenes.hooked.cup.way import CUP
from game.scenes.hooked.editor.editor import HookedEditor
from game.scenes.hooked.feats import feat_words
from game.scenes.hooked.illustrations import illustration
from game.scenes.hooked.trip.way import TRIP
from game.scenes.hooked.waters import ABOUT
from game.scenes.hooked.way import PLAIN
from game.scenes.pieces.game_box import COVER, box_name, game_box
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Aid, GameScenes, LogbookTab
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Art
from game.ui.render.shapes import shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import DEEP

_BASS_WIDTH, _BASS_AT = 400, (348, 250)
_MINNOW = Art(96, (516, 166))
_NAME_SIZE, _NAME_AT = 100, (COVER[0] / 2, 74)
_AIDS = (
    Aid("odds", N_("Landing odds"), N_("Hooked: the chance of landing a fish")),
    Aid("always_ask", N_("Always offer bait"), N_("Hooked: even when a respin cannot help")),
)


@cached
def _box() -> Sprite:
    cover = Sheet(*COVER)
    cover.put(art("box-cover-hooked", COVER[0]), ORIGIN, "topleft")
    cover.put(shadowed(art("fish-bass", _BASS_WIDTH)), _BASS_AT)
    _MINNOW.put(cover, ORIGIN, "fish-minnow")
    cover.put(box_name(_("Hooked"), _NAME_SIZE, DEEP), _NAME_AT)
    players = _("{low}–{high} players", low=PLAYERS.low, high=PLAYERS.high)
    return game_box(cover, players, BOX_LIGHT, BOX_DARK, spine_left=False)


def _prizes(game_set: HookedSet) -> list[str]:
    return [fish.id for fish in sorted(game_set.fish, key=lambda fish: -fish.stars)]


HOOKED = GameScenes[Context](
    box=_box,
    colour=BOX_DARK,
    plain=PLAIN,
    ways={"trip": TRIP, "cup": CUP},
    photogenic=demo.is_photogenic,
    help=help.book,
    logbook=LogbookTab(N_("Album"), "album", Album),
    figures=logbook_tab.figures,
    finds=new_species,
    honours=logbook_tab.honours,
    illustration=illustration,
    feat=feat_words,
    species=_prizes,
    waters=ABOUT,
    aids=_AIDS,
    for_children=True,
    editor=HookedEditor,
)
