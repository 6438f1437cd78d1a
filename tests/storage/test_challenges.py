"""Challenge codes, and the games that they begin."""

from contextlib import closing
from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.engine import make_rules, new_match
from game.storage.anglers.roster import Angler, fresh_id
from game.storage.challenges import spelling
from game.storage.challenges.codes import code_of, read_code
from game.storage.challenges.playing import challenge_of, feat_of, take_up
from game.storage.challenges.spelling import CodeError, looks_like_a_code, spell, unspell
from game.storage.coder import Challenge
from game.storage.games import KEEPERS
from game.storage.info import Feat, today
from game.storage.lessons.daily import DailyLake, DailyLog
from game.storage.lessons.season import Season
from game.storage.library import Library
from game.storage.sets.shelf import bundled_sets
from tests.engine.helpers import hooked, lessons, play, trip
from tests.storage.helpers import (
    SEATS,
    advance,
    finish,
    guests_log,
    lessons_game,
    restarted,
    trip_game,
    write_bare,
    zoe_tally,
)


def solo(family, difficulty, night=False, ramp=False):
    return {"family": family, "difficulty": difficulty, "night_fishing": night, "boat_ramp": ramp}


def crew(players, stacks, days, daylight, *marks):
    length = {"days": days, "daylight": daylight, "marks": marks}
    return {"players": players, "stacks": stacks, "trip": length}


def made(game, water, options, deal, feat, day=None):
    game_set = next(choice.set for choice in bundled_sets(game) if choice.key == water)
    rules = make_rules(game_set, options)
    match = new_match(rules, deal) if game == "hooked" else new_match(rules, 0, lake_number=deal)
    return Challenge(match, feat, DailyLake(day, late=True) if day else None)


def terms(challenge):
    return challenge.match.record(), challenge.feat, challenge.way


WON, LOST = Feat(False, True, 3, 3), Feat(False, False, 6, 6)
PINNED = {
    "1KGSD-J2REW-S57EC-MJVW7": ("lessons", "", solo("zoe", "easy"), 1, WON),
    "1HQ75-3J92B-4PZM7-942RH": (
        "lessons",
        "",
        solo("walt", "medium", True),
        12345,
        WON,
        "2026-03-01",
    ),
    "15661-T033X-435WR-0W0TS": (
        "lessons",
        "/river",
        solo("gus", "medium", False, True),
        203212800,
        LOST,
    ),
    "1VWTQ-MP4TT-BTFJH-E9RB0": (
        "lessons",
        "/lagoon",
        solo("kai", "easy"),
        77,
        Feat(True, True, 1, 1),
    ),
    "13GYN-8GF7G-6XRN3-0TAXT": (
        "lessons",
        "/fjord",
        solo("astrid", "hard"),
        176693617,
        Feat(False, True, 6, 2),
    ),
    "133K8-RNSSQ-0X6X8-QZ48S-DWRRA-3YPX3-TDAHF-E1V9T": (
        "hooked",
        "",
        crew(1, 4, 5, 16, 75, 120, 155),
        7,
        Feat(False, stars=131),
    ),
    "1FGEG-RH3R0-S7VV3-CMPQ1-QVXZ1-KHWNX-3S0G8-ECXEA": (
        "hooked",
        "/pond",
        crew(6, 3, 9, 40, 1, 2, 100_000),
        2**64,
        Feat(True, stars=999),
    ),
    "1XGJZ-TKXCH-3ME9M-0P5VA-MVMTE-30ZVG-X03H7-98G7J": (
        "hooked",
        "/stream",
        crew(2, 4, 1, 4, 5, 6, 7),
        -1,
        Feat(False),
    ),
    "107WD-DXCMS-JG1HF-1FW29-PJV15-ZX2QN-RXKZX-5GHTM": (
        "hooked",
        "/reef",
        crew(3, 3, 3, 18, 50, 70, 90),
        2**52 - 1,
        Feat(False, stars=70),
    ),
    "1NMVF-4625K-JW0JV-R7C3M-YNPE6-1G8KC-J4R05-3XJN0": (
        "hooked",
        "/ice",
        crew(4, 4, 5, 16, 80, 110, 140),
        0,
        Feat(False, stars=1),
    ),
}
"""Codes that have been handed out. They must work for good."""
CODE, *_, TRIP_CODE = PINNED


