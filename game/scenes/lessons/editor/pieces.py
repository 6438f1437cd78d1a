"""A draft's cards as they can be drawn, whatever their faults."""

from typing import Any

from game.engine.lessons.effects import Effect, Either, Flip, Move
from game.engine.lessons.goal import Count, FamilyMember, Range
from game.engine.lessons.sets import Lesson
from game.storage.sets.drafts import Data


def effect_of(data: Data) -> Effect:
    if "move" in data:
        return Move(tuple(data["move"]), data.get("way"))
    if "flip" in data:
        return Flip(tuple(data["flip"]))
    return Either(tuple(map(tuple, data["either"])))


def lesson_of(data: Data) -> Lesson:
    return Lesson(data["id"], data["name"], tuple(map(effect_of, data["effects"])))


def count_of(data: Any) -> Count | None:
    return Range(**data) if isinstance(data, dict) else data


def member_of(data: Data) -> FamilyMember:
    goal = {one: Range(**n) if isinstance(n, dict) else n for one, n in data["goal"].items()}
    total, cards = count_of(data.get("total")), count_of(data.get("cards"))
    equal, spread, face = tuple(data.get("equal", ())), data.get("spread"), data.get("face", "")
    return FamilyMember(data["id"], data["name"], goal, total, cards, equal, spread, face)


def species_in(data: Data) -> list[str]:
    return list(dict.fromkeys(one for card in data["lake"] for one in card["fish"]))
