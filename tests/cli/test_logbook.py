"""The `logbook` command."""

import json
import os
import shutil
from contextlib import closing
from pathlib import Path

from game.cli import main
from game.storage.anglers.roster import Angler
from game.storage.library import Library
from tests.storage.helpers import SEATS, hooked_game, lessons_game, trip_game

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1"


def printed(capsys, *flags):
    assert main(["logbook", *flags]) == 0
    out, err = capsys.readouterr()
    assert not err
    return json.loads(out) if flags else out


def test_an_empty_folder(capsys):
    nothing = {"clean": 0, "assisted": 0, "losses": 0}
    assert printed(capsys, "--json") == {
        "hooked": [],
        "lessons": nothing,
        "puzzles": 0,
        "anglers": [],
    }
    assert printed(capsys) == "No game has been finished yet.\n"


def test_best_trips_are_listed_apart_from_hooked(capsys):
    with closing(Library(Path(os.environ["TACKLE_BOX_HOME"]))) as library:
        game = trip_game(library, seats=SEATS, helped=True, marks=[1, 2, 999])
    stars, totals = game.match.state.crew.stars, printed(capsys, "--json")
    best = {"set": "House set", "days": 3, "players": 2, "stars": stars, "mark": "silver"}
    assert {"name": "Ben", "trips": 1, "best": [best | {"helped": True}]} in totals["trips"]
    assert totals["hooked"] == []
    line = f"Best with House set, 3 days, as a crew of 2: {stars} stars, silver, with help"
    assert f"Ben\n  Trips: 1\n    {line}\n" in printed(capsys)


def test_a_released_folder_has_the_totals_that_it_had(capsys):
    shutil.copytree(RELEASED / "folder", os.environ["TACKLE_BOX_HOME"], dirs_exist_ok=True)
    old, now = json.loads((RELEASED / "logbook.json").read_bytes()), printed(capsys, "--json")
    cells = [cell for chart in old["charts"].values() for cell in chart.values()]
    assert list(now["lessons"].values()) == [sum(column) for column in zip(*cells, strict=True)]
    assert now["puzzles"] == len(old["puzzles"]) > 0
    assert {each["name"]: (each["games"], each["wins"]) for each in now["hooked"]} == {
        name: (log["games"], log["wins"]) for name, log in old["hooked"].items()
    }


def test_two_anglers_of_one_name_are_counted_apart(capsys):
    sams = [Angler(id, "Sam", "sam") for id in ("a", "b")]
    with closing(Library(Path(os.environ["TACKLE_BOX_HOME"]))) as library:
        hooked_game(library, seats=[sam.seat() for sam in sams])
        lessons_game(library, "lost", seats=[sams[1].seat()])
    found = printed(capsys, "--json")
    assert [(each["name"], each["games"]) for each in found["hooked"]] == [("Sam", 1), ("Sam 2", 1)]
    assert [each["name"] for each in found["anglers"]] == ["Sam", "Sam 2"]
    assert {"Sam", "Sam 2"} <= set(printed(capsys).splitlines())
    assert sorted(each["lessons"]["losses"] for each in found["anglers"]) == [0, 1]
    assert "Fishing Lessons: 0 clean wins, 0 with help, 1 lost" in printed(capsys)
