"""The frame that every setup shares: its own part above, and the water, More and Start below."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.engine.rules import GameSet
from game.i18n import _, ngettext, notes
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.game_scenes import title_of
from game.scenes.workshop.waters import water_button
from game.ui.layout import Button, Column, Element, Sized


class Setup(Dialog):
    """A subclass gives `content` and `start`, and whichever of the other hooks it needs."""

    overlay = False
    width = 1640
    game: str
    game_set: GameSet

    def __init__(self, ctx: Context, heading: str = "", topic: str = "setup") -> None:
        super().__init__(ctx, heading or title_of(self.game))
        self.help_topic = f"{self.game}/{topic}"
        self._survey = None if ctx.roster.surveyed else ctx.library.logbook()
        self.resume()

    @abstractmethod
    def start(self) -> None: ...

    def small_options(self) -> Sequence[Element]:
        """What lies behind More."""
        return ()

    def unusual(self) -> Sequence[str | None]:
        """The names of the small options that are in force, which More shows."""
        return ()

    def minutes(self) -> float | None:
        """About how long the game will take."""
        return None

    def why_not(self) -> str | None:
        """Why the game cannot start."""
        return None

    def water(self) -> Element | None:
        return water_button(self.ctx, self.game)

    def resume(self) -> None:
        self.game_set = self.ctx.chosen_set(self.game).set

    @property
    def waiting(self) -> bool:
        """The names in the folder's records are still being looked for."""
        return self._survey is not None

    def update(self, dt: float) -> None:
        if self._survey and self._survey.done():
            self.ctx.library.adopt(self._survey.result())
            self._survey = None

    def buttons(self) -> Sequence[Element]:
        more = None
        if self.small_options():
            show = partial(self.ctx.open, partial(More, setup=self))
            more = Button("more", _("More"), show, picture="settings", note=notes(*self.unusual()))
        start = Button(
            "start",
            _("Start"),
            self._start,
            picture="play",
            style="gold",
            size=46,
            note=_about(self.minutes()),
            primary=True,
            why_not=self.why_not(),
        )
        return [each for each in (self.water(), more, Sized(start, 440)) if each]

    def _start(self) -> None:
        self.resume()  # The set's file may have been edited meanwhile.
        self.start()


def _about(minutes: float | None) -> str:
    if minutes is None:
        return ""
    count = max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return ngettext("About {count} minute", "About {count} minutes", count)


class More(Dialog):
    help_topic = "general/more"

    def __init__(self, ctx: Context, setup: Setup) -> None:
        super().__init__(ctx, _("More"))
        self._setup = setup

    def content(self) -> Element:
        return Column(*self._setup.small_options(), gap=22)
