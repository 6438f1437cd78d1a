"""`check-set` summarises a good set and says how to mend a bad one."""

import re

import pytest

from game.cli import main
from game.paths import ASSETS
from tests.engine.helpers import house_text
from tests.positions import FAULTS


@pytest.fixture
def check(tmp_path, capsys):
    def run(text):
        path = tmp_path / "mine.toml"
        path.write_text(text, encoding="utf-8")
        return main(["check-set", str(path)]), *capsys.readouterr()

    return run


def test_hooked_shows_the_landing_odds_by_slot(check):
    status, out, err = check(house_text("hooked"))
    assert (status, err) == (0, "")
    odds = ["89.89", "84.91", "78.53", "70.79", "61.52", "50.34", "39.59", "27.78"]
    assert re.findall(r"(?m)^(\d) +([\d.]+)%", out) == list(zip("12345678", odds, strict=True))


def test_lessons_shows_the_ways_to_meet_each_goal(check):
    status, out, err = check(house_text("lessons"))
    assert (status, err) == (0, "")
    ways = dict(re.findall(r"(?m)^(\w+) .* (\d+) ways?$", out))
    assert ways == {"Zoe": "4", "June": "4", "Theo": "3", "Marcus": "3", "Ruth": "2", "Walt": "1"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("track = 8", "track = 80", "track: is 80; make it a number from 3 to 12"),
        ("lures", "lurse", 'lurse: is not a known field; did you mean "lures"?'),
        ("box = 10", 'box = "10"', "box: must be a whole number"),
        ("box = 10", "box = 10\nBox = 5", '"box" and "Box" are one field; remove one'),
        ("box = 10", "box = 10\nbox = 5", "line 7: .* given twice"),
        ('"House set"', "“House set”", "line 3: .* straight quotes"),
        ('"House set"', "House set", "line 3: .* put text in quotes"),
        ("[1, -1,", "[1, −1,", "line 11: .* plain hyphen"),
        ("count = 6 },", "count = 6 }", "line 15: .* comma"),
        ("count = 2 },\n]", "count = 2 },", "line 21: .* stops too soon"),
        ('id = "bass"', 'id = "Pike "', r'fish\[7\].id: "pike" is used twice'),
        ("format = 1", "format = 3", "newer version"),
    ],
)
def test_a_bad_set_names_the_file_the_place_and_the_mend(check, old, new, message):
    status, out, err = check(house_text("hooked").replace(old, new))
    assert (status, out) == (2, "")
    assert re.search(f"mine.toml: .*{message}", err) and err.count("\n") == 1


@pytest.mark.parametrize("path", sorted((ASSETS / "sets").glob("*.toml")), ids=lambda p: p.stem)
def test_our_sets_give_no_warning(check, path):
    status, _out, err = check(path.read_text(encoding="utf-8"))
    assert (status, err) == (0, "")


@pytest.mark.parametrize(
    ("game", "old", "new", "named"),
    [
        ("lessons", '["trout", "trout"]', '["trout", "trout", "tourt"]', ['"tourt"', '"trout"']),
        ("lessons", '["bass", "bass"]', '["bass", "bas"]', ["lake[6].fish[2]", '"bas"']),
        ("hooked", '"pike", ', '"pyke", ', ['"pyke"', '"pike"']),
        ("lessons", "{ bass = 4 }", "{ sunfish = 5, trout = 5, bass = 5 }", ['"theo"', "only one"]),
        (
            "hooked",
            "[1, -1, 2, -2, 3, -3, 4, -1]",
            "[1, -1, -2, -2, -4]",
            ["box: is 10", "never fill"],
        ),
        ("hooked", "[1, -1, 2, -2, 3, -3, 4, -1]", "[1, -3]", ["box: is 10", "very long"]),
    ],
)
def test_a_warning_names_the_value_and_is_no_failure(check, game, old, new, named):
    status, out, err = check(house_text(game).replace(old, new))
    assert status == 0
    assert "a valid set" in out
    assert any(all(word in line for word in ["warning", *named]) for line in err.splitlines())


@pytest.mark.parametrize(
    ("file", "name"),
    [("bodo-windows-1252", "Bodø"), ("trmen-windows-1250", "Tømen"), ("windows-1250", "")],
)
def test_a_set_read_as_windows_1252_opens_with_a_warning(capsys, file, name):
    assert main(["check-set", str(FAULTS / f"{file}.toml")]) == 0
    out, err = capsys.readouterr()
    assert f"{name}: a valid set" in out
    assert re.fullmatch(r".*warning: was read as Windows-1252.*may be wrong.*UTF-8\n", err)


def test_a_table_over_several_lines_is_the_same_table(check):
    assert check((FAULTS / "table-over-lines.toml").read_text()) == check(house_text("hooked"))


def test_a_slip_that_breaks_a_goal_is_named(check):
    status, _out, err = check((FAULTS / "slip-breaks-a-goal.toml").read_text())
    assert status == 2
    assert re.search(r'family\[6].goal: .*"tourt": did you mean "trout"', err)
