"""The games that the engine knows, by the name that sets and records hold."""

from game.engine.definition import Game
from game.engine.hooked.definition import HOOKED
from game.engine.lessons.definition import LESSONS

GAMES: dict[str, Game] = {"hooked": HOOKED, "lessons": LESSONS}
