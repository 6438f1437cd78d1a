"""The bundled fonts, in the languages that the game is translated into."""

import pygame
import pytest

from game.ui.render.fonts import BODY, DISPLAY, font
from game.ui.render.runs import runs
from game.ui.render.text import measure, text, wrapped

SMALL = "áéíñóúü" + "äöß" + "àâæçèêëîïôœùûÿ" + "ąćęłńśźż"
LETTERS = SMALL + SMALL.upper() + "ẞ"
SIGNS = "¿¡ºª«»‹›„“”‚‘’–—…€"


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def pixels(sprite):
    return pygame.image.tobytes(sprite.surface, "RGBA")


@pytest.mark.parametrize("face", [DISPLAY, BODY], ids=["display", "body"])
def test_each_font_has_every_letter(face):
    assert [c for c in LETTERS + SIGNS if runs(c, face)[0][:2] != (face, c)] == []
    drawn = {pixels(text(c, 40, body=face == BODY)) for c in set(LETTERS)}
    assert len(drawn) == len(set(LETTERS))


@pytest.mark.parametrize("body", [False, True])
@pytest.mark.parametrize("size", [13, 20, 27, 48, 96])
@pytest.mark.parametrize("outline", [0, 3])
def test_no_accent_or_tail_is_clipped(body, size, outline):
    for letter in LETTERS:
        whole = font(BODY if body else DISPLAY, size, outline).render(letter, True, "black")
        drawn = text(letter, size, body=body, outline=outline).surface
        assert drawn.get_bounding_rect().h >= whole.get_bounding_rect().h, letter


@pytest.mark.parametrize("body", [False, True])
def test_an_accented_capital_does_not_push_its_word_off_the_baseline(body):
    def stem(word, size):
        surface = text(word, size, body=body).surface
        return surface.subsurface(0, 0, size // 3, surface.height).get_bounding_rect()

    sizes = range(12, 60)
    assert [(c, n) for c in "ÉÜÑŚŻ" for n in sizes if stem(f"H{c}", n) != stem("HE", n)] == []


def test_new_letters_are_kerned_like_their_bases():
    assert measure("Tę", 100) == measure("Te", 100) < measure("T", 100) + measure("e", 100)


def test_the_display_font_does_not_take_a_reserved_name():
    assert "Lilita" not in font(DISPLAY, 20).name


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
def test_a_no_break_space_is_drawn_as_a_space_and_ends_no_line(space):
    assert pixels(text(f"Quitter{space}?", 40)) == pixels(text("Quitter ?", 40))
    room = measure("Tout quitter", 30, body=True) + 1
    assert wrapped("Tout quitter ?", 30, room) == ["Tout quitter", "?"]
    assert wrapped(f"Tout quitter{space}?", 30, room) == ["Tout", "quitter\u00a0?"]
    room = measure("quitter", 30, body=True) + 1
    assert wrapped(f"quitter{space}?", 30, room) == ["quitte", "r\u00a0?"]
