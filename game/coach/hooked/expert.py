"""The expert: solves the turn in hand, and rates the ways that it can end by the race table."""

from functools import lru_cache

from game.coach.hooked import simple_players
from game.coach.hooked.draws import any_draw, best_draw, draw_worths
from game.coach.hooked.race import MOST_BAIT, Race, race_for
from game.coach.hooked.reel import Reel, Values, reel_for
from game.coach.hooked.simple_players import ACCEPT, KEEP, RELEASE, SPEND_BAIT, SPEND_LURE, SPIN
from game.engine.hooked.rules import FULL_BOX_BONUS, HookedRules
from game.engine.hooked.sets import BAIT
from game.engine.hooked.state import HookedState, Phase
from game.engine.steps import Step

_PATIENCE = 3
"""After this many times the draws of an ordinary game, the expert plays as a regular."""
# Where the table sees no difference, points and a fuller box still count.
_POINT, _FISH = 1e-7, 1e-8


class Outlook:
    """The active player's chance of winning, by how the turn ends."""

    def __init__(self, rules: HookedRules, state: HookedState, race: Race) -> None:
        self._rules = rules
        self._race = race
        self._count, self._bait = len(state.angler.box), state.angler.bait
        scores = rules.scores(state)
        mine = scores.pop(state.player - 1)
        self._leads = [mine - score for score in scores]
        counts = [len(a.box) for n, a in enumerate(state.anglers, 1) if n != state.player]
        # Every rival's game ends when the fullest box fills, but only that box earns the bonus.
        self._pace = max(counts)
        self._slack = [0 if count == self._pace else FULL_BOX_BONUS // 2 for count in counts]

    def ending(self, points: int, bait: int = 0, fish: int = 0) -> float:
        """After gaining or losing this many points, bait and fish."""
        count, held = self._count + fish, self._bait + bait
        if count == self._rules.set.box:
            leads = [lead + points + FULL_BOX_BONUS for lead in self._leads]
            return 1 / (1 + leads.count(0)) if min(leads) >= 0 else -1.0
        chance = 1.0
        for lead, slack in zip(self._leads, self._slack, strict=True):
            chance *= self._race.chance(count, self._pace, held, lead + points + slack)
        return chance * 0.999 + _POINT * points + _FISH * fish

    def fight(self, stars: int, spent: int, points: int = 0) -> tuple[float, float]:
        """After landing a fish and after losing it, with some bait spent."""
        lost = self.ending(points - spent, -spent)
        return max(lost, self.ending(points - spent + stars, -spent, fish=1)), lost

    def tile(self, tile: str, points: int = 0) -> float:
        """After taking a tile, having gained or lost some points before."""
        fish = self._rules.fish.get(tile)
        if fish is None:
            return self.ending(points + 1, bait=tile == BAIT)
        landed, lost = self.fight(fish.stars, 0, points)
        price = (landed + lost - sum(self.fight(fish.stars, 1, points))) / 2 if self._bait else 0.0
        return self._race.fight(fish.slot, self._bait, landed, lost, price)


def expert(rules: HookedRules, state: HookedState) -> Step:
    if state.phase is Phase.SPIN:
        return SPIN
    is_drawing = state.phase in (Phase.START, Phase.DRAW)
    may_lure = state.phase is Phase.START and state.angler.lures
    if is_drawing and not (state.tops or may_lure):
        return any_draw(state)
    if _is_impatient(rules, state) or not (race := race_for(rules)):
        return simple_players.regular(rules, state)
    outlook = Outlook(rules, state, race)
    if is_drawing:
        plain = [outlook.tile(tile) for tile in rules.tiles]
        draw = best_draw(rules, state, plain)
        if not may_lure:
            return draw
        lured = draw_worths(rules, state, [outlook.tile(tile, -1) for tile in rules.tiles])
        return SPEND_LURE if lured[SPEND_LURE] > draw_worths(rules, state, plain)[draw] else draw
    if state.phase is Phase.CHOOSE:
        return Step("choose", max(state.drawn, key=outlook.tile))
    stars = rules.fish[state.fish or ""].stars
    if state.phase is Phase.LANDED:
        return KEEP if outlook.ending(stars, fish=1) >= outlook.ending(0) else RELEASE
    assert state.slot is not None and state.spun is not None
    spendable = min(state.angler.bait, MOST_BAIT)
    endings = tuple(outlook.fight(stars, spent) for spent in range(spendable + 1))
    reel = reel_for(rules)
    accepted = _fight(reel, endings)[rules.destination(state.slot, state.spun)]
    return SPEND_BAIT if reel.respin(state.slot, _fight(reel, endings[1:])) > accepted else ACCEPT


@lru_cache(maxsize=16)
def _fight(reel: Reel, endings: tuple[tuple[float, float], ...]) -> Values:
    """Each slot's worth, given the worth of landing and losing the fish by the bait spent."""
    if len(endings) == 1:
        return reel.without_bait(*endings[0])
    return reel.with_bait(*endings[0], _fight(reel, endings[1:]))


def _is_impatient(rules: HookedRules, state: HookedState) -> bool:
    """The game has gone on so long that waiting for better fish could keep it from ending."""
    return state.draws > _PATIENCE * rules.options.players * _draws_to_fill(rules)


@lru_cache(maxsize=4)
def _draws_to_fill(rules: HookedRules) -> float:
    game_set, odds = rules.set, reel_for(rules).odds(0)
    tiles = game_set.bait + game_set.lures + sum(fish.count for fish in game_set.fish)
    return (game_set.box + 2) * tiles / sum(fish.count * odds[fish.slot] for fish in game_set.fish)
