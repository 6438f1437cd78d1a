"""The turn, the difficulty, and the tags that say how a game stands."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import Difficulty, LessonsState
from game.engine.lessons.words import checked_sentence, difficulty_name
from game.i18n import _, comma_list
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.shapes import plate, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CREAM, GOLD, INK, PLUM

PLATE_WIDTH = 520
_HEIGHT, _PAD, _RADIUS, _EDGE, _SHADOW = 60, 11, 20, 2.5, 3
_TURN = Line(29, CREAM, (18, _HEIGHT / 2), "left", width=152, fixed=True)
_DIFFICULTY, _BESIDE_DIFFICULTY = Line(27, GOLD, (-18, _HEIGHT / 2), "right", fixed=True), 360
_FIRST_PIP, _PIP_PITCH, _PIP, _PIP_TICK, _PIP_DOT = 187, 27, 22, 14, 8
_TAG_SIZE, _WIDEST_TAG, _TAG_DROP, _TAG_GAP = 22, 400, 28, 10


def turn_words(turn: int) -> str:
    return _("Turn {turn} of {turns}", turn=turn, turns=TURNS)


def replacements_words(rules: LessonsRules, state: LessonsState) -> str:
    left = rules.replacements_left(state)
    return _("Replace freely") if left is None else _("Replacements left: {left}", left=left)


@cached
def _plate(w: float, turn: int, difficulty: Difficulty) -> Sprite:
    sheet = Sheet(w, _HEIGHT, pad=_PAD)
    ground = plate(w, _HEIGHT, PLUM, radius=_RADIUS, rim=CREAM, edge=_EDGE, shadow=_SHADOW)
    sheet.put(ground, ORIGIN, "topleft")
    _TURN.put(sheet, ORIGIN, turn_words(turn))
    for n in range(1, TURNS + 1):
        at = _FIRST_PIP + _PIP_PITCH * (n - 1), _HEIGHT / 2
        fill, rim = (GOLD, GOLD) if n == turn else (CREAM if n < turn else PLUM, CREAM)
        sheet.put(plate(_PIP, _PIP, fill, radius=_PIP / 2, rim=rim, edge=2), at)
        if n < turn:
            sheet.put(icon("check", _PIP_TICK), at)
        elif n == turn:
            sheet.put(plate(_PIP_DOT, _PIP_DOT, INK, rim=None), at)
    _DIFFICULTY.put(sheet, (w, 0), difficulty_name(difficulty), w - _BESIDE_DIFFICULTY)
    return sheet.sprite()


def draw_turn(ui: Ui, box: FRect, turn: int, difficulty: Difficulty, tags: Sequence[str]) -> None:
    ui.put(_plate(round(box.w), turn, difficulty), box.topleft, "topleft")
    x = box.x
    for words in tags:
        sprite = tag(words, _TAG_SIZE, PLUM, CREAM, rim=CREAM, width=_WIDEST_TAG)
        x = ui.put(sprite, (x, box.bottom + _TAG_DROP), "left").right + _TAG_GAP
    control = Control(
        "turn",
        box,
        tip=checked_sentence(difficulty),
        label=turn_words(turn),
        role="status",
        value=comma_list([difficulty_name(difficulty), *tags]),
        tabs=False,
    )
    ui.add(control)
