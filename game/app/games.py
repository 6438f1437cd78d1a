"""The games on the title screen, in order."""

from game.scenes.hooked.game_scenes import HOOKED
from game.scenes.lessons.game_scenes import LESSONS
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import GameScenes

SCENES: dict[str, GameScenes[Context]] = {"hooked": HOOKED, "lessons": LESSONS}
