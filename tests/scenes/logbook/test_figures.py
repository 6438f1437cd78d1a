"""The logbook and the lists of games give each angler their own figures."""

import pytest

from game.storage.anglers.roster import id_for_name
from game.storage.info import Seat
from tests.positions import hooked_steps
from tests.scenes.looking import in_reading_order
from tests.storage.helpers import SEATS, hooked_game

pytestmark = pytest.mark.usefixtures("unpainted")


def open_page(ui, seat, tab):
    ui.click("logbook")
    ui.rest()
    ui.click("whose", f"angler {id_for_name(seat.name)}", f"tab {tab}")


def test_the_overview_counts_games_and_wins(ui):
    matches = [hooked_game(ui.ctx.library, seed, box=2).match for seed in range(6)]
    wins = sum(1 in match.rules.winners(match.state) for match in matches)
    kept = {fish for match in matches for fish in match.state.anglers[0].box}
    open_page(ui, SEATS[0], "overview")
    shown = {each.label: each.value.split()[0] for each in in_reading_order(ui, "hooked figure ")}
    wanted = {"Games": "6", "Wins": str(wins), "Cups": "0", "Species kept": str(len(kept))}
    assert 0 < wins < 6 and wanted.items() <= shown.items()


def test_an_anglers_own_rivals_come_first(ui):
    others = Seat("Nana", "nana"), Seat("Theo", "theo")
    for seed, table in enumerate((SEATS, others), 1):
        hooked_game(ui.ctx.library, seed, table)
    for seat in (SEATS[0], others[0]):
        open_page(ui, seat, "family")
        first, _second = in_reading_order(ui, "rivals ")
        assert seat.name in first.value
        ui.click("close")


def test_a_waiting_game_names_the_player_to_move(ui):
    for player in (2, 3):
        steps = hooked_steps(lambda state, player=player: state.player == player, 3, seed=player)
        ui.hooked(3, seed=player, steps=steps)
    ui.ctx.go()
    ui.click("continue hooked")
    newer, older = in_reading_order(ui, "abandon ")
    assert "Nana to play" in newer.value and "Ben to play" in older.value
