"""The family's page of the logbook: each game's honours, and who has beaten whom."""

from collections.abc import Mapping
from functools import partial

from game.i18n import _, comma_list
from game.scenes.medals.owners import owners_of
from game.scenes.pieces.glance import face
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Honours
from game.storage.logbook.pages import Logbook
from game.storage.logbook.rivals import Rivalry, rivalries
from game.ui.layout import (
    Card,
    Column,
    Element,
    Heading,
    Label,
    Name,
    Pages,
    Picture,
    Row,
    Share,
    Sized,
    Status,
    Text,
)
from game.ui.render.text import chosen
from game.ui.theme import BROWN, SAND, TEAL
from game.ui.widgets.pager import Pager


class Family:
    def __init__(self, ctx: Context, logbook: Logbook, owner: str) -> None:
        lists = [each for game in ctx.games.values() for each in game.honours(ctx, logbook)]
        lists.append(_rivals(logbook, owner))
        self._lists = [(each, Pager(each.id, keys=False)) for each in lists]

    def __call__(self) -> Element:
        columns = (Share(Sized(_column(*each), 480)) for each in self._lists)
        return Row(*columns, gap=26, align="fill")


def _column(honours: Honours, pager: Pager) -> Element:
    mark = Picture(f"icon-{honours.picture}", chosen(40))
    heading = Row(mark, Heading(honours.heading, said=True), justify="centre", wrap=False)
    if honours.entries:
        return Column(heading, Pages(pager, honours.entries, lambda make: make(), gap=10))
    faint = Picture(honours.picture, 140, colour=SAND)
    words = Text(honours.empty, colour=BROWN, align="centre", said=True)
    return Column(heading, Card(Column(faint, words), pad=32))


def _rivals(logbook: Logbook, first: str) -> Honours:
    """Those of one angler come `first`."""
    owners = owners_of(logbook)
    found = rivalries({owner: logbook.page(owner) for owner in owners})
    found.sort(key=lambda rivalry: first not in rivalry.owners)
    entries = [partial(_rivalry, owners, rivalry) for rivalry in found]
    empty = _("Play against each other, and see here who finishes ahead more often.")
    return Honours("rivals", _("Head to head"), "players", entries, empty)


def _rivalry(owners: Mapping[str, Player], rivalry: Rivalry) -> Element:
    sides = [(owners[id], ahead) for id, ahead in zip(rivalry.owners, rivalry.ahead, strict=True)]
    lines = (
        Row(face(player, 44), Share(Name(player.short)), Label(str(ahead), 30, TEAL), wrap=False)
        for player, ahead in sides
    )
    score = comma_list(_("{name} {score}", name=one.name, score=ahead) for one, ahead in sides)
    key = f"rivals {' '.join(rivalry.owners)}"
    return Status(key, _("Head to head"), score, Card(Column(*lines, gap=2), pad=12))
