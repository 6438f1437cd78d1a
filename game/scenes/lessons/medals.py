"""How the medals of Fishing Lessons are shown. Storage says what earns each."""

from game.i18n import _, ngettext
from game.scenes.shell.game_scenes import Medal
from game.storage.lessons.medals import BIG_BAG, DERBY_WINS, GOALS, MANY_PUZZLES, SOME_PUZZLES, WEEK


def _solve(puzzles: int) -> str:
    return ngettext("Solve {count} puzzle.", "Solve {count} puzzles.", puzzles)


def medals() -> list[Medal]:
    goals = ngettext("Win with {count} goal.", "Win with {count} different goals.", GOALS)
    week = ngettext("Win {count} Daily lake.", "Win {count} Daily lakes in a row.", WEEK)
    hardest = _("Win unaided on Hard, with both challenges.")
    bag = ngettext("Score {count} point in a Derby.", "Score {count} points in a Derby.", BIG_BAG)
    wins = ngettext("Win {count} Derby.", "Win {count} Derbies.", DERBY_WINS)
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
        Medal("three-stars", _("Under par"), _("Earn three stars at one stop."), "star", "bronze"),
        Medal("season", _("Leland's hat"), _("Win every stop of the season."), "map", "silver"),
        Medal("every-star", _("Starry night"), _("Earn every star of the season."), "map", "gold"),
        Medal("derby", _("Derby day"), _("Win a Derby."), "derby", "bronze"),
        Medal("derby-four", _("Full harbour"), _("Win a Derby of four."), "players", "silver"),
        Medal(
            "derby-expert", _("Outfished"), _("Beat an expert in a Derby."), "computer", "silver"
        ),
        Medal("derby-bag", _("Low in the water"), bag, "shoal", "silver"),
        Medal("derby-wins", _("Commodore"), wins, "derby", "gold"),
    ]
