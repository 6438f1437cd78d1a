"""What earns each of Hooked's medals. Each test is made after every game that counts."""

from game.engine.hooked.species import SPECIES, WATERS
from game.storage.hooked.log import HookedLog
from game.storage.keeper import Earning
from game.storage.logbook.counting import Credit

WINS, FISH, LENGTH, CROWD = 10, 100, 200, 4
_BY_WATER = [{id for id, each in SPECIES.items() if each.water == water} for water in WATERS]


def _is_photo_finish(_log: HookedLog, credit: Credit) -> bool:
    scores = sorted(credit.summary.scores)
    return credit.first and credit.won and scores[-1] - scores[-2] == 1


def _won_in_a_crowd(_log: HookedLog, credit: Credit) -> bool:
    return credit.first and credit.won and credit.summary.players >= CROWD


MEDALS: dict[str, Earning] = {
    "first-game": lambda log, _: log.games > 0,
    "first-win": lambda log, _: log.wins > 0,
    "photo-finish": _is_photo_finish,
    "crowd": _won_in_a_crowd,
    "giant": lambda log, _: log.longest >= LENGTH,
    "expert": lambda _, credit: credit.beat("expert"),
    "cup": lambda log, _: log.cups > 0,
    "wins": lambda log, _: log.wins >= WINS,
    "traveller": lambda log, _: all(ids & log.species for ids in _BY_WATER),
    "page": lambda log, _: any(ids <= log.species for ids in _BY_WATER),
    "hundred": lambda log, _: log.kept >= FISH,
    "album": lambda log, _: SPECIES.keys() <= log.species,
}
