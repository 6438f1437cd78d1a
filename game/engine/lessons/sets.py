"""The components of Fishing Lessons, and their limits."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.engine.errors import SetError, quoted
from game.engine.lessons import limits
from game.engine.lessons.goal import ways_to_meet
from game.engine.schema import (
    check_format,
    check_id,
    check_ids,
    check_length,
    check_range,
    convert,
    nearest,
)


class LakeCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    fish: tuple[str, ...]


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """Either a move (distances to choose from) or a flip (offsets). The other is falsy."""

    move: tuple[int, ...] | UnsetType = UNSET
    flip: tuple[int, ...] | UnsetType = UNSET


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    effects: tuple[Effect, ...]


class FamilyMember(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    goal: dict[str, int]

    def __hash__(self) -> int:
        return hash((self.id, self.name, frozenset(self.goal.items())))


class LessonsSet(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    format: int
    game: Literal["lessons"]
    name: str
    lake: tuple[LakeCard, ...]
    lessons: tuple[Lesson, ...]
    family: tuple[FamilyMember, ...]

    @property
    def species(self) -> list[str]:
        return list(dict.fromkeys(species for card in self.lake for species in card.fish))


def parse_lessons_set(data: object) -> LessonsSet:
    """Check a set file's content. Raises `SetError`."""
    check_format(data, SetError)
    found = convert(data, LessonsSet, SetError)
    _check_lake(found)
    _check_lessons(found.lessons)
    check_length("family", found.family, limits.GOALS)
    check_ids("family", (member.id for member in found.family))
    for place, member in enumerate(found.family, 1):
        _check_goal(f"family[{place}].goal", member.goal, found)
    return found


def _check_lake(found: LessonsSet) -> None:
    check_length("lake", found.lake, limits.LAKE_SIZE)
    check_ids("lake", (card.id for card in found.lake))
    for place, card in enumerate(found.lake, 1):
        check_length(f"lake[{place}].fish", card.fish, limits.FISH_A_CARD)
        for n, species in enumerate(card.fish, 1):
            check_id(f"lake[{place}].fish[{n}]", species)
    if len(found.species) > limits.MOST_SPECIES:
        names = ", ".join(found.species)
        raise SetError(
            "lake", f"has {len(found.species)} species ({names}); use at most {limits.MOST_SPECIES}"
        )


def _check_lessons(lessons: tuple[Lesson, ...]) -> None:
    check_length("lessons", lessons, limits.LESSON_COUNT)
    check_ids("lessons", (lesson.id for lesson in lessons))
    for place, lesson in enumerate(lessons, 1):
        check_length(f"lessons[{place}].effects", lesson.effects, limits.EFFECTS)
        for n, effect in enumerate(lesson.effects, 1):
            _check_effect(f"lessons[{place}].effects[{n}]", effect)
    if not any(effect.flip for lesson in lessons for effect in lesson.effects):
        raise SetError("lessons", "no lesson flips a card; give at least one a flip")


def _check_effect(field: str, effect: Effect) -> None:
    if (effect.move is UNSET) == (effect.flip is UNSET):
        raise SetError(field, "must hold either a move or a flip; give each its own { }")
    for kind, values, limit in (
        ("move", effect.move, limits.DISTANCE),
        ("flip", effect.flip, limits.OFFSET),
    ):
        if isinstance(values, UnsetType):
            continue
        if not values:
            raise SetError(f"{field}.{kind}", "is empty; give it a number or remove the effect")
        for place, value in enumerate(values, 1):
            check_range(f"{field}.{kind}[{place}]", value, limit)
            if values.index(value) < place - 1:
                raise SetError(f"{field}.{kind}", f"has {value} twice; remove one")


def _check_goal(field: str, goal: dict[str, int], found: LessonsSet) -> None:
    for species, count in goal.items():
        if species not in found.species:
            mend = nearest(species, found.species) if found.species else "add it to the lake"
            raise SetError(field, f"names {quoted(species)}, which no Lake Card has; {mend}")
        if count < 0:
            raise SetError(f"{field}.{species}", "is negative; make it zero or more")
    if not any(goal.values()):
        raise SetError(field, "asks for no fish; give at least one a count above zero")
    if not ways_to_meet(goal, [card.fish for card in found.lake]):
        raise SetError(field, "is met by no choice of face-up cards; change its counts or the lake")
