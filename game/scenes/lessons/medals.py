"""How the medals of Fishing Lessons are shown. Storage says what earns each."""

from game.i18n import _, ngettext
from game.scenes.common.definition import Medal
from game.storage.lessons.medals import GOALS, MANY_PUZZLES, SOME_PUZZLES, WEEK


def _solve(puzzles: int) -> str:
    return ngettext("Solve {count} puzzle.", "Solve {count} puzzles.", puzzles)


def medals() -> list[Medal]:
    goals = ngettext("Win with {count} goal.", "Win with {count} different goals.", GOALS)
    week = ngettext("Win {count} Daily lake.", "Win {count} Daily lakes in a row.", WEEK)
    hardest = _("Win unaided on Hard, with both challenges.")
    return [
        Medal("first-win", _("Lesson learnt"), _("Win a game."), "boat", "bronze"),
        Medal("night", _("Night owl"), _("Win unaided with Night Fishing."), "moon", "bronze"),
        Medal("ramp", _("Home and dry"), _("Win unaided with the Boat Ramp."), "ramp", "bronze"),
        Medal("hard", _("Deep water"), _("Win unaided on Hard."), "down", "silver"),
        Medal("puzzles", _("Puzzler"), _solve(SOME_PUZZLES), "puzzle", "silver"),
        Medal("family", _("Family outing"), goals, "players", "silver"),
        Medal("week", _("Early riser"), week, "daily", "gold"),
        Medal("hardest", _("Master angler"), hardest, "star", "gold"),
        Medal("all-puzzles", _("Every knot"), _solve(MANY_PUZZLES), "puzzle", "gold"),
    ]
