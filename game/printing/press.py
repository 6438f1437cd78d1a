"""Draws the pictures of some pages, each of them once, into a PDF."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

import pygame

from game.printing.kit import Picture
from game.printing.page import Page
from game.printing.paper import PIXELS, POINTS, Paper
from game.printing.pdf import Pdf, Placement, Stroke
from game.ui.render.pen import Point, Sheet
from game.ui.render.sprites import Medium, SpriteCache, drawing_on, medium, px
from game.ui.theme import WHITE

_SPRITE_BYTES = 50_000_000


def at_print_scale() -> AbstractContextManager[None]:
    """Sprites and text are made for paper meanwhile. It needs no display."""
    pygame.font.init()
    return drawing_on(Medium(PIXELS, sprites=SpriteCache()))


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
    if sprites := medium().sprites:
        sprites.trim(_SPRITE_BYTES)
    return pdf.add_image(*surface.size, pygame.image.tobytes(surface, "RGB"))
