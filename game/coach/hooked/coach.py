"""The coach of Hooked, as the shared code sees it."""

from game.coach.coach import Coach
from game.coach.hooked.expert import expert
from game.coach.hooked.reasons import advise
from game.coach.hooked.simple_players import novice, regular

HOOKED = Coach((novice, regular, expert), advise)
