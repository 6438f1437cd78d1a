"""The expert on a Trip: rates each choice in stars, by the tables of the plan."""

from math import inf

from game.coach.hooked.simple_players import ACCEPT, SPEND_BAIT, SPIN, draw_or_lure
from game.coach.hooked.trip.plan import Fight, day_with
from game.coach.hooked.trip.simple_players import CUT
from game.engine.hooked.sets import BAIT
from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.trip import tackle
from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.tackle import Piece
from game.engine.steps import Step

_DAYLIGHT_A_TOKEN = 4
"""With less than this left on the Trip for each token, it is hard to spend them all."""
_DAYLIGHT_A_TILE = 1.5
"""With more than this left for each tile, the stacks run out before the sun does."""
_STREAK = 2
"""What a catch adds to the next one, with the hot streak."""


def tackle_gains(rules: TripRules, state: HookedState) -> dict[str, float]:
    """The stars a day that each piece on offer should add to what the crew has."""
    held = state.crew.tackle
    before = day_with(rules, held).whole
    return {piece: day_with(rules, (*held, piece)).whole - before for piece in state.crew.offer}


class Outlook:
    """The stars to come today, less the worth of the tokens spent on them."""

    def __init__(self, rules: TripRules, state: HookedState) -> None:
        self._rules, self._state = rules, state
        crew = state.crew
        used: dict[str, bool] = {
            Piece.LUCKY_CHARM: crew.charm_used,
            Piece.EARLY_BIRD: bool(crew.today),
        }
        self._day = day_with(rules, tuple(piece for piece in crew.tackle if not used.get(piece)))
        self._daylight = crew.daylight
        tiles = sum(state.stacks)
        if not tiles or crew.daylight > _DAYLIGHT_A_TILE * (tiles + 1):
            self._daylight = 0  # Daylight has no price then, just as after dusk.
        elif state.phase in (Phase.START, Phase.DRAW) and not state.drawn:
            self._daylight -= tackle.cast_cost(crew.tackle)

    def _price(self, usual: float, held: int) -> float:
        """What one of so many tokens is worth, which is nothing when the Trip ends."""
        rules, crew = self._rules, self._state.crew
        to_come = crew.daylight + (rules.trip.days - crew.day) * rules.full_daylight(crew.tackle)
        return usual * round(min(1, to_come / (_DAYLIGHT_A_TOKEN * held)) * 2) / 2

    def tile(self, tile: str) -> float:
        """After taking it."""
        angler, day = self._state.angler, self._day
        if fish := self._rules.fish.get(tile):
            slot = tackle.first_slot(self._state.crew.tackle, fish)
            return self._fight(tile, angler.bait).spinning[self._daylight][slot]
        usual, held = (day.bait, angler.bait) if tile == BAIT else (day.lure, angler.lures)
        return day.stars[self._daylight] + self._price(usual, held + 1)

    def lure_price(self) -> float:
        return self._price(self._day.lure, max(1, self._state.angler.lures))

    def in_fight(self) -> dict[Step, float]:
        """After each choice that a hooked fish allows."""
        state, daylight = self._state, self._daylight
        assert state.fish is not None and state.slot is not None
        fight, bait = self._fight(state.fish, state.angler.bait), state.angler.bait
        if state.spun is None:
            return {SPIN: fight.spinning[daylight][state.slot], CUT: self._day.stars[daylight]}
        held = state.crew.tackle

        def after(wedge: int) -> float:
            end = tackle.netted(held, self._rules.destination(state.slot or 0, wedge))
            return fight.standing[max(0, daylight - tackle.spin_cost(held, wedge))][end]

        spinner = self._rules.spinner(state)
        respin = sum(map(after, spinner)) / len(spinner) - self._price(self._day.bait, bait)
        return {ACCEPT: after(state.spun), SPEND_BAIT: respin}

    def _fight(self, fish: str, bait: int) -> Fight:
        streak = _STREAK if Piece.HOT_STREAK in self._state.crew.tackle else 0
        prize = self._rules.worth(self._state, fish).total + streak
        price = self._price(self._day.bait, bait) if bait else inf
        return self._day.fight(prize, price, self._daylight)


def expert(rules: TripRules, state: HookedState) -> Step:
    if state.phase is Phase.TACKLE:
        gains = tackle_gains(rules, state)
        return Step("take", max(gains, key=gains.__getitem__))
    if state.phase is Phase.SPIN and not state.crew.has_spun:
        return SPIN
    outlook = Outlook(rules, state)
    if state.fish:
        choices = outlook.in_fight()
        return max(choices, key=lambda step: round(choices[step], 9))
    if state.phase is Phase.CHOOSE:
        return Step("choose", max(state.drawn, key=outlook.tile))
    in_reach = rules.tiles if state.luring or state.angler.lures else state.tops
    worths = [outlook.tile(tile) if tile in in_reach else 0.0 for tile in rules.tiles]
    return draw_or_lure(rules, state, worths, outlook.lure_price())
