"""Something true to praise each player for, read from the record of a game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.species import catch_length
from game.engine.hooked.state import HookedState
from game.engine.match import Match


class Feat(Enum):
    """In the order in which they are given out. Nobody at the table did better at one of the
    first seven; the others are a player's own."""

    BIGGEST_FISH = auto()  # centimetres
    GOT_AWAY = auto()  # stars
    LONGEST_FIGHT = auto()  # spins
    MOST_LANDED = auto()  # fish
    MOST_GREEN = auto()  # spins
    MOST_RELEASED = auto()  # fish
    MOST_TOKENS = auto()  # bait and lures left
    OWN_BEST = auto()  # centimetres
    KEPT_TRYING = auto()  # spins
    GOOD_SPORT = auto()


_OWN = (Feat.OWN_BEST, Feat.KEPT_TRYING, Feat.GOOD_SPORT)


class Award(NamedTuple):
    feat: Feat
    amount: int = 0
    fish: str = ""


@dataclass
class _Fight:
    fish: str
    spins: int = 0


def _deeds(match: Match[HookedState]) -> Iterator[tuple[int, Award]]:
    """Everything that a player could be praised for. A count is given each time that it grows."""
    rules, seed = match.rules, match.dealer.saved()["seed"]
    assert isinstance(rules, HookedRules)
    counts, fight = Counter[tuple[int, Feat]](), _Fight("")

    def another(player: int, feat: Feat) -> tuple[int, Award]:
        counts[player, feat] += 1
        return player, Award(feat, counts[player, feat])

    for event, state in (each for n in range(len(match.steps)) for each in match.moments(n)):
        player = state.player
        match event:
            case events.FishHooked(fish):
                fight = _Fight(fish)
            case events.Spun(wedge):
                fight.spins += 1
                yield player, Award(Feat.LONGEST_FIGHT, fight.spins, fight.fish)
                yield another(player, Feat.KEPT_TRYING)
                if wedge > 0:
                    yield another(player, Feat.MOST_GREEN)
            case events.FishLanded(fish):
                length = catch_length(seed, player, len(state.angler.box), fish)
                yield player, Award(Feat.BIGGEST_FISH, length, fish)
                yield player, Award(Feat.OWN_BEST, length, fish)
                yield another(player, Feat.MOST_LANDED)
            case events.FishLost(fish):
                yield player, Award(Feat.GOT_AWAY, rules.fish[fish].stars, fish)
            case events.FishReleased():
                yield another(player, Feat.MOST_RELEASED)
    for player, angler in enumerate(match.state.anglers, 1):
        yield player, Award(Feat.MOST_TOKENS, angler.bait + angler.lures)


def awards(match: Match[HookedState]) -> list[Award]:
    """One for each player, in order."""
    bests: dict[Feat, dict[int, Award]] = {feat: {} for feat in Feat}
    for player, deed in _deeds(match):
        if deed.amount > bests[deed.feat].get(player, Award(deed.feat)).amount:
            bests[deed.feat][player] = deed
    given: dict[int, Award] = {}
    for feat, by_player in bests.items():
        top = max((deed.amount for deed in by_player.values()), default=0)
        for player, deed in sorted(by_player.items()):
            if player not in given and (feat in _OWN or deed.amount == top):
                given[player] = deed
                if feat not in _OWN:
                    break
    players = range(1, match.rules.players + 1)
    return [given.get(player, Award(Feat.GOOD_SPORT)) for player in players]
