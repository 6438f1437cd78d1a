"""A page as a list of what goes where, measured from its top left corner."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.printing.kit import Picture
from game.printing.paper import MARGIN, Paper
from game.ui.render.pen import Point

FOOTER_HEIGHT = 90


class Rule(NamedTuple):
    """A straight line."""

    start: Point
    end: Point
    width: float = 2
    grey: float = 0


@dataclass
class Page:
    contents: list[str] = field(default_factory=list)
    """What its footer calls it."""
    is_back: bool = False
    pictures: list[tuple[Picture, Point]] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


def footer_top(paper: Paper) -> float:
    return paper.h - MARGIN - FOOTER_HEIGHT
