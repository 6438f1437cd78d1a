"""The lake: its seven cards, the boat, and the ghost boats of a move."""

from functools import partial

from game.engine import Step
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import RAMP, LessonsRules, flip_targets
from game.engine.lessons.state import LessonsState, Phase
from game.engine.lessons.words import fish_words
from game.scenes.lessons.board import family, lake_card
from game.scenes.lessons.board.animations import Animations
from game.scenes.lessons.board.layout import LAKE_CARD, Layout
from game.scenes.match.board import Offer
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art, icon, vector
from game.ui.render.pen import Sheet
from game.ui.render.shapes import badge, glow, halo, tag
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, DEEP, GOLD, INK, RED
from game.ui.timeline import arc

_DOT = f'<circle cx="8" cy="8" r="6" fill="{CREAM}" stroke="{BARK}" stroke-width="2.5"/>'
_WAKE = (
    '<ellipse cx="140" cy="16" rx="136" ry="13" fill="none" stroke="#FFFFFF" stroke-width="2.5"/>'
)


@cached
def ghost(distance: int, hot: bool) -> Sprite:
    """A boat that shows how far a move goes, and which way."""
    hull = art("boat-ghost-hover" if hot else "boat-ghost", 214)
    sheet = Sheet(hull.w, hull.h, pad=22)
    if hot:
        sheet.put(halo(hull), (0, 0), "topleft")
    sheet.put(hull, (0, 0), "topleft")
    ink, way = INK if hot else CREAM, 1 if distance > 0 else -1
    number = text(str(abs(distance)), 32, ink, outline=0 if hot else 2, rim=DEEP, fixed=True)
    sheet.put(number, (112 - 15 * way, 64))
    sheet.put(icon("right" if way > 0 else "left", 28, ink), (112 + 15 * way, 64))
    return sheet.sprite()


