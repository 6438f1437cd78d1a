"""Screens say what they hold, and these elements find the rectangles. See docs/screens.md."""

from game.ui.layout.buttons import Button, Choice, Choices, IconButton
from game.ui.layout.cards import Card, CardButton, Clickable, Panel, Status
from game.ui.layout.element import (
    Align,
    Element,
    Holder,
    Overlay,
    Pad,
    Share,
    Sized,
    Space,
    Spring,
    Unbroken,
)
from game.ui.layout.grids import Grid, Table
from game.ui.layout.inputs import Field, Slider, Stepper, Switch
from game.ui.layout.lines import Column, Row
from game.ui.layout.overflow import Pages, Scroll, Sought, page_turner
from game.ui.layout.pictures import Drawn, Picture
from game.ui.layout.words import Heading, Label, Name, Note, Said, Tag, Text

__all__ = [
    "Align", "Button", "Card", "CardButton", "Choice", "Choices", "Clickable", "Column", "Drawn",
    "Element", "Field", "Grid", "Heading", "Holder", "IconButton", "Label", "Name", "Note",
    "Overlay", "Pad", "Pages", "Panel", "Picture", "Row", "Said", "Scroll", "Share", "Sized",
    "Slider", "Sought", "Space", "Spring", "Status", "Stepper", "Switch", "Table", "Tag", "Text",
    "Unbroken", "page_turner",
]  # fmt: skip
