"""Whether the text and the controls of a screen fit, and lie apart."""

from functools import cache
from itertools import combinations

import pygame

from game.ui.render.fonts import BODY, DISPLAY, font
from game.ui.render.runs import runs

LEAST_GLYPH_PIXELS = 9


def misfits(ui, may_cut):
    """`may_cut` says of a text whether it may lose its end."""
    surface, window = ui.app.window.surface, pygame.FRect(0, 0, ui.ui.w, ui.ui.h)
    texts, controls = ui.ui.words(), list(ui.ui.controls.values())
    assert texts and controls
    for words in texts:
        if words.cut and not may_cut(words.text):
            yield f"{words.text!r} is cut short"
        if words.shrunk and ui.top.measured:
            yield f"{words.text!r} is smaller than the chosen size"
        if not surface.get_rect().contains(words.box):
            yield f"{words.text!r} leaves the window"
        for pane in ui.ui.panes:
            view = pygame.Rect([round(side * ui.ui.scale) for side in pane.box])
            if view.colliderect(words.box) and view.clip(words.box).w < words.box.w:
                yield f"{words.text!r} is wider than what it scrolls in"
    for a, b in combinations(texts, 2):
        if a.box.inflate(-2, -2).colliderect(b.box) and a.text != b.text:
            yield f"{a.text!r} runs into {b.text!r}"
    for control in controls:
        if control.seen and not window.contains(control.seen):
            yield f"{control.key} leaves the window"
        for pane in control.panes:
            if not pane.box.left <= control.box.left <= control.box.right <= pane.box.right:
                yield f"{control.key} is wider than what it scrolls in"
    for a, b in combinations(controls, 2):
        if (
            (a.action or a.entry)
            and (b.action or b.entry)
            and a.seen
            and a.seen.inflate(-1, -1).colliderect(b.seen)
        ):
            yield f"{a.key} overlaps {b.key}"


@cache
def glyph_height(char, points, body):
    """The rows of pixels that are at least half inked."""
    (run,) = runs(char, BODY if body else DISPLAY)
    return font(run.path, points).render(run.text, True, "black").get_bounding_rect(128).h


def small_print(ui):
    for words in ui.ui.words():
        heights = [
            glyph_height(c, words.points, words.body) for c in words.text[:200] if c.isalnum()
        ]
        if heights and min(heights) < LEAST_GLYPH_PIXELS:
            yield f"{words.text!r} has a letter {min(heights)} pixels high"


def covered_by_a_notice(ui, notice):
    """Posts the notice, and takes it down again."""
    headlines = [w for w in ui.ui.words() if not w.body and w.points >= 33 * ui.ui.scale]
    waiting, ui.stage.notices.texts = ui.stage.notices.texts, [notice]
    ui.tick()
    box = ui.ui.controls["notice"].box
    if not pygame.FRect(0, 0, ui.ui.w, ui.ui.h).contains(box):
        yield "the notice leaves the window"
    for control in ui.ui.controls.values():
        pressed = control.role not in ("piece", "status") and control.key != "notice"
        if pressed and box.colliderect(control.seen):
            yield f"the notice covers {control.key}"
    for words in headlines:
        if words.box.colliderect([side * ui.ui.scale for side in box]):
            yield f"the notice covers {words.text!r}"
    ui.stage.notices.texts = waiting
    ui.tick()