@pytest.fixture
def friend(tmp_path):
    with closing(Library(tmp_path / "friend")) as library:
        yield library


@pytest.mark.parametrize("code", PINNED)
def test_codes_never_change(code):
    challenge = made(*PINNED[code])
    assert terms(read_code(code)) == terms(challenge)
    assert code_of(challenge) == code and len(code) <= 48


@pytest.mark.parametrize("game", ["hooked", "lessons"])
def test_every_built_in_water_has_codes(game):
    assert set(KEEPERS[game].coder.waters) == {choice.key for choice in bundled_sets(game)}


@settings(max_examples=60, derandomize=True)
@given(st.data(), st.integers(1, 2**170))
def test_any_number_is_read_back(data, count):
    number = data.draw(st.integers(0, count - 1))
    assert unspell(spell(number, count)) == number


@pytest.mark.parametrize(
    "mangled",
    [
        str.lower,
        lambda code: f"  {' '.join(code)}\r\n",
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", "\N{EN DASH}\n\N{ZERO WIDTH SPACE}\N{NO-BREAK SPACE}"),
        lambda code: f"“`{code}`”.",
        lambda code: code.replace("1", "l").replace("0", "O").replace("V", "u"),
        lambda code: code.replace("1", "I").replace("A", "\N{CYRILLIC SMALL LETTER A}"),
        lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code),
    ],
)
def test_a_code_survives_being_passed_on(mangled):
    for code in PINNED:
        assert looks_like_a_code(mangled(code)) and unspell(mangled(code)) == unspell(code)


