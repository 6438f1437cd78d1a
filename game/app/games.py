"""The games on the title screen, in order."""

from game.scenes.common.context import Context
from game.scenes.common.definition import GameCover
from game.scenes.hooked.definition import HOOKED
from game.scenes.lessons.definition import LESSONS

COVERS: dict[str, GameCover[Context]] = {"hooked": HOOKED, "lessons": LESSONS}
