"""The facts behind the expert's step on a Trip, and a suggestion for a small child."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.hooked.odds import choice_odds, could_help, fish_odds
from game.coach.hooked.simple_players import ACCEPT, SPEND_BAIT, SPIN
from game.coach.hooked.trip.expert import Outlook, expert, tackle_gains
from game.coach.hooked.trip.simple_players import regular
from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.trip.rules import TripRules
from game.engine.steps import Step


class Why(Enum):
    BEST_TACKLE = auto()
    BEST_FISH = auto()
    BEST_TOKEN = auto()
    SPEND_LURE = auto()
    UNCOVER = auto()  # a lure's first draw
    CLEAR_AWAY = auto()  # its second, when the first was better than any on show
    ONLY_SPIN = auto()
    KEEP_REELING = auto()
    NOTHING_TO_LOSE = auto()  # the daylight is gone
    LET_GO = auto()
    SPIN_LANDS = auto()
    SPEND_BAIT = auto()
    BAIT_SAVES_DAYLIGHT = auto()
    SAVE_BAIT = auto()


_PROVED = {Why.ONLY_SPIN, Why.NOTHING_TO_LOSE}


class TripAdvice(NamedTuple):
    step: Step
    why: Why
    subject: str = ""
    """The piece of tackle, or the tile."""
    stars: int = 0
    """What the fish would score, or what the tackle should add to a day."""
    chance: float = 0
    """Of landing the fish; where bait is offered, after accepting the spin."""
    respun: float = 0
    """Of landing it after spending the bait."""

    @property
    def certain(self) -> bool:
        return self.why in _PROVED


def advise(rules: TripRules, state: HookedState) -> TripAdvice:
    step = expert(rules, state)
    if step.verb == "take":
        gain = round(tackle_gains(rules, state)[step.id])
        return TripAdvice(step, Why.BEST_TACKLE, step.id, max(0, gain))
    if step.verb == "lure":
        return TripAdvice(step, Why.SPEND_LURE)
    if state.fish:
        return _in_fight(rules, state, state.fish, step)
    tile = step.id or state.tops[step.n - 1] or ""
    if state.phase is Phase.DRAW and not state.drawn:
        return TripAdvice(step, Why.UNCOVER, tile)
    if (
        state.phase is Phase.DRAW
        and max(*state.drawn, tile, key=Outlook(rules, state).tile) != tile
    ):
        return TripAdvice(step, Why.CLEAR_AWAY, tile)
    if tile not in rules.fish:
        return TripAdvice(step, Why.BEST_TOKEN, tile)
    stars = rules.worth(state, tile).total
    return TripAdvice(step, Why.BEST_FISH, tile, stars, fish_odds(rules, state)[tile])


def _in_fight(rules: TripRules, state: HookedState, fish: str, step: Step) -> TripAdvice:
    odds, stars = choice_odds(rules, state), rules.worth(state, fish).total
    if state.phase is Phase.SPIN:
        return TripAdvice(step, _to_spin(state, step), fish, stars, odds[SPIN])
    if step == ACCEPT:
        why = Why.SPIN_LANDS if _lands(rules, state) else Why.SAVE_BAIT
    else:
        is_surer = round(odds[SPEND_BAIT], 2) > round(odds[ACCEPT], 2)
        why = Why.SPEND_BAIT if is_surer else Why.BAIT_SAVES_DAYLIGHT
    return TripAdvice(step, why, fish, stars, odds[ACCEPT], odds[SPEND_BAIT])


def _to_spin(state: HookedState, step: Step) -> Why:
    if step != SPIN:
        return Why.LET_GO
    if not state.crew.has_spun:
        return Why.ONLY_SPIN
    return Why.KEEP_REELING if state.crew.daylight else Why.NOTHING_TO_LOSE


def _lands(rules: TripRules, state: HookedState) -> bool:
    return len(rules.apply(state, ACCEPT).state.crew.today) > len(state.crew.today)


def for_a_child(rules: TripRules, state: HookedState) -> Step:
    """A sound step that needs no tables. It never lets a fish go, and saves one with bait."""
    match state.phase:
        case Phase.TACKLE:
            useful = (step for step in rules.legal(state) if not rules.does_nothing(state, step.id))
            return next(useful, rules.legal(state)[0])
        case Phase.SPIN:
            return SPIN
        case Phase.OFFER:
            return SPEND_BAIT if could_help(rules, state) and not _lands(rules, state) else ACCEPT
    return regular(rules, state)
