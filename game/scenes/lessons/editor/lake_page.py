"""Editing the Lake Cards, by clicking fish onto them."""

import re
import unicodedata
from functools import partial

from pygame import FRect

from game.engine.lessons import limits
from game.engine.lessons.goal_words import fish_words, species_name
from game.engine.limits import ID_LENGTH
from game.i18n import _, ngettext
from game.scenes.lessons.board import lake_card
from game.scenes.lessons.board.layout import LAKE_CARD
from game.scenes.lessons.editor.pieces import species_in
from game.scenes.pieces.fish import fish, has_own_art
from game.scenes.shell.context import Context
from game.scenes.workshop.page import Page
from game.scenes.workshop.pictures import draw_swatch
from game.scenes.workshop.sheet import Worksheet
from game.storage.sets.shelf import pictured_species
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.input.editing import Entry
from game.ui.render.places import Band, Icon, Line, Spot, row, shift
from game.ui.render.shapes import dashed, plate
from game.ui.render.sprites import sized
from game.ui.theme import CREAM, RED, STITCH, TEAL
from game.ui.widgets.buttons import SMALLER, button
from game.ui.widgets.field import field
from game.ui.widgets.pager import Pager

_ZOOM = 0.82
_CARDS = Band(50, LAKE_CARD[1] * _ZOOM)
_ON_CARD, _HEADING = Spot(0, 310, 620, 92), Line(26, TEAL, (0, -22), "left")
_CROSS_DISC, _CROSS, _CROSS_AT = 30, Icon(16, CREAM), (-8, 8)
_TYPED, _TYPED_SHARES = Spot(-620, 300, 620, 72), (2, 1)
_PALETTE_TOP, _PALETTE, _ACROSS, _A_PAGE, _GAP = 456, Band(0, 90, 95), 10, 30, 6
_PAGER = Spot(-260, -58, 260, 48)


def species_id(typed: str) -> str:
    """Accents are dropped, and whatever else an id cannot hold becomes a dash."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", typed.lower()) if not unicodedata.combining(c)
    )
    return re.sub("[^a-z0-9]+", "-", letters).strip("-")[: ID_LENGTH.high]


class LakePage(Page):
    id, fields = "lake", ("lake",)

    def __init__(self, ctx: Context, sheet: Worksheet) -> None:
        super().__init__(ctx, sheet)
        self._typed, self._pager = Entry("", ID_LENGTH.high), Pager("species")
        self._palette = species_in(sheet.data)
        """No species leaves its place while the editor is open."""
        self._palette += sorted(pictured_species() - set(self._palette))

    @property
    def title(self) -> str:
        return _("Lake Cards")

    def subject(self, field: str, places: list[int]) -> str:
        return _("Lake Card {number}", number=places[0] + 1) if places else _("The lake")

    def draw(self, ui: Ui, box: FRect) -> None:
        cards = self.sheet.data["lake"]
        self.guide(ui, box, _("Click a card, and then click fish onto it or off it."))
        for n, cell in enumerate(row(_CARDS.of(box), [1] * len(cards))):
            held = tuple(cards[n]["fish"])
            cell = cell.move_to(w=LAKE_CARD[0] * _ZOOM, centerx=cell.centerx)
            name = _("Lake Card {number}, with {fish}", number=n + 1, fish=fish_words(tuple(held)))
            remark, face = (
                self.sheet.remark_on(f"lake[{n + 1}]"),
                sized(_ZOOM, lake_card.face, held),
            )
            self.draw_piece(ui, f"card {n + 1}", cell, n, face, name, remark)
        held = cards[self.chosen]["fish"]
        most = limits.FISH_A_CARD.high
        full = ngettext("A card holds {count} fish.", "A card holds {count} fish at most.", most)
        self._draw_held(ui, _ON_CARD.at(box.topleft), held)
        self._draw_typed(ui, _TYPED.at(box.topright), full if len(held) == most else None)
        self._draw_palette(ui, box.move(0, _PALETTE_TOP), full if len(held) == most else None)

    def _draw_held(self, ui: Ui, box: FRect, held: list[str]) -> None:
        _HEADING.put(ui, box.topleft, _("On card {number}", number=self.chosen + 1), box.w)
        for n, cell in enumerate(row(box, [1] * limits.FISH_A_CARD.high)):
            if n >= len(held):
                ui.put(dashed(round(cell.w), cell.h, STITCH), cell.center)
                continue
            take = partial(self.sheet.set, ("lake", self.chosen, "fish", n), None)
            label = _("Take the {species} off", species=species_name(held[n]))
            control = Control(f"held {n + 1}", cell, take, tip=label, label=label, repeats=True)
            draw_swatch(ui, control, partial(fish, held[n]), False, species_name(held[n]))
            at = shift(cell.topright, _CROSS_AT)
            ui.put(plate(_CROSS_DISC, _CROSS_DISC, RED, radius=_CROSS_DISC, rim=CREAM, edge=2), at)
            _CROSS.put(ui, at, "close")

    def _draw_typed(self, ui: Ui, box: FRect, full: str | None) -> None:
        name, add = row(box, _TYPED_SHARES)
        field(ui, "species", name, _("Another species"), self._typed, _("Another species"))
        id = species_id(self._typed.value)
        why_not = full or (None if id else _("Type its name in Latin letters first."))
        button(
            ui,
            "add",
            add,
            _("Add it"),
            partial(self._add_typed, id),
            picture="plus",
            size=SMALLER,
            why_not=why_not,
        )

    def _draw_palette(self, ui: Ui, box: FRect, full: str | None) -> None:
        used = species_in(self.sheet.data)
        self._palette = [*(id for id in used if id not in self._palette), *self._palette]
        heading = _(
            "Species: {number} of {most} in use", number=len(used), most=limits.MOST_SPECIES
        )
        _HEADING.put(ui, box.topleft, heading, box.w / 2)
        for n, id in enumerate(self._pager.cut(self._palette, _A_PAGE)):
            cell, name = _PALETTE.cell(box, n, _ACROSS, _GAP), species_name(id)
            control = Control(f"fish {id}", cell, partial(self._add, id), full, name, label=name)
            control.value, control.repeats = _("In use.") if id in used else "", True
            draw_swatch(ui, control, partial(fish, id), id in used, "" if has_own_art(id) else name)
        self._pager.draw(ui, _PAGER.at(box.topright))

    def _add(self, id: str) -> None:
        self.sheet.at(("lake", self.chosen, "fish"), lambda held: held.append(id))

    def _add_typed(self, id: str) -> None:
        self._add(id)
        self._typed.value, self._pager.page = "", 0
