"""Hooked in an angler's logbook: wins, and an album with a page for each water and set."""

from typing import NamedTuple

from pygame import FRect

from game.engine.hooked.species import LAKE, SPECIES, WATERS
from game.engine.words import fish_label, set_name
from game.i18n import _, ngettext, notes, sentences
from game.scenes.hooked.album.facts import FACTS
from game.scenes.hooked.waters import name_of, set_of
from game.scenes.pieces.fish import fish
from game.scenes.shell.game_scenes import Figure
from game.scenes.shell.placed import draw_card, pager_place
from game.storage.hooked.cup import CupLog
from game.storage.hooked.log import AlbumFish, HookedLog, SetLog
from game.storage.logbook.pages import Page
from game.storage.logbook.summary import set_key
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import silhouette
from game.ui.render.places import Band, Block, Line, shift
from game.ui.render.shapes import badge, tag
from game.ui.theme import BROWN, CREAM, DEEP, MINT, STITCH, TEAL
from game.ui.widgets.pager import Pager

_ACROSS, _A_PAGE = 4, 8
_SET = Line(38, TEAL, (4, 30), "left")
_BEST = Line(28, BROWN, (-4, 30), "right", body=True)
_CARDS = Band(66, 316, 328)
_PICTURE_SIDES, _PICTURE_HEIGHT, _PICTURE_AT, _UNCAUGHT_AT = 50, 124, (0, 102), (0, 136)
_CAPTION, _SIDES = Line(30, DEEP, (0, 186)), 24
_UNCAUGHT = Line(28, BROWN, (0, -60))
_FACT = Block(22, DEEP, (0, 258), height=100, align="centre")
_COUNT_SIZE, _COUNT_AT, _LENGTH_SIZE, _LENGTH_AT = 48, (-30, 30), 22, (8, 26)


class _Album(NamedTuple):
    name: str
    best: str
    fish: list[tuple[str, AlbumFish]]


def figures(page: Page) -> list[Figure]:
    log = page.of(HookedLog)
    house = log.sets.get(set_key(set_of(LAKE)))
    return [
        Figure(_("Games"), log.games),
        Figure(_("Wins"), log.wins),
        Figure(_("Cups"), page.of(CupLog).wins),
        Figure(_("Species kept"), len(log.species & SPECIES.keys())),
        Figure(_("Best on the lake"), house.best if house else None),
    ]


def _album(name: str, logs: list[SetLog], known: dict[str, AlbumFish]) -> _Album:
    for id, caught in (entry for log in logs for entry in log.album.items()):
        entry = known.setdefault(id, AlbumFish(fish_label(caught.name)))
        entry.count, entry.longest = entry.count + caught.count, max(entry.longest, caught.longest)
    bests = (
        _("Best quick game: {score}", score=log.best)
        if log.quick
        else _("Best score: {score}", score=log.best)
        for log in logs
        if log.best is not None
    )
    return _Album(name, notes(*bests), list(known.items()))


def albums(log: HookedLog) -> list[_Album]:
    """A water shares a page with its quick game. Any other set has its own."""
    others, pages = dict(log.sets), []
    for water in WATERS:
        whole = set_of(water)
        own = [others.pop(key) for key in map(set_key, (whole, whole.quick())) if key in others]
        uncaught = {each.id: AlbumFish(fish_label(each.name)) for each in whole.fish}
        pages.append(_album(name_of(water), own, uncaught))
    return pages + [_album(set_name(other.name), [other], {}) for other in others.values()]


class HookedTab:
    def __init__(self, page: Page) -> None:
        self._pages = [
            album._replace(fish=album.fish[start : start + _A_PAGE])
            for album in albums(page.of(HookedLog))
            for start in range(0, max(1, len(album.fish)), _A_PAGE)
        ]
        self.pager = Pager()
        self.pager.page = next((n for n, album in enumerate(self._pages) if album.best), 0)

    def __call__(self, ui: Ui, box: FRect) -> None:
        [album] = self.pager.cut(self._pages, 1)
        _SET.put(ui, box.topleft, album.name, box.w / 2)
        _BEST.put(ui, box.topright, album.best, box.w / 2)
        ui.ask(album.name, album.best)
        for n, (species, caught) in enumerate(album.fish):
            cell = _CARDS.cell(box, n, _ACROSS)
            cell.w = round(cell.w)
            value = (_draw_caught if caught.count else _draw_uncaught)(ui, cell, species, caught)
            key, name = f"fish {species}", caught.name
            ui.add(Control(key, cell, label=name, role="status", value=value, tabs=False))
        self.pager.draw(ui, pager_place(box))


def _draw_uncaught(ui: Ui, cell: FRect, species: str, caught: AlbumFish) -> str:
    """Returns what it says, as its twin does."""
    draw_card(ui, cell)
    shape = silhouette(fish(species, cell.w - _PICTURE_SIDES, _PICTURE_HEIGHT), STITCH)
    ui.put(shape, shift(cell.midtop, _UNCAUGHT_AT))
    words = _("No {fish} yet", fish=caught.name)
    _UNCAUGHT.put(ui, cell.midbottom, words, cell.w - _SIDES)
    return words


def _draw_caught(ui: Ui, cell: FRect, species: str, caught: AlbumFish) -> str:
    draw_card(ui, cell, MINT, 1)
    ui.put(fish(species, cell.w - _PICTURE_SIDES, _PICTURE_HEIGHT), shift(cell.midtop, _PICTURE_AT))
    _CAPTION.put(ui, cell.midtop, caught.name, cell.w - _SIDES)
    ui.put(badge(str(caught.count), _COUNT_SIZE, DEEP, CREAM), shift(cell.topright, _COUNT_AT))
    length = tag(_("{length} cm", length=caught.longest), _LENGTH_SIZE, picture="ruler")
    ui.put(length, shift(cell.topleft, _LENGTH_AT), "left")
    fact = _(FACTS[species]) if species in FACTS else ""
    if fact:
        _FACT.put(ui, cell.midtop, fact, cell.w - _SIDES)
    kept = ngettext(
        "{count} kept, {length} cm long.",
        "{count} kept, the longest {length} cm.",
        caught.count,
        length=caught.longest,
    )
    return sentences(kept, fact)
