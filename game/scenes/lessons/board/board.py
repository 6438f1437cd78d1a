"""The Fishing Lessons board."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine import Moment, Step
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import LessonsState, Phase
from game.engine.lessons.words import member_name
from game.i18n import sentences
from game.scenes.common.context import Context
from game.scenes.common.life import draw_birds, draw_passing_fish, draw_ripples
from game.scenes.lessons.board import family, lake_card, lesson_card, prompt
from game.scenes.lessons.board.animations import Animations
from game.scenes.lessons.board.boats import ghost
from game.scenes.lessons.board.goal_panel import draw_goal, warm_chips
from game.scenes.lessons.board.lake import Lake
from game.scenes.lessons.board.layout import Layout, layout_for
from game.scenes.lessons.board.piles import draw_piles
from game.scenes.lessons.board.row_and_hand import RowAndHand
from game.scenes.match.board import Board, Offer
from game.scenes.match.prompt import RESULTS_ROOM, prompt_panel
from game.storage.lessons.settings import LessonsSettings
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.timeline import Script

_PROMPT_PORTRAIT = 78
_PASSING = ("dace", "loach")
"""Species that are on no card of the house set, so that they tell nothing about the deal."""
_WARMED_GHOSTS = (-3, -2, -1, 1, 2, 3)


class LessonsBoard(Board[LessonsState]):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        assert isinstance(game.match.rules, LessonsRules)
        self.rules = rules = game.match.rules
        super().__init__(ctx, game)
        self.settings = ctx.store.of(LessonsSettings)
        self.animations = Animations(
            rules, self.timeline, self._layout, partial(setattr, self, "shown"), ctx.sound
        )
        self.lake, self.cards = Lake(rules, self.animations), RowAndHand(rules, self.animations)

    @property
    def names(self) -> list[str]:
        return [member_name(self.rules)]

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
        return self.animations.perform(self.shown, moment)

    def warm(self, ui: Ui) -> Iterator[object]:
        """Every card of the set, so that rendering tells nothing about the deal."""
        yield family.boat(self.rules.member.id, True), lesson_card.back()
        yield from warm_chips(self._layout().goal, self.rules.member.goal)
        for distance in _WARMED_GHOSTS:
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
        if not rules.options.night_fishing:
            draw_birds(ui, layout.flyway)
        draw_ripples(ui, layout.open_water)
        draw_passing_fish(ui, layout.shallows, _PASSING)
        # A puzzle starts from a lake that is known, and the tutorial speaks of seen cards.
        aided = self.game.info.mode in ("puzzle", "tutorial")
        memory, preview = aided or settings.remembered_cards, settings.flip_preview
        draw_piles(ui, layout, rules, state, self.animations.flyers)
        self.cards.draw(ui, layout, state, offer, resting)
        self.lake.draw(ui, layout, state, offer, resting=resting, memory=memory, preview=preview)
        draw_goal(ui, layout.goal, rules, state, self.animations.checking, self.animations.pops)

    def draw_above(self, ui: Ui) -> None:
        for splash in self.animations.splashes:
            splash.draw(ui)
        for jumper in self.animations.jumpers:
            jumper.draw(ui)
        for flyer in self.animations.flyers.values():
            flyer.draw(ui)
        self.cards.draw_dragged(ui)

    def draw_prompt(self, ui: Ui, offer: Offer) -> None:
        picture = family.portrait(self.rules.member.id, _PROMPT_PORTRAIT)
        ended = self.game.match.is_over and not self.timeline.busy
        heading, note, aside = (
            prompt.ending(self.rules, self.shown) if ended else self._asking(offer)
        )
        box, reserved = self._layout().prompt, RESULTS_ROOM if ended else 0
        prompt_panel(ui, box, picture, heading, sentences(note, aside), reserved, spoken=False)
        ui.ask(heading, note)

    def _asking(self, offer: Offer) -> prompt.Prompt:
        rules, state = self.rules, self.shown
        if state.card is not None:
            to_row = bool(offer.steps) and state.phase is Phase.MOVE
            return prompt.running(rules, state, to_row=to_row, marked=bool(self.lake.marked))
        if not offer.steps:
            return prompt.watching(rules, self.news)
        if self.cards.held:
            return prompt.placing(rules, state, self.cards.held)
        return prompt.choosing(rules, state, puzzle=self.game.info.mode == "puzzle")
