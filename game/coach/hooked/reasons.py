"""Says why the expert takes a step in Hooked."""

from game.coach.hooked.anglers import ACCEPT, KEEP, SPEND_BAIT, share_if_kept
from game.coach.hooked.odds import choice_odds
from game.coach.wording import percent
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState
from game.engine.hooked.words import tile_name
from game.engine.steps import Step
from game.engine.words import counted


def explain(rules: HookedRules, state: HookedState, step: Step) -> tuple[str, bool]:
    """A reason, and whether it is certain that no step is better."""
    odds = choice_odds(rules, state)
    match step.verb:
        case "spin":
            return f"Spin to reel it in. You can land it {percent(odds[step])} of the time.", True
        case "draw" if Step("lure") in odds:
            return "Save your lure: it is worth a point. Any stack is as good as another.", False
        case "draw":
            return "Any stack is as good as another.", True
        case "lure":
            return "Picking from two tiles is worth more now than the lure's point.", False
        case "choose":
            return _choice(rules, state, step, odds.get(step))
        case "accept" | "bait":
            return _offer(step, odds), False
    return _catch(rules, state, step)


def _choice(
    rules: HookedRules, state: HookedState, step: Step, chance: float | None
) -> tuple[str, bool]:
    if len(set(state.drawn)) == 1:
        return "Both tiles are the same.", True
    if chance is None:
        return f"The {step.id} is a sure point, and helps you more than the other tile.", False
    name, stars = tile_name(rules, step.id), counted(rules.fish[step.id].stars, "star")
    return f"The {name} helps you most: {stars}, landed {percent(chance)} of the time.", False


def _offer(step: Step, odds: dict[Step, float]) -> str:
    accepted, respun = percent(odds[ACCEPT]), percent(odds[SPEND_BAIT])
    if odds[ACCEPT] == 1 and step == ACCEPT:
        return "This spin lands the fish, so save your bait."
    if step == SPEND_BAIT:
        return (
            f"Bait takes your chance of landing it from {accepted} to {respun}. That is worth it."
        )
    if odds[ACCEPT] >= odds[SPEND_BAIT]:
        return f"This spin leaves your chance at {accepted}. Spinning again would be no better."
    return f"Bait would lift your chance from {accepted} to {respun}, but it is worth more saved."


def _catch(rules: HookedRules, state: HookedState, step: Step) -> tuple[str, bool]:
    share = share_if_kept(rules, state)
    stars = counted(rules.fish[state.fish or ""].stars, "star")
    if share == 1:
        return "This fish fills your box and wins the game!", True
    if share == 0:
        return "This fish would fill your box and end the game while you are behind.", True
    if share is not None and step == KEEP:
        return "This fish fills your box for a shared win. Playing on looks riskier.", False
    if share is not None:
        return "This fish would only tie the game. Playing on looks better.", False
    if step == KEEP:
        return f"It adds {stars} and brings you closer to a full box.", False
    return f"It is worth {stars}. Save the space in your box for a bigger fish.", False
