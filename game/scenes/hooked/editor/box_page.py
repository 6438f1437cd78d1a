"""Editing the catch box and the tokens."""

from functools import partial

from pygame import FRect

from game.engine.hooked import limits
from game.engine.hooked.sets import BAIT, LURE
from game.i18n import _, ngettext, pgettext
from game.scenes.hooked.board import tiles
from game.scenes.workshop.page import Page
from game.scenes.workshop.sheet import mark_piece
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control, chosen_value
from game.ui.render.places import Band, Line, Spot, row
from game.ui.render.shapes import dashed, plate
from game.ui.theme import BARK, CARD, CREAM, PAPER, WOOD, mix

_BOX, _RADIUS, _LIP, _SHADE = Spot(0, 50, 800, 290), 22, 6, 0.3
_SLOTS, _ACROSS, _SLOT_RADIUS, _NUMBER = Band(20, 116, 126, inset=20), 6, 12, Line(40)
_BOX_STEPPER = Spot(-450, 150, 450, 84)
_TOKENS, _TILE_Y, _STEPPER, _GAP = Band(384, 340), 116, Band(256, 84, inset=60), 40
_SHOWN, _STACK_STEP = 6, 14


class BoxPage(Page):
    id, fields = "box", ("box", "bait", "lures")

    @property
    def title(self) -> str:
        return _("Box and tokens")

    def subject(self, field: str, places: list[int]) -> str:
        return _("The catch box")

    def draw(self, ui: Ui, box: FRect) -> None:
        sheet = self.sheet
        self.guide(
            ui, box, _("Click the last slot of the catch box. Tokens are counted for two players.")
        )
        self._draw_box(ui, _BOX.at(box.topleft))
        sheet.stepper(
            ui,
            _BOX_STEPPER.at(box.topright),
            pgettext("of a catch box", "Slots"),
            limits.BOX.values(),
            "box",
        )
        cells = row(_TOKENS.of(box), [1, 1], _GAP)
        for cell, token, key, name in zip(
            cells, (BAIT, LURE), ("bait", "lures"), (_("Bait tiles"), _("Lure tiles")), strict=True
        ):
            shown = min(_SHOWN, sheet.data[key])
            for n in reversed(range(max(1, shown))):
                at = cell.centerx + _STACK_STEP * (n - shown / 2), cell.y + _TILE_Y
                ui.put(tiles.tile(token), at, alpha=1 if shown else 0.5)
            sheet.stepper(ui, _STEPPER.of(cell), name, limits.TOKENS.values(), key)

    def _draw_box(self, ui: Ui, box: FRect) -> None:
        ui.put(
            plate(box.w, box.h, WOOD, mix(WOOD, BARK, _SHADE), radius=_RADIUS, lip=_LIP), box.center
        )
        size = self.sheet.data["box"]
        for slots in limits.BOX.values():
            cell, choose = (
                _SLOTS.cell(box, slots - 1, _ACROSS),
                partial(self.sheet.set, ("box",), slots),
            )
            name = ngettext("A box of {count} slot", "A box of {count} slots", slots)
            control = Control(f"slots {slots}", cell, choose, label=name, role="choice")
            control.value, w = chosen_value(slots == size), round(cell.w)
            lift = ui.add(control).lift
            if slots <= size:
                ui.put(plate(w, cell.h, CARD, PAPER, radius=_SLOT_RADIUS), cell.center)
                _NUMBER.put(ui, cell.center, str(slots))
            else:
                ui.put(dashed(w, cell.h, CREAM), cell.center, alpha=0.5 + lift / 2)
        mark_piece(ui, box, self.sheet.remark_on("box"))
