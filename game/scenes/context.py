"""What every scene is given, and what a game registers."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from game.coach.worker import Thinker
from game.engine import TackleBoxError
from game.storage.library import Library, Summary
from game.storage.records import SavedGame
from game.storage.sets import SetChoice, SetShelf
from game.storage.settings import SettingsStore
from game.ui.frame import Comfort, Ui
from game.ui.scene import Scene
from game.ui.scenery import Layer
from game.ui.sprites import Sprite
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.scenes.table import Table
    from game.storage.logbook import Logbook

SPEEDS = {"relaxed": 0.7, "normal": 1, "fast": 2, "instant": math.inf}

Opener = Callable[["Context"], Scene]
LogbookTab = Callable[[Ui, FRect], None]


class Topic(NamedTuple):
    """One illustrated entry in the help."""

    heading: str
    words: str
    picture: Callable[[], Sprite] | None = None


class GameCover(NamedTuple):
    """All that the title screen needs to know about one game."""

    id: str
    title: str
    box: Callable[[], Sprite]
    load: Callable[[], "GameScenes"]
    extras: Sequence[tuple[str, str]] = ()
    """The label and picture of a button for each further way to play."""


@dataclass(frozen=True)
class GameScenes:
    """All that the shared screens need to know about one game."""

    id: str
    title: str
    scenery: Callable[[Ui], tuple[Layer, ...]]
    setup: Opener
    tutorial: Opener
    table: Callable[["Context", SavedGame], "Table[Any]"]
    play: Callable[["Context", SavedGame], Scene]
    demo: Callable[["Context"], SavedGame]
    """A game between computer players."""
    photogenic: Callable[[Any], bool]
    """Whether a state shows the game well enough for the demo's picture."""
    help: Callable[[Any], dict[str, list[Topic]]]
    """From a set, the topics of each section."""
    logbook: Callable[["Logbook"], LogbookTab]
    describe: Callable[[Summary], tuple[str, str, str]]
    """A portrait, a heading and a line for a list of games."""
    extras: Mapping[str, Opener] = field(default_factory=dict)
    """By the label on the cover."""
    review: Callable[["Context", SavedGame], Scene] | None = None


class Context:
    def __init__(self, home: Path, stage: Stage, covers: Sequence[GameCover]) -> None:
        self.home = home
        self.stage = stage
        self.covers = covers
        self.store = SettingsStore(home)
        self.settings = self.store.settings
        self.library = Library(home)
        self.shelf = SetShelf(home)
        self.thinker = Thinker()
        self.running = True
        self.change()

    @cached_property
    def games(self) -> dict[str, GameScenes]:
        return {cover.id: cover.load() for cover in self.covers}

    def change(self, **settings: object) -> None:
        """Change some settings, and remember them."""
        for name, value in settings.items():
            setattr(self.settings, name, value)
        chosen = self.settings
        if chosen.large_text != self.stage.ui.comfort.large_text:
            self.stage.refresh()
        self.stage.ui.comfort = Comfort(
            SPEEDS[chosen.speed], chosen.reduced_motion, chosen.large_text
        )
        if not self.stage.ui.dragging:
            self.store.save()

    def toggle(self, name: str) -> Callable[[], None]:
        return lambda: self.change(**{name: not getattr(self.settings, name)})

    def mark_offered(self, game: str) -> bool:
        """Returns whether this is the first time that a game's tutorial has come up."""
        offered = self.settings.tutorials_offered
        if game not in offered:
            self.change(tutorials_offered=[*offered, game])
        return game not in offered

    def chosen_set(self, game: str) -> SetChoice:
        """The set last chosen for a game, or the house set if that one has gone."""
        choices, key = self.shelf.choices(game), getattr(self.settings, f"{game}_set")
        return next((choice for choice in choices if choice.key == key), choices[0])

    def notify(self, text: str) -> None:
        self.stage.notices.add(text)

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something with a file, and tell the player if it cannot be done."""
        try:
            action()
        except TackleBoxError as error:
            self.notify(str(error))

    def sound(self, name: str) -> None:
        self.stage.sounds.play(name)

    def go(self, *scenes: Scene) -> None:
        """Leave everything but the title for these scenes."""
        self.stage.show([self.stage.scenes[0], *scenes])

    def play(self, game: SavedGame) -> None:
        self.go(self.games[game.match.rules.game].play(self, game))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.store.save()
        self.library.close()
        self.thinker.close()
        self.stage.close()
