"""A game's board, apart from who is playing on it: play, tutorials and replays share it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple

from pygame import FRect

from game.engine import Match, Moment, Step
from game.engine.games import GameSet
from game.engine.rules import S
from game.scenes.context import Context
from game.storage.records import SavedGame
from game.ui.frame import Ui
from game.ui.scene import Scene
from game.ui.shapes import panel
from game.ui.sprites import Sprite
from game.ui.text import text
from game.ui.theme import BROWN
from game.ui.timeline import Script, Timeline


class Offer(NamedTuple):
    """The steps that the person at the mouse may take now."""

    steps: Sequence[Step] = ()
    take: Callable[[Step], object] = lambda _: None
    why_not: str | None = None
    """When something other than the rules holds steps back, what that is."""


class Table(ABC, Generic[S]):
    def __init__(self, ctx: Context, game: SavedGame) -> None:
        self.ctx = ctx
        self.game = game
        self.timeline = Timeline()
        self.shown: S = game.match.state
        """The state on the screen. It trails the match's while events are animated."""

    def jump(self, state: S) -> None:
        """Show a state at once."""
        self.timeline.finish()
        self.shown = state

    def animate(self, moments: Sequence[Moment[S]], end: S) -> None:
        self.timeline.add(self._script(moments, end))

    def _script(self, moments: Sequence[Moment[S]], end: S) -> Script:
        for moment in moments:
            yield from self.perform(moment)
            self.shown = moment.state
        self.shown = end

    def update(self, dt: float) -> None:
        self.ctx.stage.run(self.timeline, dt)

    def cancel(self) -> bool:
        """Drop a half-made choice, if there is one."""
        return False

    @property
    @abstractmethod
    def names(self) -> list[str]:
        """The players, as the history calls them."""

    @abstractmethod
    def perform(self, moment: Moment[S]) -> Script:
        """Animate one event, from `shown` to the moment's state."""

    @abstractmethod
    def draw(self, ui: Ui, offer: Offer) -> None: ...

    @abstractmethod
    def draw_prompt(self, ui: Ui, offer: Offer) -> None: ...

    @abstractmethod
    def draw_above(self, ui: Ui) -> None:
        """What is in the air, over the prompt too."""

    @abstractmethod
    def area(self, ui: Ui, name: str) -> FRect:
        """A named part of the board. Every table has a `prompt`, a `caption` and `tools`."""

    @abstractmethod
    def next_click(self, step: Step) -> str:
        """The key of the control that takes a step, or comes closer to taking it."""

    @abstractmethod
    def warm(self, ui: Ui) -> Iterator[object]: ...


class Board(Scene, Generic[S]):
    """A scene that shows a table."""

    def __init__(self, ctx: Context, table: Table[S]) -> None:
        self.ctx, self.table, self.game = ctx, table, table.game
        self.match: Match[S] = table.game.match
        self.game_set: GameSet = self.match.rules.set

    @property
    def busy(self) -> bool:
        return self.table.timeline.busy

    def hurry(self) -> None:
        self.table.timeline.hurry()

    def warm(self, ui: Ui) -> Iterator[object]:
        return self.table.warm(ui)


def prompt_panel(
    ui: Ui, box: FRect, picture: Sprite, heading: str, note: str, reserved: float = 0
) -> None:
    """Whose turn it is and what to do. `reserved` is the width left for buttons."""
    ui.put(panel(box.w, box.h), box.center)
    left = ui.put(picture, (box.x + 20, box.centery - 3), "left").right + 14
    room, middle = box.right - 24 - reserved - left, box.centery - 3
    size, apart = (38, 21) if box.h > 110 else (33, 16)
    ui.put(text(heading, size, width=room), (left, middle - apart * bool(note) + 1), "left")
    ui.put(text(note, 24, BROWN, body=True, width=room), (left, middle + apart + 2), "left")
