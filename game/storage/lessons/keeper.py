"""Fishing Lessons, as storage sees it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.engine.lessons import limits
from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.season import HOME, WATERS
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import LessonsState
from game.i18n import _
from game.paths import ASSETS
from game.storage.info import Result
from game.storage.keeper import Keeper
from game.storage.lessons.coder import CODER
from game.storage.lessons.daily import DailyLake
from game.storage.lessons.derby import Derby
from game.storage.lessons.medals import medals
from game.storage.lessons.puzzles import Puzzle
from game.storage.lessons.season import Season
from game.storage.lessons.settings import LessonsSettings


def _result(rules: LessonsRules, state: LessonsState, result: Result) -> Result:
    winners = tuple(rules.winners(state))
    if isinstance(rules, DerbyRules):
        return replace(result, winners=winners, scores=rules.scores(state))
    return replace(result, won=bool(winners))


def _names(game_set: LessonsSet, options: Mapping[str, Any], _end: Result | None) -> dict[str, str]:
    return {one.id: one.name for one in game_set.family if one.id == options["family"]}


def _face(game_set: LessonsSet, options: Mapping[str, Any]) -> str:
    return next(one.face or one.id for one in game_set.family if one.id == options["family"])


def _blank(house: dict[str, Any]) -> dict[str, Any]:
    lake = [{"id": f"card-{n + 1}", "fish": []} for n in range(limits.LAKE_SIZE)]
    lessons = [
        {"id": f"lesson-{n}", "name": _("Lesson {number}", number=n), "effects": []}
        for n in range(1, limits.LESSON_COUNT + 1)
    ]
    return house | {"lake": lake, "lessons": lessons, "family": []}


LESSONS = Keeper(
    house_file=ASSETS / "sets" / "lessons.toml",
    settings=LessonsSettings,
    result=_result,
    medals=medals,
    ways=(Derby, Puzzle, Season, DailyLake),
    blank=_blank,
    more_sets={id: ASSETS / "sets" / f"lessons-{id}.toml" for id in WATERS if id != HOME},
    names=_names,
    water=lambda game_set: game_set.scenery if game_set.scenery in WATERS else HOME,
    face=_face,
    coder=CODER,
)
