"""The coach's words in the place of the board's prompt, and the marks that show what they mean."""

from bisect import bisect

from pygame import FRect

from game.coach.lessons.facts import Hint, Target
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState
from game.i18n import _
from game.scenes.lessons.board.layout import Layout
from game.scenes.lessons.coach_words import Stage, stages
from game.scenes.match.prompt import prompt_panel
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.places import shift
from game.ui.render.shapes import ring, tag
from game.ui.render.text import measure
from game.ui.theme import GOLD

_LAMP = 60
_NAME_SIZE, _NAME_ROOM = 33, 440.0
_AROUND_TARGET, _FRAME_RADIUS, _FRAME_EDGE = 16, 20, 7
_TAG_SIZE, _TAG_AT, _AIM_AT, _AROUND_AIM = 24, (0, -32), (-8, 0), 10


def fitted_stages(rules: LessonsRules, state: LessonsState, hint: Hint) -> tuple[Stage, ...]:
    """A lesson's long name loses its end, so that the rest of its sentence is still seen."""
    return stages(rules, state, hint, _shortened)


def _shortened(name: str) -> str:
    if measure(name, _NAME_SIZE) <= _NAME_ROOM:
        return name

    def cut(length: int) -> str:
        return f"{name[:length].rstrip()}..."

    too_long = bisect(range(len(name)), _NAME_ROOM, key=lambda n: measure(cut(n), _NAME_SIZE))
    return cut(too_long - 1)


def draw_hint(ui: Ui, box: FRect, heading: str, note: str = "", reserved: float = 0) -> None:
    prompt_panel(ui, box, icon("hint", _LAMP), heading, note, reserved)


def frame_control(ui: Ui, box: FRect) -> None:
    w, h = round(box.w) + _AROUND_TARGET, round(box.h) + _AROUND_TARGET
    ui.put(ring(w, h, GOLD, _FRAME_RADIUS, _FRAME_EDGE), box.center, alpha=ui.pulse())
    ui.put(tag(_("Hint"), _TAG_SIZE, GOLD, picture="hint"), shift(box.midtop, _TAG_AT))


def mark_target(ui: Ui, layout: Layout, target: Target) -> None:
    words, picture = (_("Aim"), "star") if target.chance else (_("Look"), "eye")
    for box in map(layout.card, target.cards):
        w, h = box.w + _AROUND_AIM, box.h + _AROUND_AIM
        ui.put(ring(w, h, GOLD, _FRAME_RADIUS, _FRAME_EDGE), box.center)
        ui.put(tag(words, _TAG_SIZE, picture=picture), shift(box.topright, _AIM_AT), "right")
