"""What floats above every scene: the focus ring, tips and notices."""

import pygame

from game.ui.controls import Control
from game.ui.frame import Ui
from game.ui.pen import Sheet
from game.ui.shapes import plate, ring
from game.ui.sprites import Sprite, cached
from game.ui.text import paragraph
from game.ui.theme import CREAM, INK, WHITE
from game.ui.timeline import clamp


@cached
def bubble(words: str, width: float) -> Sprite:
    lines = paragraph(words, 24, width, 420, CREAM)
    sheet = Sheet(lines.w + 40, lines.h + 26, pad=14)
    sheet.put(plate(sheet.w, sheet.h, INK, rim=CREAM, edge=2, shadow=4), (0, 0), "topleft")
    sheet.put(lines, (20, 13), "topleft")
    return sheet.sprite()


def draw_focus(ui: Ui, control: Control) -> None:
    """Light on dark, so that it shows on any background."""
    box = control.box
    ui.put(ring(round(box.w) + 20, round(box.h) + 20, INK, control.radius + 10, 10), box.center)
    ui.put(ring(round(box.w) + 15, round(box.h) + 15, WHITE, control.radius + 8, 5), box.center)


def draw_tip(ui: Ui, control: Control) -> None:
    """Above the control if there is room, else below it."""
    words = control.why_not or control.tip
    pieces = [control.picture()] if control.picture else []
    pieces += [bubble(words, 340 if pieces else 520)] if words else []
    if not pieces:
        return
    tip = pygame.FRect(0, 0, sum(p.w + 12 for p in pieces) - 12, max(p.h for p in pieces))
    tip.midbottom = control.box.centerx, control.box.top - 22
    if control.tip_corner:
        tip.bottomright = control.tip_corner
    above = tip.top > 8
    if not above:
        tip.top = control.box.bottom + 18
    tip.x = clamp(tip.x, 12, ui.w - tip.w - 12)
    tip.bottom = min(tip.bottom, ui.h - 12)
    x = tip.x
    for piece in pieces:
        ui.put(piece, (x, tip.bottom - piece.h if above else tip.top), "topleft")
        x += piece.w + 12


class Notices:
    """Short messages at the top of the window, each shown for long enough to read."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self._age = 0.0

    def add(self, text: str) -> None:
        if text not in self.texts:
            self.texts.append(text)

    def update(self, dt: float) -> None:
        self._age = self._age + dt if self.texts else 0
        if self.texts and self._age > 2.5 + len(self.texts[0]) / 16:
            self.dismiss()

    def dismiss(self) -> None:
        self.texts, self._age = self.texts[1:], 0

    def draw(self, ui: Ui) -> None:
        if self.texts:
            more = f"\n({len(self.texts) - 1} more)" if len(self.texts) > 1 else ""
            box = ui.put(bubble(self.texts[0] + more, 1000), (ui.w / 2, 170), "top")
            ui.add(Control("notice", box, self.dismiss))
