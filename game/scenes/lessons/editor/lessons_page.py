"""Editing the lessons: the row of cards, and the effects of the one in hand."""

from functools import partial

from pygame import FRect

from game.engine.lessons import limits
from game.engine.words import lesson_label
from game.i18n import _
from game.scenes.lessons.board import lesson_card
from game.scenes.lessons.board.layout import LESSON
from game.scenes.lessons.editor.effect_rows import EffectRow, height_of
from game.scenes.lessons.editor.pieces import lesson_of
from game.scenes.workshop.page import Page
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, row
from game.ui.render.sprites import sized
from game.ui.widgets.buttons import SMALLER, button

_ZOOM = 0.86
_CARDS = Band(46, LESSON[1] * _ZOOM)
_TOOLS, _TOOL_SHARES = Band(266, 64), (1.7, 1, 1, 1)
_EFFECTS_TOP, _EFFECT_GAP = 340, 6


class LessonsPage(Page):
    id, fields = "lessons", ("lessons",)

    @property
    def title(self) -> str:
        return _("Lessons")

    def subject(self, field: str, places: list[int]) -> str:
        if not places:
            return _("The lessons")
        lesson = self.sheet.data["lessons"][places[0]]
        name = lesson_label(lesson["name"], lesson["id"])
        if len(places) > 2:
            return _("{lesson}, choice {number}", lesson=name, number=places[2] + 1)
        return (
            _("{lesson}, effect {number}", lesson=name, number=places[1] + 1)
            if places[1:]
            else name
        )

    def draw(self, ui: Ui, box: FRect) -> None:
        lessons = self.sheet.data["lessons"]
        self.guide(
            ui, box, _("Click a lesson. Then click how far it moves, and the spaces that it flips.")
        )
        for n, cell in enumerate(row(_CARDS.of(box), [1] * len(lessons))):
            lesson, cell = (
                lesson_of(lessons[n]),
                cell.move_to(w=LESSON[0] * _ZOOM, centerx=cell.centerx),
            )
            face, remark = (
                sized(_ZOOM, lesson_card.card, lesson),
                self.sheet.remark_on(f"lessons[{n + 1}]"),
            )
            self.draw_piece(
                ui, f"lesson {n + 1}", cell, n, face, lesson_label(lesson.name, lesson.id), remark
            )
        effects, y = lessons[self.chosen]["effects"], box.y + _EFFECTS_TOP
        self._draw_tools(ui, _TOOLS.of(box), effects)
        for n, effect in enumerate(effects):
            line = box.move_to(y=y, h=height_of(effect))
            EffectRow(self.sheet, self.chosen, n).draw(ui, line)
            y = line.bottom + _EFFECT_GAP

    def _draw_tools(self, ui: Ui, box: FRect, effects: list[dict[str, object]]) -> None:
        name, *cells = row(box, _TOOL_SHARES)
        self.sheet.name_field(
            ui,
            "name",
            name,
            _("Name of the lesson"),
            "lessons",
            self.chosen,
            "name",
            translate=lesson_label,
        )
        full = None
        if len(effects) == limits.EFFECTS.high:
            full = _("A lesson has {count} effects at most.", count=limits.EFFECTS.high)
        has_choice = any("either" in effect for effect in effects)
        kinds: tuple[tuple[str, str, object, str | None], ...] = (
            ("move", _("Add a move"), [1], None),
            ("flip", _("Add a flip"), [0], None),
            (
                "either",
                _("Add a choice"),
                [[-1], [1]],
                _("A lesson has one choice at most.") if has_choice else None,
            ),
        )
        for cell, (kind, words, value, why_not) in zip(cells, kinds, strict=True):
            add = partial(self._add, {kind: value})
            button(
                ui,
                f"add {kind}",
                cell,
                words,
                add,
                picture=kind,
                size=SMALLER,
                why_not=full or why_not,
            )

    def _add(self, effect: dict[str, object]) -> None:
        self.sheet.at(("lessons", self.chosen, "effects"), lambda effects: effects.append(effect))
