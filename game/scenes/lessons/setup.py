"""Setting up a game of Fishing Lessons."""

from pygame import FRect

from game.engine.lessons.dealer import LAKE_NUMBERS, possible_goals
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import DIFFICULTIES, LessonsOptions
from game.engine.lessons.words import checked_sentence, difficulty_name
from game.i18n import N_, _
from game.scenes.anglers.solo import SoloBench, solo_seats
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board.layout import scenery
from game.scenes.lessons.board.sceneries import SCENERIES, scenery_of
from game.scenes.lessons.family_cards import FamilyCards
from game.scenes.lessons.waters import draw_water_button
from game.scenes.menus.setup import Setup
from game.scenes.shell.context import Context
from game.storage.lessons.settings import LessonsSettings
from game.ui.input.control_canvas import Ui
from game.ui.input.editing import Entry
from game.ui.render.places import Band, Block, Line, row
from game.ui.theme import BROWN, RED, TEAL
from game.ui.widgets.buttons import choices
from game.ui.widgets.field import field
from game.ui.widgets.switches import switch

_LONGEST_NUMBER = 20
_OPTIONS, _OPTION_SHARES, _OPTION_GAP = Band(504, 240), (1.25, 1.15, 0.8), 36
_HEADING = Line(32, TEAL, (0, 20), "left")
_LEVELS, _SWITCHES, _NUMBER = Band(56, 74), Band(50, 86, 92), Band(56, 70)
_NOTE = Block(24, BROWN, (0, 146), "topleft", 96)
CHALLENGES = (
    ("night_fishing", N_("Night Fishing"), N_("Replace two lessons at most")),
    ("boat_ramp", N_("Boat Ramp"), N_("Start and finish at the left edge")),
)


def read_lake_number(typed: str) -> int | None:
    """None for an empty field. Raises `ValueError` with a message for the player."""
    digits = "".join(
        c for c in typed.lower().removeprefix("lake") if c not in ",.'#_" and not c.isspace()
    )
    if not typed.strip():
        return None
    if not digits.isdecimal() or not 1 <= int(digits) <= LAKE_NUMBERS:
        raise ValueError(_("A lake number is a whole number from 1 to {last}.", last=LAKE_NUMBERS))
    return int(digits)


class LessonsSetup(Setup):
    game = "lessons"
    bench: SoloBench

    def __init__(self, ctx: Context) -> None:
        self.own = ctx.store.of(LessonsSettings)
        self._lake = Entry("", _LONGEST_NUMBER)
        super().__init__(ctx, SoloBench(ctx))

    def resume(self) -> None:
        super().resume()
        assert isinstance(self.game_set, LessonsSet)
        self._set, own = self.game_set, self.own
        self.cards = FamilyCards(self._set.family, own.family, self.ctx.setter("family", own))
        self.ambience = SCENERIES[scenery_of(self._set)].ambience

    def _rules(self) -> LessonsRules:
        own = self.own
        options = LessonsOptions(
            self.cards.member.id, own.difficulty, own.night_fishing, own.boat_ramp
        )
        return LessonsRules(self._set, options)

    def start(self) -> None:
        begin(self.ctx, self._rules(), solo_seats(self.ctx), read_lake_number(self._lake.value))

    def draw_set_button(self, ui: Ui, box: FRect) -> None:
        draw_water_button(ui, self.ctx, box, self.choice)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx, own = self.ctx, self.own
        ui.show_scenery(scenery(ui, scenery_of(self._set)))
        box = self.bench.draw_on(ui, box)
        self.cards.draw(ui, box, ctx.sound)
        levels, challenges, lake = columns = row(_OPTIONS.of(box), _OPTION_SHARES, _OPTION_GAP)
        headings = _("Difficulty"), _("Challenges"), _("Lake number")
        for column, heading in zip(columns, headings, strict=True):
            _HEADING.put(ui, column.topleft, heading, column.w)
        names = [(level, difficulty_name(level)) for level in DIFFICULTIES]
        choose = ctx.setter("difficulty", own)
        choices(ui, "difficulty", _LEVELS.of(levels), names, own.difficulty, choose)
        _NOTE.put(ui, levels.topleft, checked_sentence(own.difficulty), levels.w)
        for n, (name, title, note) in enumerate(CHALLENGES):
            cell, toggle = _SWITCHES.of(challenges, n), ctx.toggle(name, own)
            switch(ui, name, cell, _(title), getattr(own, name), toggle, _(note))
        self.draw_footer(ui, box, self._draw_lake_number(ui, lake))

    def _draw_lake_number(self, ui: Ui, box: FRect) -> str | None:
        problem = warning = None
        try:
            number = read_lake_number(self._lake.value)
            if number and not possible_goals(self._rules(), number):
                warning = _("The cards of that lake do not lie as this goal needs.")
        except ValueError as error:
            problem = str(error)
        field(ui, "lake number", _NUMBER.of(box), _("Lake number"), self._lake, _("Any lake"))
        note = problem or warning or _("Type a friend's number to get the same deal.")
        _NOTE.put(ui, box.topleft, note, box.w, colour=RED if problem or warning else BROWN)
        return problem
