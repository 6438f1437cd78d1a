"""Choosing one angler from all of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.i18n import _
from game.scenes.anglers.cards import angler_card
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.ui.layout import Button, Column, Element, Pages, Text
from game.ui.widgets.pager import Pager


def angler_list(
    pager: Pager, words: str, players: Mapping[str, Player], choose: Callable[[str], object]
) -> Element:
    def card(id: str) -> Element:
        return angler_card(f"angler {id}", players[id], partial(choose, id))

    cards = Pages(pager, [*players], card, columns=3, cell=300) if players else None
    return Column(Text(words, align="centre", said=True), cards, gap=22)


class ChooseAngler(Dialog):
    """Closes, then hands over the id that was clicked."""

    width = 1240
    help_topic = "general/choose-angler"

    def __init__(
        self,
        ctx: Context,
        heading: str,
        words: str,
        players: Mapping[str, Player],
        choose: Callable[[str], object],
        new: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(ctx, heading)
        self._words, self._players, self._choose, self._new = words, players, choose, new
        self._roster, self.pager = ctx.roster, Pager()

    def update(self, dt: float) -> None:
        if self.ctx.roster != self._roster:
            self.back()  # Another running copy has changed who there is to choose.

    def content(self) -> Element:
        choose = partial(self._close_and, self._choose)
        return angler_list(self.pager, self._words, self._players, choose)

    def buttons(self) -> Sequence[Element]:
        if not self._new:
            return ()
        return [Button("new", _("New angler"), partial(self._close_and, self._new), picture="plus")]

    def _close_and(self, action: Callable[..., object], *ids: str) -> None:
        self.back()
        action(*ids)
