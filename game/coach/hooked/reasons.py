"""The facts behind the expert's step in Hooked."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.hooked.expert import expert
from game.coach.hooked.odds import choice_odds
from game.coach.hooked.simple_players import ACCEPT, KEEP, SPEND_BAIT, SPEND_LURE, share_if_kept
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState
from game.engine.steps import Step


class Why(Enum):
    ONLY_SPIN = auto()
    ANY_STACK = auto()
    SAVE_LURE = auto()
    SPEND_LURE = auto()
    BEST_FISH_ON_SHOW = auto()
    BEST_TOKEN_ON_SHOW = auto()
    LURED_DRAW = auto()
    TILES_ALIKE = auto()
    BETTER_TOKEN = auto()
    BETTER_FISH = auto()
    SPIN_LANDS = auto()
    SPEND_BAIT = auto()
    RESPIN_NO_BETTER = auto()
    SAVE_BAIT = auto()
    KEEP_WINS = auto()
    KEEP_LOSES = auto()
    TAKE_TIE = auto()
    REFUSE_TIE = auto()
    WORTH_KEEPING = auto()
    SAVE_SPACE = auto()


_PROVED = {Why.ONLY_SPIN, Why.ANY_STACK, Why.TILES_ALIKE, Why.KEEP_WINS, Why.KEEP_LOSES}


class HookedAdvice(NamedTuple):
    step: Step
    why: Why
    chance: float = 0
    """Of landing the fish: after the step or, where bait is offered, after accepting the spin."""
    respun: float = 0
    """Of landing it after spending the bait."""

    @property
    def certain(self) -> bool:
        return self.why in _PROVED


def advise(rules: HookedRules, state: HookedState) -> HookedAdvice:
    step, odds = expert(rules, state), choice_odds(rules, state)
    match step.verb:
        case "spin":
            return HookedAdvice(step, Why.ONLY_SPIN, odds[step])
        case "draw" if state.tops and state.luring:
            return HookedAdvice(step, Why.LURED_DRAW)
        case "draw" if state.tops and state.tops[step.n - 1] in rules.fish:
            return HookedAdvice(step, Why.BEST_FISH_ON_SHOW, odds[step])
        case "draw" if state.tops:
            return HookedAdvice(step, Why.BEST_TOKEN_ON_SHOW)
        case "draw":
            return HookedAdvice(step, Why.SAVE_LURE if SPEND_LURE in odds else Why.ANY_STACK)
        case "lure":
            return HookedAdvice(step, Why.SPEND_LURE)
        case "choose" if len(set(state.drawn)) == 1:
            return HookedAdvice(step, Why.TILES_ALIKE)
        case "choose" if step in odds:
            return HookedAdvice(step, Why.BETTER_FISH, odds[step])
        case "choose":
            return HookedAdvice(step, Why.BETTER_TOKEN)
        case "accept" | "bait":
            return HookedAdvice(step, _offer(step, odds), odds[ACCEPT], odds[SPEND_BAIT])
    return HookedAdvice(step, _catch(step, share_if_kept(rules, state)))


def _offer(step: Step, odds: dict[Step, float]) -> Why:
    if step == SPEND_BAIT:
        return Why.SPEND_BAIT
    if odds[ACCEPT] == 1:
        return Why.SPIN_LANDS
    return Why.RESPIN_NO_BETTER if odds[ACCEPT] >= odds[SPEND_BAIT] else Why.SAVE_BAIT


def _catch(step: Step, share: float | None) -> Why:
    if share is None:
        return Why.WORTH_KEEPING if step == KEEP else Why.SAVE_SPACE
    if share in (0, 1):
        return Why.KEEP_WINS if share else Why.KEEP_LOSES
    return Why.TAKE_TIE if step == KEEP else Why.REFUSE_TIE
