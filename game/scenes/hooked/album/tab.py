"""An angler's album, with a page for each water and for each other set that they have played."""

from functools import partial
from typing import NamedTuple

from game.engine.hooked.species import WATERS
from game.engine.words import fish_label, set_name
from game.i18n import _, notes
from game.scenes.hooked.album.living_fish import Catch, LivingFish, kept_words
from game.scenes.hooked.waters import set_of
from game.scenes.logbook.leaves import leaf
from game.scenes.pieces.fish import fish, shadow_of
from game.scenes.pieces.people.seating import everyone, guest
from game.scenes.shell.context import Context
from game.storage.hooked.log import AlbumFish, HookedLog, SetLog
from game.storage.logbook.pages import Page
from game.storage.logbook.summary import set_key
from game.ui.layout import Card, CardButton, Column, Element, Grid, Label, Picture, Row, Status, Tag
from game.ui.theme import BROWN, DEEP, MINT, STITCH
from game.ui.widgets.pager import Pager

_PICTURE = (340, 190)


class _Leaf(NamedTuple):
    name: str
    species: dict[str, str]
    """Their names, by id."""
    games: list[SetLog]


def _leaves(log: HookedLog) -> list[_Leaf]:
    """A water shares a page with its quick game."""
    others, leaves = dict(log.sets), []
    for whole in map(set_of, WATERS):
        own = [others.pop(key) for key in map(set_key, (whole, whole.quick())) if key in others]
        leaves.append(_Leaf(whole.name, {each.id: each.name for each in whole.fish}, own))
    for other in others.values():
        species = {id: kept.name for id, kept in other.album.items()}
        leaves.append(_Leaf(other.name, species, [other]))
    return leaves


def _best(log: SetLog) -> str:
    if log.best is None:
        return ""
    if log.quick:
        return _("Best quick game: {score}", score=log.best)
    return _("Best score: {score}", score=log.best)


class Album:
    """It opens at the page of the newest species."""

    def __init__(self, ctx: Context, page: Page, owner: str) -> None:
        self._ctx, self._owner, self._log = ctx, owner, page.of(HookedLog)
        self._leaves, self._pager = _leaves(self._log), Pager()
        newest = next(reversed(self._log.album), None)
        holding = (n for n, each in enumerate(self._leaves) if newest in each.species)
        self._pager.turn_to(next(holding, 0))

    def __call__(self) -> Element:
        [(name, species, games)] = self._pager.cut(self._leaves, 1)
        cards = Grid((self._card(id, name) for id, name in species.items()), 4, gap=18)
        return leaf(self._pager, set_name(name), notes(*map(_best, games)), cards)

    def _card(self, species: str, name: str) -> Element:
        key, name, kept = f"fish {species}", fish_label(name), self._log.album.get(species)
        if kept is None:
            shape = Picture(partial(shadow_of, species, *_PICTURE, STITCH), *_PICTURE)
            words = _("No {fish} yet", fish=name)
            shown = Column(shape, Label(words, 28, BROWN, align="centre"))
            return Status(key, name, words, Card(shown, pad=18))
        length = Tag(_("{length} cm", length=kept.longest), picture="ruler")
        shown = Column(
            Picture(partial(fish, species, *_PICTURE), *_PICTURE),
            Label(name, 30, DEEP, align="centre"),
            Row(Tag(str(kept.count), picture="hook"), length, gap=8, justify="centre"),
            gap=6,
        )
        show = partial(self._show, species, AlbumFish(name, kept.count, kept.longest))
        return CardButton(key, name, show, shown, colour=MINT, value=kept_words(kept))

    def _show(self, species: str, kept: AlbumFish) -> None:
        player = everyone(self._ctx.roster).get(self._owner, guest())
        self._ctx.stage.push(LivingFish(self._ctx, species, [Catch(self._owner, player, kept)]))
