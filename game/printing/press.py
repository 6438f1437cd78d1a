"""Draws the pictures of some pages, each of them once, into a PDF."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.engine import TackleBoxError
from game.i18n import _
from game.printing.kit import Picture
from game.printing.page import Page
from game.printing.paper import PIXELS, POINTS, Paper
from game.printing.pdf import Pdf, Placement, Stroke
from game.ui.render.pen import Point, Sheet
from game.ui.render.sprites import CACHE, px
from game.ui.theme import WHITE


@contextmanager
def at_print_scale() -> Iterator[None]:
    """Sprites and text are made for paper meanwhile. It needs no display."""
    if pygame.display.get_init() and threading.current_thread() is not threading.main_thread():
        # There is one sprite cache, and the window is drawing from it at another scale.
        raise TackleBoxError(_("Printing needs a process of its own, and none could be started."))
    pygame.font.init()
    before = CACHE.scale, CACHE.large_text
    CACHE.configure(PIXELS, large_text=False)
    CACHE.ration(None)
    try:
        yield
    finally:
        CACHE.configure(*before)


def pdf_of(pages: Sequence[Page], title: str, paper: Paper) -> bytes:
    """Call it `at_print_scale`."""
    pdf = Pdf(title, paper.w * POINTS, paper.h * POINTS)
    images: dict[Picture, int] = {}

    def point(at: Point) -> Point:
        return at[0] * POINTS, (paper.h - at[1]) * POINTS

    def placed(picture: Picture, at: Point) -> Placement:
        if picture not in images:
            images[picture] = _add(pdf, picture)
        # Whole pixels, about the same centre, keep the resolution exact.
        w, h = (px(side) / PIXELS for side in picture.size)
        corner = at[0] + (picture.size[0] - w) / 2, at[1] + (picture.size[1] + h) / 2
        return Placement(images[picture], *point(corner), w * POINTS, h * POINTS)

    for page in pages:
        pdf.add_page(
            [placed(picture, at) for picture, at in page.pictures],
            [Stroke(point(a), point(b), width * POINTS, grey) for a, b, width, grey in page.rules],
        )
    return pdf.content()


def _add(pdf: Pdf, picture: Picture) -> int:
    sheet = Sheet(*picture.size)
    surface = sheet.sprite().surface
    surface.fill(WHITE)
    picture.draw(sheet, pygame.FRect((0, 0), picture.size), *picture.arguments)
    CACHE.trim(())
    return pdf.add_image(*surface.size, pygame.image.tobytes(surface, "RGB"))
