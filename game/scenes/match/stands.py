"""Anglers on the steps of a podium."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.scenes.pieces.people.faces import posed
from game.scenes.pieces.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.layout import Card, Column, Element, Label, Name, Pad, Picture, Row
from game.ui.layout.element import GAP
from game.ui.render.art import art
from game.ui.render.places import row
from game.ui.render.shapes import plate
from game.ui.render.text import chosen, text
from game.ui.theme import BARK, CREAM, WHITE, mix

_MEDALS = ("medal-gold", "medal-silver", "medal-bronze")


def places(merits: Sequence[Any]) -> list[int]:
    """Counted from 1. Equals share a place."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def left_to_right(merits: Sequence[Any]) -> list[int]:
    """The best stands in the middle, and the others take turns on either side."""
    ranked = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
    return [*reversed(ranked[1::2]), *ranked[::2]]


def columns(box: FRect, count: int) -> list[FRect]:
    width = min(box.w, 400 * count)
    cells = row(box.move_to(w=width, centerx=box.centerx), [1] * count, GAP)
    return [cell.move_to(w=round(cell.w)) for cell in cells]


def draw_step(ui: Ui, box: FRect, colour: str) -> None:
    top, foot = mix(colour, WHITE, 0.1), mix(colour, BARK, 0.25)
    ui.put(plate(box.w, round(box.h), top, foot, radius=12, lip=6), box.midbottom, "bottom")


class Stand(NamedTuple):
    player: Player
    score: int
    unit: str
    """The picture beside the score."""
    place: int = 0
    """None is shown until it is known."""

    def plaque(self, width: float) -> Element:
        """As high as the lowest step."""
        whole = Name(self.player.name, 28, align="centre")
        fits = whole.width.natural <= width - 56
        name = whole if fits else Name(self.player.short, 28, align="centre")
        mark = Picture(self.unit, chosen(40), chosen(32))
        score = Row(mark, Label(str(self.score), 36), gap=6, justify="centre", wrap=False)
        return Pad(Card(Pad(Column(name, score, gap=0), 14, 0), CREAM, 1, pad=2), 12, 14)

    def draw(self, ui: Ui, step: FRect) -> None:
        draw_step(ui, step, self.player.colour)
        plaque = self.plaque(step.w)
        plaque.draw(ui, plaque.within(step.move(0, -2), "centre", "top"))
        if 0 < self.place <= len(_MEDALS):
            medal = ui.put(art(_MEDALS[self.place - 1], 76), (step.x + 36, step.y - 36))
            ui.put(text(str(self.place), 32, fixed=True), (medal.centerx, medal.centery + 6))

    @property
    def figure(self) -> str:
        return posed("angler", self.player.portrait, "cheer" if 0 < self.place <= 3 else "")
