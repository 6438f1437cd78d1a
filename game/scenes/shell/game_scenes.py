"""What a game gives the shared screens. `C` is the context, which in turn holds these."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct, field
from pygame import FRect

from game.engine import Moment
from game.engine.games import GAMES
from game.i18n import _
from game.scenes.pieces.people.seating import Player
from game.storage.logbook.pages import Page
from game.storage.logbook.summary import Summary
from game.storage.saves.records import SavedGame
from game.storage.sets.drafts import Draft
from game.ui.input.control_canvas import Ui
from game.ui.render.sprites import Sprite
from game.ui.scene import Scene
from game.ui.theme import PEAT

C = TypeVar("C")

ILLUSTRATION = (104, 50)

LogbookTab = Callable[[Ui, FRect], None]


def title_of(game: str) -> str:
    return _(GAMES[game].title)


class Topic(NamedTuple):
    """One illustrated entry in the help."""

    heading: str
    words: str
    picture: str | Callable[[], Sprite]
    """An icon, an art file, or something drawn from the set."""
    id: str = ""
    """By which a screen asks for it."""


class Section(NamedTuple):
    id: str
    title: str
    topics: Sequence[Topic]


class Book(NamedTuple):
    """A game's help, and what it adds to the general book."""

    sections: Sequence[Section]
    keys: Topic
    credit: Topic


class Listing(NamedTuple):
    """A stored game, as a row of a list."""

    portrait: str
    heading: str
    notes: Sequence[str]
    title: str = ""
    """For a game of several players: shown with their faces and scores, in place of the heading."""


class Figure(NamedTuple):
    name: str
    value: int | None


class Medal(NamedTuple):
    id: str
    name: str
    about: str
    picture: str
    metal: Literal["bronze", "silver", "gold"]


class Aid(NamedTuple):
    """A switch in Settings. Its label and note are marked messages."""

    setting: str
    label: str
    note: str


class Extra(NamedTuple):
    """A button on the title for a further way to play. Its label is a marked message."""

    id: str
    label: str
    picture: str


class Variant(Struct, Generic[C], frozen=True):
    """A way to play that has a setup, a tutorial and a demo of its own."""

    title: str
    """A marked message."""
    question: str
    """A marked message that offers its tutorial."""
    setup: Callable[[C], Scene]
    tutorial: Callable[[C], Scene]
    demo: Callable[[C], SavedGame]
    plays: Callable[[Any], bool]
    """Whether some rules are this variant's."""


class GameScenes(Struct, Generic[C], frozen=True):
    box: Callable[[], Sprite]
    """As it stands on the title."""
    setup: Callable[[C], Scene]
    tutorial: Callable[[C], Scene]
    play: Callable[[C, SavedGame], Scene]
    replay: Callable[[C, SavedGame], Scene]
    demo: Callable[[C], SavedGame]
    """A game between computer players."""
    photogenic: Callable[[Any], bool]
    """Whether a state shows the game well enough for the demo's picture."""
    help: Callable[[Any], Book]
    """From a set."""
    logbook: Callable[["Page"], LogbookTab]
    figures: Callable[["Page"], Sequence[Figure]]
    """For the first page of an angler's logbook."""
    listing: Callable[[Summary, Sequence["Player"]], Listing]
    medals: Callable[[], Sequence[Medal]] = list
    illustration: Callable[[Any, Moment[Any]], Sprite | None] = lambda _rules, _moment: None
    """From the rules: a picture for an event in the history, that fits `ILLUSTRATION`."""
    species: Callable[[Any], Sequence[str]] = lambda _game_set: ()
    """From a set, for the shelf: its fish, the most telling first."""
    aids: Sequence[Aid] = ()
    extras: Mapping[str, Callable[[C], Scene]] = field(default_factory=dict)
    """By the id on the cover."""
    editor: Callable[[C, "Draft"], Scene] | None = None
    variants: Mapping[str, Variant[C]] = field(default_factory=dict)
    """They are on the cover too."""
    buttons: Sequence[Extra] = ()
    colour: str = PEAT
    review: Callable[[C, SavedGame], Scene] | None = None
    """For a solo game."""
    extra_of: Callable[[SavedGame], str | None] = lambda _game: None
    """The id of the extra that takes the place of a game's setup."""

    def variant_of(self, game: SavedGame) -> str | None:
        return next((id for id, one in self.variants.items() if one.plays(game.match.rules)), None)

    def setup_for(self, game: SavedGame) -> Callable[[C], Scene]:
        if extra := self.extra_of(game):
            return self.extras[extra]
        id = self.variant_of(game)
        return self.variants[id].setup if id else self.setup

    def title_for(self, game: SavedGame) -> str:
        id = self.variant_of(game)
        return _(self.variants[id].title) if id else title_of(game.match.rules.game)
