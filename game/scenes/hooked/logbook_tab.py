"""Hooked in an angler's logbook: wins, and for each set a best score and an album."""

from typing import NamedTuple

from pygame import FRect

from game.engine.hooked.sets import HookedSet
from game.i18n import _, ngettext, notes
from game.scenes.common.definition import Figure
from game.scenes.common.dialog import draw_card, pager_place
from game.scenes.common.fish import fish
from game.storage.hooked.log import AlbumFish, HookedLog, SetLog
from game.storage.logbook import Page
from game.storage.sets import house_set
from game.storage.summary import set_key
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import silhouette
from game.ui.render.places import Band, Line, shift
from game.ui.render.shapes import badge
from game.ui.theme import BROWN, CREAM, DEEP, MINT, STITCH, TEAL
from game.ui.widgets.pager import Pager

_ACROSS, _A_PAGE = 4, 8
_SET = Line(38, TEAL, (4, 30), "left")
_BEST = Line(28, BROWN, (-4, 30), "right", body=True)
_CARDS = Band(72, 306, 320)
_PICTURE_SIDES, _PICTURE_HEIGHT, _PICTURE_AT = 30, 190, (0, 136)
_CAPTION, _CAPTION_SIDES = Line(30, DEEP, (0, -36)), 24
_COUNT_SIZE, _COUNT_AT = 60, (-38, 38)


class _Album(NamedTuple):
    name: str
    best: str
    fish: list[tuple[str, AlbumFish]]


def _house() -> HookedSet:
    house = house_set("hooked")
    assert isinstance(house, HookedSet)
    return house


def figures(page: Page) -> list[Figure]:
    log = page.of(HookedLog)
    house = log.sets.get(set_key(_house()))
    kept = sum(each.count for own in log.sets.values() for each in own.album.values())
    return [
        Figure(_("Games"), log.games),
        Figure(_("Wins"), log.wins),
        Figure(_("Fish kept"), kept),
        Figure(_("Best with the house set"), house.best if house else None),
    ]


def _album(name: str, logs: list[SetLog], known: dict[str, AlbumFish]) -> _Album:
    for id, caught in (entry for log in logs for entry in log.album.items()):
        known.setdefault(id, AlbumFish(caught.name)).count += caught.count
    bests = (
        _("Best quick game: {score}", score=log.best)
        if log.quick
        else _("Best score: {score}", score=log.best)
        for log in logs
    )
    return _Album(name, notes(*bests), list(known.items()))


def _albums(log: HookedLog) -> list[_Album]:
    """The house set shares a page with its quick game. Any other set has its own."""
    others, house = dict(log.sets), _house()
    own = [others.pop(key) for key in map(set_key, (house, house.quick())) if key in others]
    uncaught = {each.id: AlbumFish(each.name) for each in house.fish}
    return [_album(house.name, own, uncaught), *(_album(s.name, [s], {}) for s in others.values())]


class HookedTab:
    def __init__(self, page: Page) -> None:
        self._pages = [
            album._replace(fish=album.fish[start : start + _A_PAGE])
            for album in _albums(page.of(HookedLog))
            for start in range(0, max(1, len(album.fish)), _A_PAGE)
        ]
        self.pager = Pager()

    def __call__(self, ui: Ui, box: FRect) -> None:
        [album] = self.pager.cut(self._pages, 1)
        _SET.put(ui, box.topleft, album.name, box.w / 2)
        _BEST.put(ui, box.topright, album.best, box.w / 2)
        ui.ask(album.name, album.best)
        for n, (species, caught) in enumerate(album.fish):
            _draw_fish(ui, _CARDS.cell(box, n, _ACROSS), species, caught)
        self.pager.draw(ui, pager_place(box))


def _draw_fish(ui: Ui, cell: FRect, species: str, caught: AlbumFish) -> None:
    cell, count = cell.move_to(w=round(cell.w)), caught.count
    picture = fish(species, cell.w - _PICTURE_SIDES, _PICTURE_HEIGHT)
    room, at = cell.w - _CAPTION_SIDES, shift(cell.midtop, _PICTURE_AT)
    if count:
        draw_card(ui, cell, MINT, 1)
        ui.put(picture, at)
        _CAPTION.put(ui, cell.midbottom, caught.name, room)
        ui.put(badge(str(count), _COUNT_SIZE, DEEP, CREAM), shift(cell.topright, _COUNT_AT))
    else:
        draw_card(ui, cell)
        ui.put(silhouette(picture, STITCH), at)
        _CAPTION.put(ui, cell.midbottom, _("No {fish} yet", fish=caught.name), room, BROWN)
    kept = ngettext("{count} kept", "{count} kept", count)
    ui.add(
        Control(f"fish {species}", cell, label=caught.name, role="status", value=kept, tabs=False)
    )
