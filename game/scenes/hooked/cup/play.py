"""Playing one game of a Cup."""

from game.i18n import _
from game.scenes.hooked.cup.results import CupResults
from game.scenes.hooked.cup.standings import standings
from game.scenes.hooked.cup.tally import Tally
from game.scenes.hooked.play import HookedPlay
from game.storage.hooked.cup import Cup
from game.ui.layout import Element, Tag
from game.ui.scene import Scene


class CupPlay(HookedPlay):
    _celebrated = False

    def undo_refusal(self) -> str | None:
        if self.match.is_over:
            return _("This game has been added to the Cup.")
        return super().undo_refusal()

    def progress(self) -> Element | None:
        return None if self.match.is_over else standings(Tally(self.ctx, self.game))

    def status(self) -> Element:
        series = Cup.held_by(self.game).series
        words = _("{number} of {total}", number=len(series.earlier) + 1, total=len(series.stages))
        return Tag(words, picture="cup")

    def results(self) -> Scene:
        return CupResults(self.ctx, self.game, self._celebrated, self._note_ceremony)

    def _note_ceremony(self) -> None:
        self._celebrated = True
