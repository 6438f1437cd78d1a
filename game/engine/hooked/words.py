"""Puts the events of Hooked into plain words."""

from collections.abc import Sequence

from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import BAIT, LURE
from game.engine.hooked.state import HookedState
from game.engine.rules import Moment
from game.engine.words import fish_label, player_names
from game.i18n import N_, _, and_list, comma_list, ngettext

# A fish's name comes from its set, but a token is a word of the sentence, which may inflect.
_FISH = "fish"
_DRAWS = {
    _FISH: N_("{name} draws the {fish} from stack {stack}."),
    BAIT: N_("{name} draws the bait from stack {stack}."),
    LURE: N_("{name} draws the lure from stack {stack}."),
}
_SHOWS = {
    _FISH: N_("Stack {stack} shows the {fish}."),
    BAIT: N_("Stack {stack} shows bait."),
    LURE: N_("Stack {stack} shows a lure."),
}
_CHOOSES = {
    (_FISH, _FISH): N_("{name} chooses the {fish} and discards the {other}."),
    (_FISH, BAIT): N_("{name} chooses the {fish} and discards the bait."),
    (_FISH, LURE): N_("{name} chooses the {fish} and discards the lure."),
    (BAIT, _FISH): N_("{name} chooses the bait and discards the {other}."),
    (BAIT, BAIT): N_("{name} chooses the bait and discards the bait."),
    (BAIT, LURE): N_("{name} chooses the bait and discards the lure."),
    (LURE, _FISH): N_("{name} chooses the lure and discards the {other}."),
    (LURE, BAIT): N_("{name} chooses the lure and discards the bait."),
    (LURE, LURE): N_("{name} chooses the lure and discards the lure."),
}
_KEEPS = {
    BAIT: N_("{name} keeps the bait for later."),
    LURE: N_("{name} keeps the lure for later."),
}
_SPENDS = {
    BAIT: N_("{name} spends bait to spin again."),
    LURE: N_("{name} spends a lure to draw two tiles."),
}


def tile_name(rules: HookedRules, tile: str) -> str:
    return fish_label(rules.fish[tile].name if tile in rules.fish else "", tile)


def wedge_name(wedge: int) -> str:
    return _("green {number}", number=wedge) if wedge > 0 else _("red {number}", number=-wedge)


def _kind(tile: str) -> str:
    return tile if tile in (BAIT, LURE) else _FISH


def narrate(rules: HookedRules, moment: Moment[HookedState], names: Sequence[str] = ()) -> str:
    """One sentence, or an empty text for an event that needs none."""
    event, state = moment
    names = player_names(names, rules.players)
    name = names[state.player - 1]
    match event:
        case events.Reshuffled():
            return _(
                "The discards are shuffled into new stacks ({count} in all).",
                count=sum(state.stacks),
            )
        case events.TokenSpent(tile):
            return _(_SPENDS[tile], name=name)
        case events.TileDrawn(tile, stack):
            return _(_DRAWS[_kind(tile)], name=name, fish=tile_name(rules, tile), stack=stack)
        case events.TileShown(tile, stack):
            return _(_SHOWS[_kind(tile)], fish=tile_name(rules, tile), stack=stack)
        case events.TileChosen(tile, other):
            message = _CHOOSES[_kind(tile), _kind(other)]
            return _(message, name=name, fish=tile_name(rules, tile), other=tile_name(rules, other))
        case events.TokenKept(tile):
            return _(_KEEPS[tile], name=name)
        case events.FishHooked(fish):
            return _(
                "{name} hooks the {fish} at slot {slot}.",
                name=name,
                fish=tile_name(rules, fish),
                slot=state.slot,
            )
        case events.Spun(wedge) if wedge > 0:
            return _("{name} spins green {number}.", name=name, number=wedge)
        case events.Spun(wedge):
            return _("{name} spins red {number}.", name=name, number=-wedge)
        case events.FishMoved(start=start, end=end) if 0 < end < start:
            return _("The fish comes in to slot {slot}.", slot=end)
        case events.FishMoved(start=start, end=end) if start < end <= rules.set.track:
            return _("The fish pulls away to slot {slot}.", slot=end)
        case events.FishLanded(fish):
            return _("{name} lands the {fish}!", name=name, fish=tile_name(rules, fish))
        case events.FishLost(fish):
            return _(
                "{name} loses the {fish} in the weeds.", name=name, fish=tile_name(rules, fish)
            )
        case events.FishKept(fish):
            return ngettext(
                "{name} keeps the {fish}, worth {count} star.",
                "{name} keeps the {fish}, worth {count} stars.",
                rules.fish[fish].stars,
                name=name,
                fish=tile_name(rules, fish),
            )
        case events.FishReleased(fish):
            return _("{name} releases the {fish}.", name=name, fish=tile_name(rules, fish))
        case events.GameEnded(winners):
            return _ending(names, rules.scores(state), winners)
    return ""


def _ending(names: Sequence[str], scores: Sequence[int], winners: Sequence[int]) -> str:
    listed = comma_list(
        _("{name} {score}", name=name, score=score)
        for name, score in zip(names, scores, strict=True)
    )
    return ngettext(
        "The box is full. {scores}: {names} wins.",
        "The box is full. {scores}: {names} share the win.",
        len(winners),
        scores=listed,
        names=and_list(names[n - 1] for n in winners),
    )
