"""The row of anglers in every setup, where one click picks one."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.anglers.chip import draw_chip
from game.scenes.anglers.editor import new_angler
from game.scenes.anglers.roster import Anglers
from game.scenes.pieces.people.seating import Player, everyone, guest
from game.scenes.shell.context import Context
from game.storage.anglers.roster import VISITOR
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band
from game.ui.widgets.buttons import SMALLER, button, icon_button
from game.ui.widgets.pager import Pager

_ROOM = 72
"""The height that it takes from the top of a dialog's body."""

_STRIP = Band(-2, 66)
_GAP, _GUEST_WIDTH, _SQUARE, _NEW_WIDTH = 10, 180, 66, 260
_NARROWEST, _WIDEST = 190, 250


class Bench:
    def __init__(self, ctx: Context, choose: Callable[[str], object]) -> None:
        """`choose` is given the id of an angler, or `VISITOR`."""
        self._ctx, self._choose = ctx, choose
        self._survey = None if ctx.roster.surveyed else ctx.library.logbook()
        self._pager = Pager("anglers", keys=False)
        self._revealed: Collection[str] | None = None

    @property
    def waiting(self) -> bool:
        """The names in the folder's records are still being looked for."""
        return self._survey is not None

    def update(self) -> None:
        if self._survey and self._survey.done():
            self._ctx.library.adopt(self._survey.result())
            self._survey = None

    def draw(
        self,
        ui: Ui,
        body: FRect,
        chosen: Collection[str],
        why_not: Callable[[str], str | None] = lambda id: None,
    ) -> FRect:
        """Returns what is left of the body."""
        ctx, strip, players = self._ctx, _STRIP.of(body), everyone(self._ctx.roster)

        def chip(id: str, cell: FRect, player: Player) -> None:
            choose = partial(self._choose, id)
            draw_chip(ui, f"angler {id}", cell, player, choose, id in chosen, why_not=why_not(id))

        chip(VISITOR, strip.move_to(w=_GUEST_WIDTH), guest())
        right = strip.right
        if ctx.roster.anglers:
            manage = partial(ctx.open, lambda ctx: Anglers(ctx, self._choose))
            cell = strip.move_to(w=_SQUARE, right=right)
            icon_button(ui, "anglers", cell, _("Change the anglers"), manage, picture="pencil")
            right = cell.x - _GAP
        left, new = strip.x + _GUEST_WIDTH + _GAP, partial(new_angler, ctx, self._choose)
        if not players:
            cell = strip.move_to(x=left, w=_NEW_WIDTH)
            button(ui, "new angler", cell, _("New angler"), new, picture="plus", size=SMALLER)
        else:
            cell = strip.move_to(w=_SQUARE, right=right)
            icon_button(ui, "new angler", cell, _("New angler"), new, picture="plus")
            room = self._page(ui, strip.move_to(x=left, w=cell.x - left), [*players], chosen)
            for cell, id in room:
                chip(id, cell, players[id])
        return body.move_to(h=body.h - _ROOM, bottom=body.bottom)

    def _page(
        self, ui: Ui, room: FRect, ids: list[str], chosen: Collection[str]
    ) -> list[tuple[FRect, str]]:
        """Draw the arrows, if they are needed, and return the places of this page's anglers."""
        earlier = room.move_to(w=_SQUARE, right=room.right - _SQUARE - 2 * _GAP)
        width = room.w if len(ids) * (_NARROWEST + _GAP) <= room.w else earlier.x - room.x
        a_page = max(1, int(width // (_NARROWEST + _GAP)))
        if len(chosen) == 1 and chosen != self._revealed:
            self._revealed = chosen
            self._pager.page = next((n for n, id in enumerate(ids) if id in chosen), 0) // a_page
        shown = self._pager.cut(ids, a_page)
        self._pager.draw_arrows(ui, earlier, earlier.move(_SQUARE + _GAP, 0))
        pitch = min(_WIDEST, width / min(a_page, len(ids)))
        first = room.move_to(w=pitch - _GAP)
        return [(first.move(pitch * n, 0), id) for n, id in enumerate(shown)]
