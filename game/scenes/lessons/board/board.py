"""The Fishing Lessons board."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine import Moment, Step
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.lessons.words import effect_words, lesson_name, shortfalls
from game.engine.words import label
from game.i18n import and_list
from game.scenes.common.context import Context
from game.scenes.lessons.board import family, lake_card, lesson_card
from game.scenes.lessons.board.animations import Animations
from game.scenes.lessons.board.goal_panel import draw_goal, warm_chips
from game.scenes.lessons.board.lake import Lake, ghost
from game.scenes.lessons.board.layout import Layout, layout_for
from game.scenes.lessons.board.row_and_hand import RowAndHand
from game.scenes.match.board import Board, Offer
from game.scenes.match.prompt import prompt_panel
from game.storage.lessons.settings import LessonsSettings
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.timeline import Script


class LessonsBoard(Board[LessonsState]):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        assert isinstance(game.match.rules, LessonsRules)
        self.rules = rules = game.match.rules
        super().__init__(ctx, game)
        self.settings = ctx.store.of(LessonsSettings)
        self.motion = Animations(
            rules, self.timeline, self._layout, partial(setattr, self, "shown"), ctx.sound
        )
        self.lake, self.cards = Lake(rules, self.motion), RowAndHand(rules, self.motion)

    @property
    def names(self) -> list[str]:
        return [label(self.rules.member.name, self.rules.member.id)]

    def _layout(self) -> Layout:
        return layout_for(self.ctx.stage.ui.w, self.ctx.stage.ui.h)

    def area(self, ui: Ui, name: str) -> FRect:
        return self._layout().area(name)

    def next_click(self, step: Step) -> str:
        if step.verb == "move":
            return str(step)
        return f"{step.verb} {step.n}" if self.cards.held == step.id else f"hand {step.id}"

    def cancel(self) -> bool:
        held, self.cards.held = self.cards.held, None
        return held is not None

    def perform(self, moment: Moment[LessonsState]) -> Script:
        return self.motion.perform(self.shown, moment)

    def warm(self, ui: Ui) -> Iterator[object]:
        """Every card of the set, so that rendering tells nothing about the deal."""
        yield family.boat(self.rules.member.id, True), lesson_card.back()
        yield from warm_chips(self._layout().goal, self.rules.member.goal)
        for distance in (-3, -2, -1, 1, 2, 3):
            yield ghost(distance, False), ghost(distance, True)
        for fish in self.rules.fish.values():
            yield lake_card.face(fish)
            yield lake_card.remembered(fish)
        for lesson in self.rules.lessons.values():
            yield lesson_card.card(lesson)
            for live in range(len(lesson.effects)):
                yield lesson_card.card(lesson, live)

    def draw(self, ui: Ui, offer: Offer) -> None:
        layout, state, rules, settings = self._layout(), self.shown, self.rules, self.settings
        resting = not self.timeline.busy
        ui.show_scenery(layout.scenery(rules.options.night_fishing, rules.options.boat_ramp))
        # A puzzle starts from a lake that is known, and the tutorial speaks of seen cards.
        aided = self.game.info.mode in ("puzzle", "tutorial")
        memory, preview = aided or settings.remembered_cards, settings.flip_preview
        self.cards.draw(ui, layout, state, offer, resting)
        self.lake.draw(ui, layout, state, offer, resting=resting, memory=memory, preview=preview)
        draw_goal(ui, layout.goal, rules, state, self.motion.checking, self.motion.pops)

    def draw_above(self, ui: Ui) -> None:
        for flyer in self.motion.flyers.values():
            flyer.draw(ui)
        self.cards.draw_dragged(ui)

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        picture = family.portrait(self.rules.member.id, 78)
        ended = self.game.match.is_over and not self.timeline.busy
        heading, note = self._ending() if ended else self._asking(offer)
        prompt_panel(ui, self._layout().prompt, picture, heading, note, 280 * ended)

    def _ending(self) -> tuple[str, str]:
        if self.shown.result == "won":
            return f"{self.names[0]} has met the goal!", f"Won on turn {self.shown.turn}."
        reasons = and_list(shortfalls(self.rules.goal_report(self.shown)))
        return "The goal was not met.", f"{reasons[:1].upper()}{reasons[1:]}."

    def _asking(self, offer: Offer) -> tuple[str, str]:
        rules, state, who = self.rules, self.shown, self.names[0]
        if state.card is not None:
            name, effect = (
                lesson_name(rules, state.row[state.card]),
                effect_words(rules.live_effect(state)),
            )
            if offer.steps and state.phase is Phase.MOVE:
                return (
                    f"{name}: pick a boat to row to.",
                    effect + " Marked cards will flip." * bool(self.lake.marked),
                )
            return f"{name} is running.", effect
        if not offer.steps:
            return f"{who} is fishing.", self.news
        if held := self.cards.held:
            if not state.row:
                return f"Put {lesson_name(rules, held)} in the row.", "Click the row. Esc cancels."
            replace = ", or a lesson to replace it" * (rules.replacements_left(state) != 0)
            return (
                f"Where does {lesson_name(rules, held)} go?",
                f"Pick a gap to insert it{replace}. Esc cancels.",
            )
        note = "Click it or drag it to the row. Then the whole row runs, from the left."
        if self.game.info.mode == "puzzle":
            return (
                f"{who}, win this turn: choose a lesson.",
                "Exactly one placement can meet the goal.",
            )
        return (
            f"{who}, choose {'your last' if state.turn == TURNS else 'a'} lesson from your hand.",
            note,
        )
