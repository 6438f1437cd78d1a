"""What earns each of Fishing Lessons' medals. Each test is made after every game that counts."""

from game.engine.lessons.limits import DERBY
from game.engine.lessons.season import MOST_STARS, STOPS
from game.storage.keeper import Earning
from game.storage.lessons.log import LessonsLog
from game.storage.logbook.counting import Credit

GOALS, SOME_PUZZLES, MANY_PUZZLES, WEEK = 6, 10, 60, 7
DERBY_WINS, BIG_BAG = 10, 30


def _clean(**options: object) -> Earning:
    """For a win with no help and with these options."""

    def is_earned(_log: LessonsLog, credit: Credit) -> bool:
        game = credit.summary
        clean = credit.first and credit.won and not game.assisted and game.mode != "puzzle"
        return clean and game.players == 1 and options.items() <= game.options.items()

    return is_earned


def _whole_family(log: LessonsLog, _credit: Credit) -> bool:
    charts = (own.chart.items() for own in log.charts.values())
    helped = ({key.family for key, won in chart if won.clean or won.assisted} for chart in charts)
    return any(len(members) >= GOALS for members in helped)


def _week(log: LessonsLog, credit: Credit) -> bool:
    return bool(credit.summary.daily) and any(log.streak(day) >= WEEK for day in log.daily)


def _won_a_full_derby(_log: LessonsLog, credit: Credit) -> bool:
    return credit.first and credit.won and credit.summary.players == DERBY.high


MEDALS: dict[str, Earning] = {
    "first-win": lambda log, _: log.total.clean + log.total.assisted > 0,
    "night": _clean(night_fishing=True),
    "ramp": _clean(boat_ramp=True),
    "hard": _clean(difficulty="hard"),
    "puzzles": lambda log, _: len(log.puzzles) >= SOME_PUZZLES,
    "family": _whole_family,
    "week": _week,
    "hardest": _clean(difficulty="hard", night_fishing=True, boat_ramp=True),
    "all-puzzles": lambda log, _: len(log.puzzles) >= MANY_PUZZLES,
    "three-stars": lambda log, _: MOST_STARS in log.season.stars.values(),
    "season": lambda log, _: all(log.season.stars.get(id) for id in STOPS),
    "every-star": lambda log, _: log.season.total == MOST_STARS * len(STOPS),
    "derby": lambda log, _: log.derbies.wins > 0,
    "derby-four": _won_a_full_derby,
    "derby-expert": lambda _, credit: credit.beat("expert"),
    "derby-bag": lambda log, _: log.derbies.best >= BIG_BAG,
    "derby-wins": lambda log, _: log.derbies.wins >= DERBY_WINS,
}
