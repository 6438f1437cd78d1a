"""What earns each of Hooked's medals. Each test is made after every game that counts."""

from game.engine.hooked.species import SPECIES, WATERS
from game.storage.counting import Credit
from game.storage.definition import Earning
from game.storage.hooked.log import HookedLog

WINS, FISH, LENGTH, CROWD = 10, 100, 200, 4
_BY_WATER = [{id for id, each in SPECIES.items() if each.water == water} for water in WATERS]


def _is_photo_finish(_log: HookedLog, credit: Credit) -> bool:
    scores = sorted(credit.summary.scores)
    return credit.first and credit.won and scores[-1] - scores[-2] == 1


def _won_in_a_crowd(_log: HookedLog, credit: Credit) -> bool:
    return credit.first and credit.won and credit.summary.players >= CROWD


def _beat_an_expert(_log: HookedLog, credit: Credit) -> bool:
    result = credit.summary.result
    assert result is not None
    beaten = (seat for n, seat in enumerate(result.seats, 1) if n not in result.winners)
    return credit.first and credit.won and any(seat.computer == "expert" for seat in beaten)


MEDALS: dict[str, Earning] = {
    "first-game": lambda log, _: log.games > 0,
    "first-win": lambda log, _: log.wins > 0,
    "photo-finish": _is_photo_finish,
    "crowd": _won_in_a_crowd,
    "giant": lambda log, _: log.longest >= LENGTH,
    "expert": _beat_an_expert,
    "cup": lambda log, _: log.cups > 0,
    "wins": lambda log, _: log.wins >= WINS,
    "traveller": lambda log, _: all(ids & log.species for ids in _BY_WATER),
    "page": lambda log, _: any(ids <= log.species for ids in _BY_WATER),
    "hundred": lambda log, _: log.kept >= FISH,
    "album": lambda log, _: SPECIES.keys() <= log.species,
}
