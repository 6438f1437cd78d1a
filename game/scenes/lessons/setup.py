"""Setting up a game of Fishing Lessons."""

from functools import partial

from pygame import FRect

from game.engine.lessons.dealer import LAKE_NUMBERS
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import FamilyMember, LessonsSet
from game.engine.lessons.state import DIFFICULTIES, LessonsOptions
from game.engine.lessons.words import checked_sentence
from game.engine.words import label
from game.scenes.common.context import Context
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board.family import FAMILY_CARD, family_card
from game.scenes.lessons.board.layout import scenery
from game.scenes.menus.setup import Setup
from game.storage.lessons.settings import LessonsSettings
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.input.editing import Entry
from game.ui.render.places import row
from game.ui.render.shapes import glow, tag
from game.ui.render.text import paragraph, text
from game.ui.theme import BROWN, GOLD, RED, TEAL
from game.ui.widgets.buttons import button, choices
from game.ui.widgets.field import field
from game.ui.widgets.switches import switch

_ACROSS = 3


def read_lake_number(typed: str) -> int | None:
    """None for an empty field. Raises `ValueError` with a message for the player."""
    digits = "".join(
        c for c in typed.lower().removeprefix("lake") if c not in ",.'#_" and not c.isspace()
    )
    if not typed.strip():
        return None
    if not digits.isdecimal() or not 1 <= int(digits) <= LAKE_NUMBERS:
        raise ValueError(f"A lake number is a whole number from 1 to {LAKE_NUMBERS}.")
    return int(digits)


class LessonsSetup(Setup):
    game = "lessons"

    def __init__(self, ctx: Context) -> None:
        self.own = ctx.store.of(LessonsSettings)
        self._lake = Entry("", 20)
        super().__init__(ctx)

    def resume(self) -> None:
        super().resume()
        assert isinstance(self.game_set, LessonsSet)
        self._set, family = self.game_set, self.game_set.family
        self._cards = [family[n : n + 2] for n in range(0, len(family), 2)]
        chosen = next((n for n, m in enumerate(family) if m.id == self.own.family), 0)
        self.member = family[chosen]
        self._sides = [chosen % 2 if n == chosen // 2 else 0 for n in range(len(self._cards))]
        self._first = chosen // 2 // _ACROSS * _ACROSS

    def _choose(self, member: FamilyMember) -> None:
        self.member = member
        self.ctx.change(self.own, family=member.id)

    def _flip(self, card: int) -> None:
        self._sides[card] ^= 1
        self._choose(self._cards[card][self._sides[card]])
        self.ctx.sound("flip")

    def start(self) -> None:
        chosen = self.own
        options = LessonsOptions(
            self.member.id,
            chosen.difficulty,
            chosen.night_fishing,
            chosen.boat_ramp,
        )
        begin(self.ctx, LessonsRules(self._set, options), read_lake_number(self._lake.value))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx, settings = self.ctx, self.own
        ui.show_scenery(scenery(ui))
        shown = range(len(self._cards))[self._first : self._first + _ACROSS]
        for place, card in enumerate(shown):
            self._draw_card(
                ui, card, box.centerx + (place - (len(shown) - 1) / 2) * 470, box.y + 22
            )
        if len(self._cards) > _ACROSS:
            more = FRect(box.right - 66, box.y + 170, 76, 90)
            turn = partial(setattr, self, "_first", _ACROSS - self._first)
            button(
                ui,
                "more",
                more,
                "",
                turn,
                picture="left" if self._first else "right",
                tip="The other Family Cards",
            )
        levels, challenges, lake = row(FRect(box.x, box.y + 508, box.w, 240), [1.25, 1.15, 0.8], 36)
        for column, heading in (
            (levels, "Difficulty"),
            (challenges, "Challenges"),
            (lake, "Lake number"),
        ):
            ui.put(text(heading, 32, TEAL), (column.x, column.y + 20), "left")
        names = [(level, level.capitalize()) for level in DIFFICULTIES]
        level = settings.difficulty
        choices(
            ui,
            "difficulty",
            FRect(levels.x, levels.y + 56, levels.w, 74),
            names,
            level,
            lambda d: ctx.change(self.own, difficulty=d),
        )
        note = paragraph(checked_sentence(level), 24, levels.w, 90, BROWN)
        ui.put(note, (levels.x, levels.y + 146), "topleft")
        for n, (name, title, words) in enumerate(
            (
                ("night_fishing", "Night Fishing", "Replace two lessons at most"),
                ("boat_ramp", "Boat Ramp", "Start and finish at the left edge"),
            )
        ):
            cell = FRect(challenges.x, challenges.y + 50 + 92 * n, challenges.w, 86)
            switch(
                ui, name, cell, title, getattr(settings, name), ctx.toggle(name, self.own), words
            )
        self.draw_footer(ui, box, self._draw_lake_number(ui, lake))

    def _draw_lake_number(self, ui: Ui, box: FRect) -> str | None:
        problem = None
        try:
            read_lake_number(self._lake.value)
        except ValueError as error:
            problem = str(error)
        field(
            ui,
            "lake number",
            FRect(box.x, box.y + 56, box.w, 70),
            "Lake number",
            self._lake,
            "Any lake",
        )
        note = problem or "Type a friend's number to get the same deal."
        ui.put(
            paragraph(note, 24, box.w, 96, RED if problem else BROWN),
            (box.x, box.y + 146),
            "topleft",
        )
        return problem

    def _draw_card(self, ui: Ui, card: int, x: float, top: float) -> None:
        sides, box = self._cards[card], FRect((x - FAMILY_CARD[0] / 2, top), FAMILY_CARD)
        member = sides[self._sides[card]]
        look = ui.add(
            Control(
                f"card {card + 1}",
                box,
                partial(self._choose, member),
                keys=(str(card + 1),),
                radius=22,
            )
        )
        turn = ui.glide(f"side {card}", self._sides[card], 0.32)
        at, chosen = (x, box.centery - 6 * look.lift), member is self.member and turn in (0, 1)
        if chosen:
            ui.put(glow(box.w, box.h, 22), at)
        ui.put(family_card(sides[round(turn)]), at, squeeze=abs(1 - 2 * turn))
        if chosen:
            ui.put(
                tag("Fishing today", 24, GOLD, picture="check"),
                (box.right - 120, at[1] - box.h / 2 + 2),
            )
        if len(sides) > 1:
            other = sides[1 - self._sides[card]]
            flip = FRect(x - 170, box.bottom + 20, 340, 66)
            words = f"Flip to {label(other.name, other.id)}"
            button(
                ui,
                f"flip {card + 1}",
                flip,
                words,
                partial(self._flip, card),
                picture="flip",
                size=28,
            )
