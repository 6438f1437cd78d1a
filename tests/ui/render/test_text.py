import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.input.editing import Entry
from game.ui.render.fonts import BODY, DISPLAY
from game.ui.render.runs import Run, runs
from game.ui.render.text import paragraph, text


@pytest.fixture(autouse=True, scope="module")
def _fonts():
    pygame.font.init()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=60), st.integers(60, 400), st.sampled_from([0, 2]))
def test_any_text_fits_its_width(string, width, outline):
    assert text(string, 28, width=width, outline=outline).w <= width
    assert paragraph(string, 24, width, 90).h <= 90


@pytest.mark.parametrize("string", ["\0", "\u200b", "\ud800", "\u0301", "\ufe0f", ""])
def test_what_a_font_refuses_is_still_drawn(string):
    assert text(string, 28, width=100).w <= 100


@pytest.mark.parametrize("name", ["Nguyễn", "Женя"])
def test_names_beyond_the_display_font_are_set_whole_in_the_body_font(name):
    assert runs(name, DISPLAY) == (Run(BODY, name, 0),)


def test_editing_keys():
    entry = Entry("Maya", 6)
    entry.select_all()
    entry.type("Ben\t")
    for key in ("home", "right", "delete", "end", "backspace", "left"):
        assert entry.press(key)
    entry.type("jörnsson")
    assert entry.value == "Björnn" and not entry.press("tab")
