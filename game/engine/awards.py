"""Shares out awards, so that every player is praised for something true."""

from collections.abc import Container, Iterable, Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

F = TypeVar("F", bound=Enum)


class Award(NamedTuple, Generic[F]):
    feat: F
    amount: int = 0
    subject: str = ""
    """The id of whatever it was earned with."""


def share_out(
    deeds: Iterable[tuple[int, Award[F]]], feats: Sequence[F], own: Container[F], players: int
) -> list[Award[F]]:
    """One for each player, in order, from all that each could be praised for.

    The feats are given out in their order, and the last is for whoever has none by then. Nobody
    at the table did better at a feat than its winner, unless it is one of a player's `own`.
    """
    bests: dict[F, dict[int, Award[F]]] = {feat: {} for feat in feats}
    for player, deed in deeds:
        if deed.amount > bests[deed.feat].get(player, Award(deed.feat)).amount:
            bests[deed.feat][player] = deed
    given: dict[int, Award[F]] = {}
    for feat, by_player in bests.items():
        top = max((deed.amount for deed in by_player.values()), default=0)
        for player, deed in sorted(by_player.items()):
            if player not in given and (feat in own or deed.amount == top):
                given[player] = deed
                if feat not in own:
                    break
    return [given.get(player, Award(feats[-1])) for player in range(1, players + 1)]
