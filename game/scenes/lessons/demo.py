"""The games of Fishing Lessons that the demo plays."""

from game.engine import make_rules, new_match
from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.state import LessonsOptions, LessonsState
from game.scenes.lessons.waters import set_of
from game.scenes.shell.context import Context
from game.storage.info import Seat
from game.storage.saves.records import SavedGame
from game.storage.sets.shelf import house_set

_OPTIONS = {"family": "zoe", "difficulty": "hard", "night_fishing": False, "boat_ramp": False}
_TABLE = (
    Seat("Mei", "mei", "novice"),
    Seat("Omar", "omar", "expert"),
    Seat("Nana", "nana", "regular"),
)
_SEED = 3
_LATE_TURN = 4


def begin(ctx: Context) -> SavedGame:
    match = new_match(make_rules(house_set("lessons"), _OPTIONS), _SEED)
    return ctx.library.begin(match, [Seat("Zoe", "zoe", "expert")])


def begin_derby(ctx: Context) -> SavedGame:
    options = LessonsOptions("tilly", "easy", False, False, len(_TABLE))
    return ctx.library.begin(new_match(DerbyRules(set_of("river"), options), _SEED), _TABLE)


def is_photogenic(state: LessonsState) -> bool:
    return state.turn >= _LATE_TURN and bool(state.card) and len(state.face_up) > 1
