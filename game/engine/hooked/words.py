"""Puts the events of Hooked into plain words."""

from collections.abc import Sequence

from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT, LURE
from game.engine.hooked.state import HookedState
from game.engine.rules import Moment
from game.engine.words import counted, label, player_names
from game.i18n import and_list


def tile_name(rules: HookedRules, tile: str) -> str:
    return label(rules.fish[tile].name if tile in rules.fish else "", tile)


def wedge_name(wedge: int) -> str:
    return f"green {wedge}" if wedge > 0 else f"red {-wedge}"


def narrate(rules: HookedRules, moment: Moment[HookedState], names: Sequence[str] = ()) -> str:
    """One sentence, or an empty text for an event that needs none."""
    event, state = moment
    names = player_names(names, rules.players)
    who = names[state.player - 1]

    def the(tile: str) -> str:
        return f"the {tile if tile in (BAIT, LURE) else tile_name(rules, tile)}"

    match event:
        case events.Reshuffled():
            return f"The discards are shuffled into new stacks ({sum(state.stacks)} in all)."
        case events.TokenSpent(tile) if tile == BAIT:
            return f"{who} spends bait to spin again."
        case events.TokenSpent():
            return f"{who} spends a lure to draw two tiles."
        case events.TileDrawn(tile, stack):
            return f"{who} draws {the(tile)} from stack {stack}."
        case events.TileChosen(tile, other):
            return f"{who} chooses {the(tile)} and discards {the(other)}."
        case events.TokenKept(tile):
            return f"{who} keeps {the(tile)} for later."
        case events.FishHooked(fish):
            return f"{who} hooks {the(fish)} at slot {state.slot}."
        case events.Spun(wedge):
            return f"{who} spins {wedge_name(wedge)}."
        case events.FishMoved(_, start, end) if 0 < end <= rules.set.track:
            return f"The fish {'comes in' if end < start else 'pulls away'} to slot {end}."
        case events.FishLanded(fish):
            return f"{who} lands {the(fish)}!"
        case events.FishLost(fish):
            return f"{who} loses {the(fish)} in the weeds."
        case events.FishKept(fish):
            return f"{who} keeps {the(fish)}, worth {counted(rules.fish[fish].stars, 'star')}."
        case events.FishReleased(fish):
            return f"{who} releases {the(fish)}."
        case events.GameEnded(winners):
            scores = ", ".join(f"{n} {s}" for n, s in zip(names, rules.scores(state), strict=True))
            verb = "wins" if len(winners) == 1 else "share the win"
            return f"The box is full. {scores}: {and_list(names[n - 1] for n in winners)} {verb}."
    return ""
