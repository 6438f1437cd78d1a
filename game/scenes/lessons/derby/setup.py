"""Setting up a Derby."""

from functools import partial

from pygame import FRect

from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.limits import DERBY
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsOptions
from game.engine.lessons.words import checked_sentence, difficulty_name, member_name
from game.i18n import N_, _
from game.scenes.anglers.bench import Bench
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board.family import face_of
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.board.layout import scenery
from game.scenes.lessons.board.sceneries import SCENERIES, scenery_of
from game.scenes.lessons.derby.tutorial import tutorial
from game.scenes.lessons.setup import CHALLENGES
from game.scenes.lessons.waters import draw_water_button
from game.scenes.menus.lineup import Lineup
from game.scenes.menus.seat_card import SeatWords, draw_seats
from game.scenes.menus.setup import Setup
from game.scenes.shell.context import Context
from game.storage.lessons.settings import LessonsSettings
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, Line, row
from game.ui.scene import Scene
from game.ui.theme import BROWN, TEAL
from game.ui.widgets.buttons import button, choices
from game.ui.widgets.switches import switch

_WORDS = Block(26, BROWN, (0, 48), height=90, align="centre")
_BODY, _SHARES, _GAP = Band(112, 600), (2.05, 1), 36
_SEATS = Band(12, 258, 284)
_HEADING = Line(32, TEAL, (0, 26), "left")
_LEVELS, _NOTE = Band(56, 74), Block(24, BROWN, (0, 140), "topleft", 76)
_SWITCHES, _GOAL = Band(232, 86, 94), Band(462, 92)
_SEAT_WORDS = SeatWords(
    first=N_("Starts"),
    levels={
        "novice": N_("The computer thinks of only two placements: a fair rival for a child."),
        "regular": N_("The computer plays its own turn as well as it can."),
        "expert": N_("The computer also weighs what it leaves to the next player."),
    },
)


class DerbySetup(Setup):
    game = "lessons"

    def __init__(self, ctx: Context) -> None:
        self.own = own = ctx.store.of(LessonsSettings)
        seats = own.derby_seats or [angler.seat() for angler in ctx.roster.present[: DERBY.low]]
        self.lineup = Lineup(ctx.library.anglers, seats, own.derby_first, DERBY)
        self._goal = 0
        super().__init__(ctx, Bench(ctx, self.lineup.pick))
        self.heading, self.help_topic = _("The Derby"), "lessons/derby-setup"

    def resume(self) -> None:
        super().resume()
        self.lineup.refresh()
        assert isinstance(self.game_set, LessonsSet)
        self._set = self.game_set
        self._goal %= len(self._set.family)
        self.ambience = SCENERIES[scenery_of(self._set)].ambience

    def remember(self) -> None:
        first = self.lineup.places.index(self.lineup.starter)
        self.ctx.change(self.own, derby_seats=self.lineup.seats(), derby_first=first)

    def tutorial(self) -> Scene:
        return tutorial(self.ctx)

    def start(self) -> None:
        self.lineup.enrol()
        self.remember()
        own = self.own
        seats = own.derby_seats[own.derby_first :] + own.derby_seats[: own.derby_first]
        challenges = own.derby_night_fishing, own.derby_boat_ramp
        family = self._set.family[self._goal].id
        options = LessonsOptions(family, own.derby_difficulty, *challenges, len(seats))
        begin(self.ctx, DerbyRules(self._set, options), seats)

    def draw_set_button(self, ui: Ui, box: FRect) -> None:
        draw_water_button(ui, self.ctx, box, self.choice)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ui.show_scenery(scenery(ui, scenery_of(self._set)))
        box = self.bench.draw(ui, box, self.lineup.chosen(), self.lineup.why_not_pick)
        words = _(
            "Our own variant of Fishing Lessons, for two to four. Everyone fishes the same lake "
            "with their own boat and lessons, and the most fish after six rounds wins."
        )
        _WORDS.put(ui, box.midtop, words, box.w)
        ui.ask(words)
        seats, options = row(_BODY.of(box), _SHARES, _GAP)
        draw_seats(
            ui, [_SEATS.cell(seats, n, 2) for n in range(DERBY.high)], self.lineup, _SEAT_WORDS
        )
        self._draw_options(ui, options)
        self.draw_footer(ui, box)

    def _draw_options(self, ui: Ui, box: FRect) -> None:
        ctx, own = self.ctx, self.own
        _HEADING.put(ui, box.topleft, _("Difficulty"), box.w)
        names = [("easy", difficulty_name("easy")), ("medium", difficulty_name("medium"))]
        choose = ctx.setter("derby_difficulty", own)
        choices(ui, "difficulty", _LEVELS.of(box), names, own.derby_difficulty, choose)
        _NOTE.put(ui, box.topleft, checked_sentence(own.derby_difficulty), box.w)
        for n, (name, title, note) in enumerate(CHALLENGES):
            on, toggle = getattr(own, f"derby_{name}"), ctx.toggle(f"derby_{name}", own)
            switch(ui, name, _SWITCHES.of(box, n), _(title), on, toggle, _(note))
        member, following = self._set.family[self._goal], (self._goal + 1) % len(self._set.family)
        if following != self._goal:
            button(
                ui,
                "first goal",
                _GOAL.of(box),
                _("First goal: {name}", name=member_name(member)),
                partial(setattr, self, "_goal", following),
                picture=f"portrait-{face_of(member)}",
                note=_("Click for another"),
                tip=wish_sentence(member),
                value=wish_sentence(member),
                repeats=True,
            )
