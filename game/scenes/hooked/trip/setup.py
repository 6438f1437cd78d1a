"""Setting up a Trip."""

from collections.abc import Sequence
from concurrent.futures import Future

from msgspec.structs import replace

from game.coach.hooked.trip.marks import trip_options
from game.engine.hooked.limits import CREW, TRIP_LENGTHS
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import water_of
from game.engine.hooked.state import HookedOptions, TripOptions
from game.engine.hooked.trip.rules import TripRules, daylight_for
from game.engine.hooked.trip.words import mark_name
from game.i18n import N_, _, ngettext
from game.scenes.hooked.begin import begin_with
from game.scenes.hooked.table_setup import HookedTable
from game.scenes.hooked.trip.board.crew_box import MEDALS
from game.scenes.hooked.waters import sets_by_water
from game.scenes.menus.lineup import Lineup
from game.scenes.shell.context import Context
from game.storage.anglers.roster import Angler
from game.storage.info import Seat
from game.ui.layout import (
    Card,
    Choices,
    Column,
    Element,
    Label,
    Note,
    Picture,
    Row,
    Share,
    Status,
    Text,
)

LEVELS = {
    "novice": N_("The computer picks anything, and never lets a fish go."),
    "regular": N_("The computer weighs stars against daylight."),
    "expert": N_("The computer also plans its tackle."),
}
_SECONDS_A_DAYLIGHT, _SECONDS_A_MORNING = 4.6, 18


class TripSetup(HookedTable):
    game_set: HookedSet
    levels = LEVELS

    def __init__(self, ctx: Context) -> None:
        self._asked: tuple[HookedSet, int, int] | None = None
        self._estimate: Future[TripOptions] | None = None
        self.options: TripOptions | None = None
        self._starting = False
        super().__init__(ctx, _("The Trip"), "trip-setup")

    def recall(self, ctx: Context) -> Lineup:
        """The first crew is whoever last sat down to Hooked."""
        if self.own.trip_seats:
            return Lineup(ctx.library.anglers, self.own.trip_seats, 0, CREW)
        return Lineup(ctx.library.anglers, self.own.seats, self.own.youngest, CREW)

    def aids_of(self, place: int) -> Angler | None:
        """A Trip has no head starts."""
        angler = super().aids_of(place)
        return replace(angler, head_start=0) if angler else None

    def remember(self) -> None:
        self.ctx.change(self.own, trip_seats=self.lineup.in_turn())

    def resume(self) -> None:
        super().resume()
        self.ambience, self._starting = water_of(self.game_set), False
        self._find_marks()

    @property
    def waiting(self) -> bool:
        return super().waiting or self.options is None

    def _find_marks(self) -> None:
        """Ours are known. Those of a player's own set are estimated in the coach's process."""
        wanted = self.game_set, len(self.lineup.seats), self.own.trip_days
        if wanted == self._asked:
            return
        self._asked, self.options, self._estimate = wanted, None, None
        ours = (water for water, choice in sets_by_water().items() if choice.set == self.game_set)
        if water := next(ours, ""):
            self.options = trip_options(*wanted, water)
        else:
            self._estimate = self.ctx.thinker.submit(trip_options, *wanted)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._find_marks()
        if self._estimate and self._estimate.done():
            self.options, self._estimate = self._estimate.result(), None
            if self._starting:
                self.start()

    def begin(self, seats: Sequence[Seat]) -> None:
        self._starting = self.options is None
        if self.options:
            options = HookedOptions(len(seats), self.own.stacks, trip=self.options)
            begin_with(self.ctx, TripRules(self.game_set, options), seats)

    def content(self) -> Element:
        words = _("Our own game: fish as one crew against the sun, with new tackle each morning.")
        lengths = [(n, ngettext("{count} day", "{count} days", n)) for n in TRIP_LENGTHS]
        days = Choices(
            "days", lengths, self.own.trip_days, self.ctx.setter("trip_days", self.own), 32
        )
        about = Share(Column(Text(words, said=True), self._marks(), gap=6))
        card = Card(Row(Picture("trip-sun", 130), about, days, gap=24))
        return Column(card, self.invitation(), self.seats(), gap=24)

    def _marks(self) -> Element:
        if self.options is None:
            return Row(Picture("icon-star", 56), Note(_("Working out the marks…")))
        marks = (
            Status(
                medal,
                mark_name(n),
                str(stars),
                Row(Picture(medal, 56), Label(str(stars), 32), gap=4, wrap=False),
                mark_name(n),
            )
            for n, (medal, stars) in enumerate(zip(MEDALS, self.options.marks, strict=True), 1)
        )
        return Row(*marks, gap=28)

    def minutes(self) -> float:
        days = self.own.trip_days
        day = _SECONDS_A_MORNING + _SECONDS_A_DAYLIGHT * daylight_for(len(self.lineup.seats), days)
        return self.paced(days * day / 60)
