"""The games that have a coach."""

from game.coach.coach import Coach
from game.coach.hooked.coach import HOOKED
from game.coach.lessons.coach import LESSONS

COACHES: dict[str, Coach] = {"hooked": HOOKED, "lessons": LESSONS}
