"""The coach of Fishing Lessons, as the shared code sees it."""

from game.coach.definition import Coach
from game.coach.lessons.hints import hint
from game.coach.lessons.plans import expert, novice, regular

COACH = Coach((novice, regular, expert), hint)
