"""The Cup and the podium."""

import json

import pytest

from game.coach.hooked.simple_players import share_if_kept
from game.engine.hooked import cup
from game.engine.hooked.species import water_of
from game.engine.hooked.state import Phase
from game.scenes.hooked.waters import set_of
from game.scenes.pieces.people.seating import nameless
from game.storage.hooked.cup import CupLog
from tests.positions import hooked_steps
from tests.storage.helpers import hooked_logs

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("games", [3, 5])
def test_a_cup_passes_the_start_round_and_survives_quitting_between_games(launch, games):
    ui = launch()
    ui.enrol("Ann", head_start=2)
    ui.enrol("Ben", "ben")
    ui.click("cup")
    ui.seat(2, name="Nana")
    ui.click(f"cup {games}", "start")
    names, waters, scores = ui.top.board.names, [], []
    for number in range(games):
        scene, start = ui.top, number % 3
        assert scene.board.names == names[start:] + names[:start]
        assert scene.match.state.anglers[scene.board.names.index("Ann")].bait == 2
        assert scene.match.rules.set.box <= 5
        waters.append(water_of(scene.match.rules.set))
        ui.play_out()
        by_name = dict(
            zip(scene.board.names, scene.match.rules.scores(scene.match.state), strict=True)
        )
        scores.append([by_name[name] for name in names])
        if number == games - 1:
            ui.click("ceremony")
            ui.rest()
            assert "the Cup!" in ui.words()
            ui.click("close")
        shown = dict(zip(scene.board.names, ui.top.tally.table, strict=True))
        assert [shown[name] for name in names] == cup.standings(scores)
        if number == 0:
            ui = launch()
            ui.click("continue hooked")
        elif number < games - 1:
            ui.click("next")
    champions = {names[n - 1] for n in cup.champions(scores)}
    assert len(set(waters)) == games
    logs = hooked_logs(ui.logbook())
    assert {
        name for name, log in hooked_logs(ui.logbook(), CupLog).items() if log.wins
    } == champions
    assert {log.games for log in logs.values()} == {games} and not ui.ctx.library.unfinished()


def test_a_cup_game_is_added_once(ui):
    ui.click("cup", "start")
    ui.play_out()
    ui.key("escape", "ctrl+z")
    assert ui.top.match.is_over
    ui.click("results", "replay")
    ui.key("end")
    ui.click("step-back", "fork")
    ui.play_out()
    assert "rematch" in ui.ui.controls and len(ui.ctx.library.to_continue("hooked")) == 1


@pytest.mark.parametrize(
    "series",
    [{"stages": ["moon", "mars"], "earlier": [[1, 2]]}, {"stages": ["ice"] * 2, "earlier": [[1]]}],
)
def test_a_record_with_an_odd_cup_can_be_played(ui, tmp_path, series):
    record = ui.hooked().record() | {"seed": 99, "tackle_box": {"series": series}}
    (path := tmp_path / "odd.json").write_text(json.dumps(record))
    ui.drop(path)
    ui.play_out()
    ui.key("return")
    assert ui.screen == ("Ceremony" if "moon" in series["stages"] else "HookedPlay")


def test_the_podium_gives_everyone_a_place_and_an_award_and_medals_wait_for_it(ui):
    steps = hooked_steps(lambda state: state.phase is Phase.OVER, 4)
    match = ui.hooked(4, steps=steps[:-1])
    assert "new medal crowd" not in ui.ui.controls
    ui.click("keep")
    ui.rest()
    scores = match.rules.scores(match.state)
    for n, score in enumerate(scores):
        place = 1 + sum(other > score for other in scores)
        assert ui.ui.controls[f"award {n}"].value.startswith(f"Place {place}, with {score}.")
    assert (
        "Biggest fish" in ui.words() and ui.ui.controls["new medal crowd"].label == "Crowded dock"
    )


def test_two_guests_keep_their_numbers_and_colours_as_the_start_passes(ui):
    ui.set(seats=[nameless("guest")] * 2)
    ui.click("cup", "start")
    first = ui.top.board.seats
    ui.play_out()
    ui.click("next")
    assert ui.top.board.seats == first[::-1] and ui.top.board.names == ["Guest 2", "Guest"]
    ui.click("menu", "abandon")
    assert "Its Cup ends with it." in ui.ui.prompt


def test_quick_presses_never_carry_the_table_past_the_podium(ui):
    ui.hooked(steps=hooked_steps(lambda state: state.phase is Phase.OVER))
    for _ in range(20):
        ui.tap("space")
        ui.tick(0.125, frames=2)
    assert ui.screen == "Results" and not ui.top.busy
    ui.tick(0.6)
    ui.key("space")
    assert ui.screen == "HookedPlay"


@pytest.mark.parametrize("early", [False, True])
def test_a_seat_that_is_handed_over_counts_if_its_angler_played_most_of_it(ui, early):
    match = ui.hooked(game_set=set_of("ice"))
    while not (
        early or (match.state.phase is Phase.LANDED and share_if_kept(match.rules, match.state))
    ):
        ui.key("return")
        ui.rest()
    ui.hand_over((0, "expert"), (1, "novice"))
    ui.rest()
    assert match.is_over
    assert sum(log.games for log in hooked_logs(ui.logbook()).values()) == (0 if early else 2)


def test_claiming_a_cup_game_at_its_end_claims_the_next_one_too(launch):
    friend = launch(home="friend")
    friend.click("cup", "start", "draw")
    path = friend.ctx.library.export(friend.top.game.info.id)
    ui = launch()
    ui.enrol("Maya")
    ui.drop(path)
    ui.play_out()
    ui.click("close", "claim", "count", "results", "next")
    assert "claim" not in ui.ui.controls and ui.top.board.seats[1].angler


def test_a_cup_game_shows_everybodys_award_beside_the_standings(ui):
    ui.click("cup")
    ui.seat(2, name="Nana")
    ui.click("start")
    ui.play_out()
    ui.rest()
    wanted = ["After 1 of 3", *(prize.title for prize in ui.top.prizes)]
    assert len(wanted) == 4 and all(words in ui.words() for words in wanted)
