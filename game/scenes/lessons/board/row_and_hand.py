"""The dock: deck, discards, lesson row and hand, and the placing of a lesson."""

from functools import partial

from pygame import FRect

from game.engine import Step
from game.engine.lessons.limits import LESSON_COUNT
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.lessons.words import lesson_name
from game.i18n import and_list
from game.scenes.lessons.board import lesson_card
from game.scenes.lessons.board.animations import PILE_ZOOM, Animations
from game.scenes.lessons.board.layout import GAP, LESSON, Layout
from game.scenes.match.board import Offer
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art, icon
from game.ui.render.pen import Point
from game.ui.render.shapes import badge, dashed, flat, glow, plate, tag
from game.ui.render.sprites import Sprite, sized
from game.ui.render.text import text
from game.ui.theme import CREAM, DEEP, GOLD, GREEN, INK, PINE, RED, WOOD

_REACH = 8
"""How far a gap's target reaches over the cards beside it."""


def _label(words: str) -> Sprite:
    return text(words, 25, CREAM, width=128, outline=2.5)


class RowAndHand:
    def __init__(self, rules: LessonsRules, motion: Animations) -> None:
        self._rules, self._motion = rules, motion
        self.held: str | None = None
        """The lesson that has been picked up."""

    def draw(
        self, ui: Ui, layout: Layout, state: LessonsState, offer: Offer, resting: bool
    ) -> None:
        self._draw_piles(ui, layout, state)
        ui.put(art("lesson-row-mat", layout.mat.w), layout.mat.center)
        aim = self._declare_targets(ui, layout, state, offer) if self.held else None
        self._draw_row(ui, layout, state, aim)
        if not self.held and len(state.row) < 5:
            caption = tag("Lesson row: runs left to right", 22, DEEP, CREAM, rim=WOOD)
            ui.put(caption, (layout.mat.right - 24, layout.mat.top - 1), "right")
        ui.put(text("Your hand", 25, CREAM, outline=2.5), (layout.hand_x, layout.mat.top - 3))
        for index, lesson in enumerate(state.hand):
            if lesson not in self._motion.flyers:
                self._draw_in_hand(ui, layout, state, offer, index, resting)

    def draw_dragged(self, ui: Ui) -> None:
        if self.held and ui.dragging and ui.pointer:
            self._motion.last_seen[self.held] = at = ui.pointer[0], ui.pointer[1] - 70
            ui.put(lesson_card.card(self._rules.lessons[self.held]), at, alpha=0.92)

    def _explanation(self, layout: Layout, key: str, box: FRect, id: str) -> Control:
        """It stays on the dock, beside the card, so that the lake can be seen with it."""
        lesson = self._rules.lessons[id]
        picture = partial(sized, 1.6, lesson_card.card, lesson)
        right = (
            box.right + 680 if box.centerx < layout.w / 2 else min(box.left, layout.mat.right) - 16
        )
        tip, corner = lesson_card.explain(lesson), (right, layout.h - 12)
        return Control(key, box, tip=tip, picture=picture, tip_corner=corner, tabs=False)

    def _draw_piles(self, ui: Ui, layout: Layout, state: LessonsState) -> None:
        left = LESSON_COUNT - len(state.dealt)
        discards = [id for id in state.discards if id not in self._motion.flyers]
        for (x, y), name, count in (
            (layout.deck, "Deck", left),
            (layout.discard, "Discards", len(discards)),
        ):
            box = ui.put(dashed(100, 140, CREAM), (x, y), alpha=0 if count else 0.55)
            if name == "Deck":
                for n in range(count):
                    ui.put(sized(PILE_ZOOM, lesson_card.back), (x, y - 3 * n))
            elif discards:
                top = lesson_card.card(self._rules.lessons[discards[-1]])
                ui.put(top, (x, y), zoom=PILE_ZOOM, angle=4)
                control = self._explanation(layout, "discards", box, discards[-1])
                control.tip = (
                    f"Discarded: {and_list(lesson_name(self._rules, id) for id in discards)}."
                )
                ui.add(control)
            ui.put(badge(str(count), 38, CREAM, INK, INK), (box.right - 8, box.top))
            ui.put(_label(name), (x, box.bottom + 28))

    def _declare_targets(
        self, ui: Ui, layout: Layout, state: LessonsState, offer: Offer
    ) -> Step | None:
        """Gaps and cards share the mat between them. Returns the placement being aimed at."""
        count, mat = len(state.row), layout.mat
        steps = [
            Step(verb, self.held or "", n)
            for n in range(1, count + 2)
            for verb in ("insert", "replace")
        ][:-1]
        cards = [layout.in_row(index, gaps=True) for index in range(count)]
        edges = [
            mat.left,
            *(x for c in cards for x in (c.left + _REACH, c.right - _REACH)),
            mat.right,
        ]
        keys = [f"{step.verb} {step.n}" for step in steps]
        aim = steps[keys.index(ui.attention)] if ui.attention in keys else None
        if aim in offer.steps and aim and aim.verb == "insert":
            # An open gap keeps the pointer for as long as it is over the room that was made.
            room, at = layout.in_row(aim.n - 1), steps.index(aim)
            edges[at], edges[at + 1] = min(edges[at], room.left), max(edges[at + 1], room.right)
        for n, (step, key) in enumerate(zip(steps, keys, strict=True)):
            why_not = None
            if step not in offer.steps:
                why_not = offer.why_not or "Night Fishing allows only two replacements. Use a gap."
            box = FRect(edges[n], mat.top + 8, edges[n + 1] - edges[n], mat.h - 16)
            hotkey = f"{'shift+' * (step.verb == 'replace')}{step.n}"
            last = step.n > count or len(offer.steps) == 1
            ui.add(
                Control(key, box, partial(offer.take, step), why_not, keys=(hotkey,), primary=last)
            )
        return aim if aim in offer.steps else None

    def _draw_row(self, ui: Ui, layout: Layout, state: LessonsState, aim: Step | None) -> None:
        opened = aim.n - 1 if aim and aim.verb == "insert" else None
        spread = self.held is not None and opened is None
        if opened is not None:
            ui.put(dashed(*LESSON, GOLD, GOLD, 0.2), (room := layout.in_row(opened)).center)
            if not ui.dragging and aim:
                ui.put(lesson_card.card(self._rules.lessons[aim.id]), room.center, alpha=0.7)
        elif spread:
            self._draw_gaps(ui, layout, len(state.row))
        elif not state.row:
            words = text("Your lessons go here", 34, "#9CCFCF")
            ui.put(words, layout.mat.center)
        for index, id in enumerate(state.row):
            if id in self._motion.flyers:
                continue
            box = layout.in_row(index + (opened is not None and index >= opened), spread)
            live = index == state.card
            box.x, box.y = (
                ui.glide(f"row {id}", box.x, 0.22),
                box.y - 9 * ui.glide(f"live {id}", live),
            )
            self._motion.last_seen[id] = box.center
            replacing = aim == Step("replace", self.held or "", index + 1)
            if live or replacing:
                ui.put(glow(LESSON[0] - 2, LESSON[1] - 2, 15), box.center)
            lesson = self._rules.lessons[id]
            ui.put(
                lesson_card.card(lesson, state.effect) if live else lesson_card.card(lesson),
                box.center,
            )
            if replacing:
                ui.put(flat(*LESSON, RED, 15, 0.35), box.center)
                ui.put(tag("Replace", 26, RED, CREAM, rim=CREAM), (box.centerx, box.bottom - 14))
            if state.card is not None and index < state.card:
                ui.put(plate(36, 36, GREEN, radius=18), box.topleft)
                ui.put(icon("check", 24, PINE), box.topleft)
            if not self.held:
                ui.add(self._explanation(layout, f"row {index + 1}", layout.in_row(index), id))

    def _draw_gaps(self, ui: Ui, layout: Layout, count: int) -> None:
        for index in range(count + 1):
            after = layout.in_row(index, gaps=True)
            wide = LESSON[0] if index == count and after.right < layout.mat.right else GAP - 8
            box = ui.put(
                dashed(wide, LESSON[1] - 20, GOLD, GOLD, 0.12),
                (after.left - GAP + 4, after.centery),
                "left",
            )
            ui.put(icon("plus", min(52, wide - 6), GOLD), box.center)

    def _draw_in_hand(
        self, ui: Ui, layout: Layout, state: LessonsState, offer: Offer, index: int, resting: bool
    ) -> None:
        id, count = state.hand[index], len(state.hand)
        box, held, lift = FRect((0, 0), LESSON), id == self.held, 0.0
        box.center = layout.in_hand(index, count)
        control = self._explanation(layout, f"hand {id}", box.copy(), id)
        if resting:
            control.action, control.tabs = partial(self._pick, ui, id), True
            control.drag, control.drop = partial(self._drag, id), partial(self._drop, ui)
            control.keys, control.primary = () if self.held else (str(index + 1),), not self.held
            if all(step.id != id for step in offer.steps):
                running = (
                    "Finish the row first: pick a boat." if state.phase is Phase.MOVE else None
                )
                control.why_not = f"{offer.why_not or running}\n\n{control.tip}"
            elif self.held:
                control.tip, control.picture = "", None
        lift = ui.add(control).lift
        x = ui.glide(f"hand x {id}", box.centerx, 0.25)
        y = box.centery - 12 * lift - 22 * ui.glide(f"held {id}", held, 0.15)
        lesson = self._rules.lessons[id]
        if held and ui.dragging:
            ui.put(dashed(*LESSON, CREAM), box.center, alpha=0.6)
            return
        self._motion.last_seen[id] = x, y
        if held or lift:
            ui.put(glow(LESSON[0] - 2, LESSON[1] - 2, 15), (x, y), alpha=1 if held else lift)
        angle = 0 if held or lift else (index - (count - 1) / 2) * 3
        ui.put(lesson_card.card(lesson), (x, y), angle=angle)

    def _pick(self, ui: Ui, id: str) -> None:
        self.held, ui.focus = None if self.held == id else id, None

    def _drag(self, id: str, _: Point) -> None:
        self.held = id

    def _drop(self, ui: Ui, start: Point, end: Point) -> None:
        """A drag that ends on its own card was a shaky click, and leaves the card picked up."""
        target = ui.controls.get(ui.hovered or "")
        if target and target.key.startswith(("insert", "replace")):
            ui.focus = None
            if target.usable and target.action:
                target.action()
        elif not (target and target.box.collidepoint(start)):
            self.held = None