@pytest.mark.parametrize("code", [CODE, TRIP_CODE])
def test_every_wrong_missing_extra_or_swapped_character_is_caught(code):
    text = code.replace("-", "")
    for n in range(len(text)):
        wrong = {text[:n] + each + text[n + 1 :] for each in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
        swapped = text[:n] + text[n : n + 2][::-1] + text[n + 2 :]
        for slip in {*wrong, swapped} - {text}:
            with pytest.raises(CodeError, match="typing slip"):
                read_code(slip)
        for slip in (text[:n] + text[n + 1 :], text[: n + 1] + text[n:]):
            with pytest.raises(CodeError, match="too few or too many"):
                read_code(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no code here"),
        (CODE * 3, "too long"),
        (CODE[:-1] + "é", 'letter "É"'),
        (CODE[:-6], "part of it is missing"),
        (spell(7, 2**70), "newer Tackle Box"),
        (spell(8 * 15, 2**70), "newer Tackle Box"),
        (spell(2**74, 2**75 - 1), "newer Tackle Box"),
        (spell(1, 2**170), "no game that can be played"),
        (spell(8 * 16 * 11, 2**70), "no game that can be played"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(CodeError, match=cause):
        read_code(text)


def test_a_later_version_is_told_from_a_slip(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(spelling, "_VERSION", 2)
        code = code_of(made(*PINNED[CODE]))
    with pytest.raises(CodeError, match="newer Tackle Box"):
        read_code(code)


def test_a_win_and_a_loss_of_one_deal_share_no_group():
    won = made(*PINNED[CODE])
    codes = [
        code_of(won._replace(feat=feat)).split("-") for feat in (WON, Feat(False, False, 3, 3))
    ]
    assert not set(codes[0]) & set(codes[1])


def test_the_better_result():
    best_first = [Feat(False, True, 2, 2), Feat(True, True, 2, 2), WON, LOST]
    assert all(better.rank > worse.rank for better, worse in pairwise(best_first))
    assert Feat(True, stars=9).rank > Feat(False, stars=8).rank
    assert Feat(True, False, 6, 2).rank == LOST.rank


def test_a_code_is_a_first_try_once_and_keeps_the_senders_result(library, friend):
    theirs = lessons_game(friend, "lost", 9)
    code = code_of(challenge_of(theirs))
    game = finish(library, take_up(library, read_code(code), []), "won")
    assert game.deal == theirs.deal and zoe_tally(library) == (1, 0, 0)
    with closing(restarted(library)) as later:
        assert later.load(game.info.id).info.challenge == feat_of(theirs)
        assert take_up(later, read_code(code), []).info.repeat


def test_a_code_that_is_opened_again_continues_its_game(library):
    maya, ben = ([Angler(fresh_id(), seat.name, seat.portrait).seat()] for seat in SEATS)
    game = take_up(library, read_code(CODE), maya)
    game.match.settle()
    advance(library, game)
    again = take_up(library, read_code(CODE), maya)
    assert (again.info.id, again.info.assisted) == (game.info.id, False)
    assert take_up(library, read_code(CODE), ben).info.id != game.info.id


@pytest.mark.parametrize("crew", [1, 2])
def test_the_same_choices_give_the_same_trip(library, friend, crew):
    theirs = trip_game(friend, 2**51 + 5, SEATS[:crew], helped=True)
    game = take_up(library, read_code(code_of(challenge_of(theirs))), SEATS[:crew])
    assert play(game.match).steps == theirs.match.steps and not game.info.assisted
    assert game.info.challenge == Feat(True, stars=theirs.match.state.crew.stars)


@pytest.mark.parametrize(("day", "streak"), [(today(), 1), (date(2020, 1, 1), 0)])
def test_a_daily_lake_stays_that_days(library, friend, day, streak):
    theirs = lessons_game(friend, "won", way=DailyLake(day.isoformat()))
    finish(library, take_up(library, read_code(code_of(challenge_of(theirs))), []), "won")
    log = guests_log(library.logbook().result(), DailyLog)
    assert (list(log.days), log.longest_streak) == ([day.isoformat()], streak)


def test_a_stop_of_the_season_is_a_plain_game(friend):
    theirs = lessons_game(friend, "won", way=Season("home-zoe"))
    assert read_code(code_of(challenge_of(theirs))).way is None


def test_the_command_prints_the_code_alone_whoever_played(library, tmp_path, capsys):
    game = trip_game(library)
    for path in (library.export(game.info.id), write_bare(tmp_path / "bare.json", game.match)):
        assert main(["challenge", str(path)]) == 0
        assert capsys.readouterr() == (code_of(challenge_of(game)) + "\n", "")


@pytest.mark.parametrize(
    ("match", "cause"),
    [
        (lessons, "not finished"),
        (lambda: play(hooked(1, {"box": 2})), "only a solo game or a Trip"),
        (lambda: play(lessons(players=2)), "only a solo game or a Trip"),
        (lambda: play(trip(1, {"bait": 0}, days=1)), "built-in water"),
        (lambda: play(trip(2**80, days=1)), "seed is too long"),
    ],
)
def test_the_command_says_why_there_is_no_code(match, cause, tmp_path, capsys):
    path = str(write_bare(tmp_path / "game.json", match()))
    assert main(["challenge", path]) == 2
    out, err = capsys.readouterr()
    assert not out and path in err and cause in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (CODE[:-1].split("-"), "too few"),
        (["a-game-that-is-missing.json"], "missing.json: there is no such file\n"),
        (["a-game-that-is-missing"], "missing: there is no such file or code"),
    ],
)
def test_open_refuses_before_it_needs_a_window(words, cause, capsys):
    assert main(["open", *words]) == 2
    assert cause in capsys.readouterr().err
