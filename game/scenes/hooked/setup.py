"""Setting up a game of Hooked."""

from collections.abc import Sequence
from functools import partial

from game.engine.hooked.limits import QUICK_BOX
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import water_of
from game.i18n import _, ngettext
from game.scenes.hooked.begin import begin
from game.scenes.hooked.table_setup import HookedTable
from game.scenes.hooked.waters import sets_by_water
from game.storage.info import Seat
from game.ui.layout import Align, Button, Column, Element, Row, Switch


class HookedSetup(HookedTable):
    game_set: HookedSet

    def resume(self) -> None:
        super().resume()
        self.ambience = water_of(self.game_set)

    @property
    def _played(self) -> HookedSet:
        return self.game_set.quick() if self.own.quick else self.game_set

    def begin(self, seats: Sequence[Seat]) -> None:
        begin(self.ctx, self._played, seats, self.own.stacks, clear_water=self.own.clear_water)

    def content(self) -> Element:
        return Column(
            self.invitation(),
            self.seats(),
            Row(self.clear_water(), self.pond(), gap=28, justify="centre"),
            gap=28,
        )

    def pond(self) -> Element | None:
        """Suggested while a small child has a seat."""
        pond, places = sets_by_water()["pond"], range(len(self.lineup.seats))
        if self.own.set == pond.key or not any(map(self.lineup.has_child, places)):
            return None
        words, note = _("Fish the farm pond"), _("Kind and quick, for a small child")
        choose = partial(self._choose, pond.key)
        return Align(Button("pond", words, choose, picture="water-pond", style="teal", note=note))

    def _choose(self, key: str) -> None:
        self.ctx.change(self.own, set=key)
        self.resume()

    def small_options(self) -> Sequence[Element]:
        note = ngettext(
            "Catch boxes of {count} slot at most", "Catch boxes of {count} slots at most", QUICK_BOX
        )
        toggle = self.ctx.toggle("quick", self.own)
        quick = Switch("quick", _("Quick game"), self.own.quick, toggle, note)
        return [quick, *super().small_options()]

    def unusual(self) -> Sequence[str | None]:
        return [_("Quick game") if self.own.quick else None, *super().unusual()]

    def minutes(self) -> float:
        return self.minutes_on(self._played)
