"""Setting up a game of Hooked."""

from functools import partial

from pygame import FRect

from game.engine.hooked.limits import PLAYERS, QUICK_BOX, STACKS
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import LAKE, water_of
from game.i18n import N_, _, ngettext
from game.scenes.anglers.bench import Bench
from game.scenes.hooked.begin import begin, begin_cup
from game.scenes.hooked.board.layout import scenery
from game.scenes.hooked.waters import Waters, cup_words, name_of, sets_by_water
from game.scenes.menus.lineup import Lineup
from game.scenes.menus.seat_card import SeatWords, draw_seats
from game.scenes.menus.setup import Setup
from game.scenes.shell.context import Context
from game.storage.hooked.settings import HookedSettings
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Line, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import button, choices
from game.ui.widgets.switches import switch

_WORDS = Line(26, BROWN, (0, 22), body=True)
_SEATS, _ACROSS, _GAP = Band(56, 258, 278), 3, 22
_OPTIONS, _AROUND_STACKS = Band(630, 88), 14
_SEAT_WORDS = SeatWords(
    first=N_("Youngest"),
    levels={
        "novice": N_("The computer keeps every fish and never spends a token."),
        "regular": N_("The computer follows sensible rules of thumb."),
        "expert": N_("The computer plays for the best chance of winning."),
    },
)


class HookedSetup(Setup):
    game = "hooked"

    def __init__(self, ctx: Context) -> None:
        self.own = ctx.store.of(HookedSettings)
        self.lineup = Lineup(ctx.library.anglers, self.own.seats, self.own.youngest, PLAYERS)
        super().__init__(ctx, Bench(ctx, self.lineup.pick))

    def resume(self) -> None:
        super().resume()
        self.lineup.refresh()
        assert isinstance(self.game_set, HookedSet)
        self.ambience = LAKE if self.own.cup else water_of(self.game_set)

    def remember(self) -> None:
        youngest = self.lineup.places.index(self.lineup.starter)
        self.ctx.change(self.own, seats=self.lineup.seats(), youngest=youngest)

    def start(self) -> None:
        self.lineup.enrol()
        self.remember()
        settings, game_set = self.own, self.game_set
        assert isinstance(game_set, HookedSet)
        first, seats = settings.youngest, settings.seats
        seats = seats[first:] + seats[:first]
        if settings.cup:
            begin_cup(self.ctx, settings.cup, seats, settings.stacks)
        else:
            game_set = game_set.quick() if settings.quick else game_set
            begin(self.ctx, game_set, seats, settings.stacks)

    def draw_set_button(self, ui: Ui, box: FRect) -> None:
        bundled = self.choice.key == sets_by_water()[self.ambience].key
        name, picture = (
            name_of(self.ambience) if bundled else self.choice.name,
            f"water-{self.ambience}",
        )
        if self.own.cup:
            name, picture = cup_words(self.own.cup), "medal-gold"
        note = _("Choose a water, a Cup or a set")
        button(ui, "set", box, name, partial(self.ctx.open, Waters), picture=picture, note=note)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ui.show_scenery(scenery(ui, self.ambience))
        lineup = self.lineup
        box = self.bench.draw(ui, box, lineup.chosen(), lineup.why_not_pick)
        words = _("Who is fishing? Pick an angler above, or type a name. The youngest starts.")
        _WORDS.put(ui, box.midtop, words, box.w)
        ui.ask(words)
        cells = [_SEATS.cell(box, n, _ACROSS, _GAP) for n in range(PLAYERS.high)]
        draw_seats(ui, cells, lineup, _SEAT_WORDS, aids=True)
        self._draw_options(ui, _OPTIONS.of(box))
        self.draw_footer(ui, box)

    def _draw_options(self, ui: Ui, box: FRect) -> None:
        ctx, own = self.ctx, self.own
        stacks, quick, auto = row(box, [1, 1, 1], _GAP)
        piles = [(n, ngettext("{count} stack", "{count} stacks", n)) for n in STACKS.values()]
        cell = stacks.inflate(0, -_AROUND_STACKS)
        choices(ui, "stacks", cell, piles, own.stacks, ctx.setter("stacks", own))
        note = ngettext(
            "Catch boxes of {count} slot at most", "Catch boxes of {count} slots at most", QUICK_BOX
        )
        if not own.cup:
            switch(ui, "quick", quick, _("Quick game"), own.quick, ctx.toggle("quick", own), note)
        toggle, note = ctx.toggle("auto_spin", own), _("Stops for every real choice")
        switch(ui, "auto-spin", auto, _("Auto-spin"), own.auto_spin, toggle, note)
