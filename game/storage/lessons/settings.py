"""The last setup of Fishing Lessons, and its aids."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.lessons.limits import DERBY
from game.engine.lessons.state import Difficulty
from game.storage.info import Seat
from game.storage.keeper import GameSettings


class LessonsSettings(GameSettings, kw_only=True):
    set: str = field(default="", name="lessons_set")
    family: str = field(default="zoe", name="lessons_family")
    difficulty: Difficulty = field(default="easy", name="lessons_difficulty")
    night_fishing: bool = field(default=False, name="lessons_night_fishing")
    boat_ramp: bool = field(default=False, name="lessons_boat_ramp")
    derby_seats: Annotated[list[Seat], Meta(max_length=DERBY.high)] = field(default_factory=list)
    """Empty until a Derby has been set up."""
    derby_first: Annotated[int, Meta(ge=0, lt=DERBY.high)] = 0
    derby_difficulty: Literal["easy", "medium"] = "easy"
    derby_night_fishing: bool = False
    derby_boat_ramp: bool = False
    derby_hints: bool = False
    remembered_cards: bool = True
    flip_preview: bool = True
