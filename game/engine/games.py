"""The games that the engine knows, by the name that sets and records hold."""

from game.engine.game import Game
from game.engine.hooked.game import HOOKED
from game.engine.lessons.game import LESSONS

GAMES: dict[str, Game] = {"hooked": HOOKED, "lessons": LESSONS}
