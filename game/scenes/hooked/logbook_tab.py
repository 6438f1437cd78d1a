"""Hooked in the logbook: each player's wins, best scores and fish album."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.hooked.sets import HookedSet
from game.scenes.common.fish import fish
from game.scenes.common.waiting import draw_empty
from game.scenes.hooked.seats import portrait_of
from game.storage.sets import house_set
from game.ui.input.control_canvas import Ui
from game.ui.render.art import silhouette
from game.ui.render.places import row
from game.ui.render.shapes import badge, flat
from game.ui.render.text import text
from game.ui.theme import BROWN, CREAM, DEEP, MINT, STITCH, TEAL, WHITE
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.pager import Pager

if TYPE_CHECKING:
    from game.storage.logbook import Logbook
from game.storage.hooked.log import AnglerLog, HookedLog

_NAMES_A_PAGE, _FISH_A_PAGE = 7, 8


class HookedTab:
    def __init__(self, logbook: "Logbook") -> None:
        self._anglers = logbook.of(HookedLog).anglers
        self.chosen, self.names, self.fish = 0, Pager(), Pager("fish")

    def __call__(self, ui: Ui, box: FRect) -> None:
        if not self._anglers:
            draw_empty(ui, box, "Finish a game of Hooked, and each player gets an album here.")
            return
        names, page = row(box, [1, 3.2], 30)
        first = self.names.page * _NAMES_A_PAGE
        for n, log in enumerate(self.names.cut(self._anglers, _NAMES_A_PAGE), first):
            cell = FRect(names.x, names.y + 100 * (n - first), names.w, 88)
            style: Style = "teal" if n == self.chosen else "plain"
            picture = f"portrait-{portrait_of(log.portrait)}"
            note = f"Won {log.wins:,} of {log.games:,}"
            button(
                ui,
                f"angler {n}",
                cell,
                log.name,
                partial(self._choose, n),
                picture=picture,
                style=style,
                note=note,
            )
        foot = FRect(names.x, names.bottom - 64, names.w, 64)
        self.names.draw(ui, foot)
        self._draw_page(ui, page, self._anglers[self.chosen])

    def _choose(self, n: int) -> None:
        self.chosen, self.fish.page = n, 0

    def _draw_page(self, ui: Ui, box: FRect, log: "AnglerLog") -> None:
        figures = (
            ("Games", log.games),
            ("Wins", log.wins),
            ("Best score", log.best),
            ("Best quick game", log.best_quick),
        )
        for cell, (name, value) in zip(
            row(FRect(box.topleft, (box.w, 150)), [1] * 4), figures, strict=True
        ):
            ui.put(flat(round(cell.w), cell.h, WHITE, 18, 0.6), cell.center)
            ui.put(
                text("–" if value is None else f"{value:,}", 68, TEAL, width=cell.w - 20),
                (cell.centerx, cell.y + 56),
            )
            ui.put(text(name, 26, BROWN, width=cell.w - 20), (cell.centerx, cell.y + 118))
        house = house_set("hooked")
        assert isinstance(house, HookedSet)
        entries = {each.id: (each.name, 0) for each in house.fish}
        entries |= {each.id: (each.name, each.count) for each in log.album.values()}
        shown = self.fish.cut(list(entries.items()), _FISH_A_PAGE)
        for n, (species, (name, count)) in enumerate(shown):
            cell = row(FRect(box.x, box.y + 170 + n // 4 * 272, box.w, 258), [1] * 4)[n % 4]
            ui.put(
                flat(round(cell.w), cell.h, MINT if count else WHITE, 18, 1 if count else 0.4),
                cell.center,
            )
            picture = fish(species, cell.w - 30, 170)
            ui.put(picture if count else silhouette(picture, STITCH), (cell.centerx, cell.y + 110))
            caption = name if count else f"No {name} yet"
            ui.put(
                text(caption, 30, DEEP if count else BROWN, width=cell.w - 24),
                (cell.centerx, cell.bottom - 36),
            )
            if count:
                ui.put(badge(str(count), 60, DEEP, CREAM), (cell.right - 38, cell.y + 38))
        foot = FRect(box.centerx - 200, box.bottom - 64, 400, 64)
        self.fish.draw(ui, foot)
