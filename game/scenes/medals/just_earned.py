"""The medals that a game has just earned, on the corner of its results."""

from game.i18n import _, ngettext
from game.scenes.medals.picture import medal_picture
from game.scenes.pieces.people.seating import everyone, guest
from game.scenes.shell.context import Context
from game.storage.anglers.roster import is_guest
from game.storage.games import KEEPERS
from game.storage.logbook.pages import Logbook, Medal
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.pen import Point
from game.ui.render.places import shift
from game.ui.render.shapes import tag
from game.ui.theme import STRAW

_SIZE, _TAG_SIZE, _TAG_WIDTH, _TAG_AT, _PICTURE_AT = 92, 26, 420, (66, 4), (36, 0)


class NewMedals:
    """They are worked out in the background, like the rest of the logbook."""

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        self._ctx, self._game = ctx, game
        played = not game.info.seats or not all(seat.computer for seat in game.info.seats)
        self._reading = ctx.library.running_logbook() if played else None
        self.earned: list[tuple[str, Medal]] = []
        """Each with its owner's name."""

    @property
    def waiting(self) -> bool:
        return self._reading is not None

    def update(self) -> None:
        if self._reading and self._reading.done():
            self.earned, self._reading = self._find(self._reading.result()), None
            if self.earned:
                self._ctx.sound("medal")

    def _find(self, logbook: Logbook) -> list[tuple[str, Medal]]:
        medals = {medal.id: medal for medal in KEEPERS[self._game.game].medals()}
        players = everyone(logbook.roster)
        return [
            (players.get(owner, guest()).short, medals[id])
            for owner, page in logbook.pages.items()
            if owner in players or is_guest(owner)
            for (_game, id), summary in page.medals.items()
            if summary.origin == self._game.info.id
        ]

    def draw(self, ui: Ui, corner: Point) -> None:
        if not self.earned:
            return
        words = ngettext("{count} new medal", "{count} new medals", len(self.earned))
        if len(self.earned) == 1:
            words = _("New medal: {medal}", medal=self.earned[0][1].name)
        pill = tag(words, _TAG_SIZE, STRAW, width=_TAG_WIDTH)
        box = ui.put(pill, shift(corner, _TAG_AT), "left")
        box.union_ip(ui.put(medal_picture(self.earned[0][1], _SIZE), shift(corner, _PICTURE_AT)))
        lines = (_("{name}: {medal}", name=name, medal=one.name) for name, one in self.earned)
        whose = "\n".join(lines)
        ui.add(Control("new medals", box, tip=whose, label=words, role="status", value=whose))
        ui.ask(words)
