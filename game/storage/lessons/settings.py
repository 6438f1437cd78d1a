"""The last setup of Fishing Lessons, and its aids."""

from msgspec import field

from game.engine.lessons.state import Difficulty
from game.storage.definition import GameSettings


class LessonsSettings(GameSettings, kw_only=True):
    set: str = field(default="", name="lessons_set")
    family: str = field(default="zoe", name="lessons_family")
    difficulty: Difficulty = field(default="easy", name="lessons_difficulty")
    night_fishing: bool = field(default=False, name="lessons_night_fishing")
    boat_ramp: bool = field(default=False, name="lessons_boat_ramp")
    remembered_cards: bool = True
    flip_preview: bool = True