class Lake:
    def __init__(self, rules: LessonsRules, motion: Animations) -> None:
        self._rules, self._motion = rules, motion
        self.marked: list[int] = []
        """The cards shown as about to flip."""

    def draw(
        self,
        ui: Ui,
        layout: Layout,
        state: LessonsState,
        offer: Offer,
        *,
        resting: bool,
        memory: bool,
        preview: bool,
    ) -> None:
        rules = self._rules
        moves = rules.legal(state) if resting and state.phase is Phase.MOVE else []
        aimed = next((s for s in moves if str(s) == ui.attention and s in offer.steps), None)
        self.marked = rules.flips_after_move(state, aimed.n) if aimed and preview else []
        if not resting and state.card is not None and not self._motion.pops:
            self.marked = flip_targets(state.boat, rules.live_effect(state).flip or ())
        if rules.options.boat_ramp:
            ramp = tag("Ramp", 22, DEEP, CREAM, picture="ramp", rim=CREAM)
            ui.put(ramp, (layout.x(RAMP) - 170, layout.cards_top - 6))
        for step in moves:
            self._draw_move(ui, layout, state, step, offer)
        self._draw_boat(ui, layout, state, Step("move", n=state.boat) in moves, aimed)
        idle = rules.goal_report(state).idle
        for position in range(1, LAKE_SIZE + 1):
            self._draw_card(ui, layout, state, position, memory, position in idle)
            if Step("move", n=position) not in moves:
                self._explain(ui, layout, state, position, memory, position in idle, bool(moves))

    def _draw_move(
        self, ui: Ui, layout: Layout, state: LessonsState, step: Step, offer: Offer
    ) -> None:
        why_not = None if step in offer.steps else offer.why_not
        box = layout.mooring(step.n)
        look = ui.add(
            Control(
                str(step),
                box,
                partial(offer.take, step),
                why_not,
                keys=(str(step.n),),
                primary=True,
            )
        )
        if step.n != state.boat:
            at = box.centerx, layout.cards_top - 62 + 2 * ui.wave(2.4, step.n / 5)
            shown = ui.glide(f"ghost {step.n}", 1, 0.15, start=0)
            ui.put(ghost(step.n - state.boat, False), at, alpha=shown * (1 - look.lift))
            ui.put(ghost(step.n - state.boat, True), at, alpha=look.lift)
            if abs(step.n - state.boat) not in (self._rules.live_effect(state).move or ()):
                edge = tag("Stops at the edge", 22, DEEP, CREAM, rim=CREAM)
                ui.put(edge, (box.centerx, box.top - 6), alpha=shown)

    def _draw_boat(
        self, ui: Ui, layout: Layout, state: LessonsState, may_stay: bool, aimed: Step | None
    ) -> None:
        motion = self._motion
        x, water = (
            layout.x(state.boat if motion.boat is None else motion.boat),
            layout.cards_top - 32,
        )
        ui.put(vector(_WAKE, 280, 32), (x, water), alpha=0.45)
        boat, y = (
            family.boat(self._rules.member.id, motion.facing_left),
            water - 78 + 3 * ui.wave(2.4),
        )
        staying = aimed is not None and aimed.n == state.boat
        if staying:
            ui.put(halo(boat), (x, y))
        ui.put(boat, (x, y))
        if may_stay:
            ui.put(tag("Stay", 26, GOLD if staying else CREAM), (x + 10, water - 22))
        if aimed and not staying:
            way = 1 if aimed.n > state.boat else -1
            start, end = (x + way * 110, water - 104), (layout.x(aimed.n), water - 84)
            dots = max(3, round(abs(end[0] - start[0]) / 22))
            for n in range(dots + 1):
                ui.put(vector(_DOT, 16, 16), arc(start, end, n / dots, min(44, dots * 3)))

    def _draw_card(
        self, ui: Ui, layout: Layout, state: LessonsState, position: int, memory: bool, idle: bool
    ) -> None:
        box, card = layout.card(position), state.lake[position - 1]
        turning = self._motion.flipping.get(position, 0)
        up = (position in state.face_up) != (turning > 0.5)
        if card and up:
            side = lake_card.face(self._rules.fish[card])
        elif card and memory and position not in self._motion.fresh:
            side = lake_card.remembered(self._rules.fish[card])
        else:
            side = lake_card.back()
        mark = ui.glide(
            f"mark {position}", position in self.marked and not self._motion.flipping, 0.15
        )
        ui.put(glow(LAKE_CARD[0] - 4, LAKE_CARD[1] - 4), box.center, alpha=mark)
        ui.put(
            side,
            (box.centerx, box.centery - 56 * turning * (1 - turning)),
            squeeze=abs(1 - 2 * turning),
        )
        ui.put(badge(str(position), 36, DEEP, CREAM), (box.left + 12, box.top + 12))
        ui.put(tag("Flip", 25, GOLD, picture="flip"), box.midtop, alpha=mark)
        if warning := ui.glide(f"idle {position}", idle and not turning, 0.24):
            note = tag("Not in goal", 22, RED, CREAM, picture="badge-warning", rim=CREAM)
            ui.put(note, (box.centerx, box.bottom - 16), zoom=warning)

    def _explain(
        self,
        ui: Ui,
        layout: Layout,
        state: LessonsState,
        position: int,
        memory: bool,
        idle: bool,
        moving: bool,
    ) -> None:
        card, up = state.lake[position - 1], position in state.face_up
        control = Control(
            f"lake {position}",
            layout.card(position),
            tip=f"Card {position} is face down.",
            tabs=False,
        )
        if card and (up or memory):
            fish = self._rules.fish[card]
            control.tip = (
                f"Card {position} is face {'up' if up else 'down'}. It has {fish_words(fish)}."
            )
            control.picture = partial(sized, 1.4, lake_card.face, fish)
        if idle:
            control.tip += " None of that is in the goal, so it must be turned down."
        if moving:
            control.why_not = f"This move cannot end here. {control.tip}"
            control.keys = (str(position),)
        ui.add(control)
