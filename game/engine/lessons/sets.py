"""The components of Fishing Lessons, and their limits."""

from typing import Literal

from msgspec import Struct

from game.engine.errors import SetError, quoted
from game.engine.lessons import limits
from game.engine.lessons.effects import Effect, WrittenEffect, read_effect, turns_cards
from game.engine.lessons.goal import ways_to_meet
from game.engine.limits import FORMAT
from game.engine.schema import (
    check_format,
    check_id,
    check_ids,
    check_length,
    convert,
    nearest,
)
from game.i18n import _, comma_list, ngettext


class LakeCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    fish: tuple[str, ...]


class Lesson(Struct, frozen=True):
    id: str
    name: str
    effects: tuple[Effect, ...]

    @property
    def flips(self) -> bool:
        return any(map(turns_cards, self.effects))


class FamilyMember(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    goal: dict[str, int]

    def __hash__(self) -> int:
        return hash((self.id, self.name, frozenset(self.goal.items())))


class LessonsSet(Struct, frozen=True, cache_hash=True):
    format: int
    game: Literal["lessons"]
    name: str
    lake: tuple[LakeCard, ...]
    lessons: tuple[Lesson, ...]
    family: tuple[FamilyMember, ...]

    @property
    def species(self) -> list[str]:
        return _species(self.lake)


class _WrittenLesson(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    effects: tuple[WrittenEffect, ...]


class _WrittenSet(Struct, forbid_unknown_fields=True):
    """A set before its effects are sorted into their kinds."""

    format: int
    game: Literal["lessons"]
    name: str
    lake: tuple[LakeCard, ...]
    lessons: tuple[_WrittenLesson, ...]
    family: tuple[FamilyMember, ...]


def parse_lessons_set(data: object) -> LessonsSet:
    """Check a set file's content. Raises `SetError`."""
    check_format(data, SetError)
    written = convert(data, _WrittenSet, SetError)
    _check_lake(written.lake)
    lessons = _read_lessons(written.lessons)
    found = LessonsSet(FORMAT, written.game, written.name, written.lake, lessons, written.family)
    check_length("family", found.family, limits.GOALS)
    check_ids("family", (member.id for member in found.family))
    for place, member in enumerate(found.family, 1):
        _check_goal(f"family[{place}].goal", member.goal, found)
    return found


def _species(lake: tuple[LakeCard, ...]) -> list[str]:
    return list(dict.fromkeys(species for card in lake for species in card.fish))


def _check_lake(lake: tuple[LakeCard, ...]) -> None:
    check_length("lake", lake, limits.LAKE_SIZE)
    check_ids("lake", (card.id for card in lake))
    for place, card in enumerate(lake, 1):
        check_length(f"lake[{place}].fish", card.fish, limits.FISH_A_CARD)
        for n, species in enumerate(card.fish, 1):
            check_id(f"lake[{place}].fish[{n}]", species)
    if len(names := _species(lake)) > limits.MOST_SPECIES:
        problem = ngettext(
            "has {count} species ({names}); use at most {most}",
            "has {count} species ({names}); use at most {most}",
            len(names),
            names=comma_list(names),
            most=limits.MOST_SPECIES,
        )
        raise SetError("lake", problem)


def _read_lessons(written: tuple[_WrittenLesson, ...]) -> tuple[Lesson, ...]:
    check_length("lessons", written, limits.LESSON_COUNT)
    check_ids("lessons", (lesson.id for lesson in written))
    lessons = tuple(_read_lesson(f"lessons[{n}]", lesson) for n, lesson in enumerate(written, 1))
    if not any(lesson.flips for lesson in lessons):
        raise SetError("lessons", _("no lesson flips a card; give at least one a flip"))
    return lessons


def _read_lesson(field: str, written: _WrittenLesson) -> Lesson:
    check_length(f"{field}.effects", written.effects, limits.EFFECTS)
    effects = (read_effect(f"{field}.effects[{n}]", e) for n, e in enumerate(written.effects, 1))
    return Lesson(written.id, written.name, tuple(effects))


def _check_goal(field: str, goal: dict[str, int], found: LessonsSet) -> None:
    for species, count in goal.items():
        if species not in found.species:
            advice = nearest(species, found.species) if found.species else _("add it to the lake")
            problem = _(
                "names {species}, which no Lake Card has; {advice}",
                species=quoted(species),
                advice=advice,
            )
            raise SetError(field, problem)
        if count < 0:
            raise SetError(f"{field}.{species}", _("is negative; make it zero or more"))
    if not any(goal.values()):
        raise SetError(field, _("asks for no fish; give at least one a count above zero"))
    if not ways_to_meet(goal, [card.fish for card in found.lake]):
        problem = _("is met by no choice of face-up cards; change its counts or the lake")
        raise SetError(field, problem)
