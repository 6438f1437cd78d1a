"""The album, the medals, the family's page and the chart, as a player meets them."""

import pytest
from msgspec.structs import replace

from game.engine.hooked.species import catch_length
from game.engine.hooked.state import Phase
from game.engine.lessons.state import LessonsOptions
from game.scenes.hooked.album.facts import FACTS
from game.scenes.hooked.board import swimmer
from game.scenes.lessons.waters import set_of
from game.scenes.medals.just_earned import JustEarned
from game.storage.anglers.roster import id_for_name
from game.storage.sets import house_set
from tests.positions import hooked_steps, lessons_steps
from tests.storage.helpers import SEATS, finished_cup, hooked_game

MAYA, BEN = map(id_for_name, ("Maya", "Ben"))


def finish(ui, seed=1):
    """Returns the boxes of Maya and Ben, with the results showing."""
    steps = hooked_steps(lambda state: state.phase is Phase.OVER, 2, seed)
    match = ui.hooked(seed=seed, steps=steps)
    ui.rest()
    return [angler.box for angler in match.state.anglers]


def keys(ui, prefix):
    return {key.removeprefix(prefix) for key in ui.ui.controls if key.startswith(prefix)}


def open_page(ui, owner, tab):
    ui.stage.show(ui.stage.scenes[:1])
    ui.click("logbook")
    ui.rest()
    ui.click("whose", f"angler {owner}", f"tab {tab}")


def test_results_show_only_what_is_new_and_for_whom(ui):
    maya, ben = finish(ui)
    assert keys(ui, "new fish ") == {*maya, *ben}
    assert ui.ui.controls["new medal first-game"].value == "Maya and Ben"
    ui.click("new medal first-game")
    assert "Finish a game." in ui.words()
    ui.key("escape")
    assert "new medal first-game" in ui.ui.controls
    ui.ctx.go()
    maya_again, ben_again = finish(ui, seed=2)
    new = ({*maya_again} - {*maya}) | ({*ben_again} - {*ben})
    assert keys(ui, "new fish ") == new != {*maya_again, *ben_again}
    assert "first-game" not in keys(ui, "new medal ")


def test_a_new_species_leads_to_its_keepers_album_and_back(ui):
    _maya, ben = finish(ui)
    results = ui.top
    ui.click(f"new fish {ben[0]}", f"album {BEN}")
    ui.rest()
    assert ui.ui.controls["whose"].value == "Ben"
    assert {id for id in keys(ui, "fish ") if ui.ui.controls[f"fish {id}"].usable} == {*ben}
    ui.key("escape")
    assert ui.top is results


def test_the_cups_medal_waits_for_the_ceremony(ui):
    last = finished_cup(ui.ctx.library)

    def shown(ceremony):
        earned = JustEarned(ui.ctx, last, ceremony)
        ui.until(lambda: earned.update() or not earned.waiting)
        return {reward.key for reward in earned.rewards}

    assert shown(ceremony=True) == {"medal cup"}
    assert shown(ceremony=False) and "medal cup" not in shown(ceremony=False)


@pytest.mark.parametrize("still", [False, True])
def test_a_fish_of_the_album_swims_unless_motion_is_reduced(ui, monkeypatch, still):
    box, _ben = finish(ui)
    lengths = [catch_length(1, 1, n, id) for n, id in enumerate(box) if id == box[0]]
    ui.set(reduced_motion=still)
    open_page(ui, MAYA, "hooked")
    ui.click(f"fish {box[0]}")
    assert FACTS[box[0]] in ui.ui.prompt
    assert f"{len(lengths)} kept" in ui.ui.prompt and f"{max(lengths)} cm" in ui.ui.prompt
    drawn = []
    monkeypatch.setattr(swimmer, "draw", lambda _ui, fish: drawn.append(fish))
    for _ in range(12):
        ui.move((5, 5))
        ui.tick(0.1, frames=5)
    large = [fish for fish in drawn if fish.leaping]
    assert (len({fish.at for fish in large}) == 1) == still
    assert {1 if fish.facing > 0 else -1 for fish in large} == ({1} if still else {1, -1})


def test_the_logbook_opens_at_somebody_who_played_last(ui):
    ui.lessons(seed=2, steps=lessons_steps(lambda state: state.result, 2, expert=True))
    for whose in ("Guest", "Maya"):
        ui.ctx.go()
        ui.click("logbook")
        ui.rest()
        assert ui.ui.controls["whose"].value == whose
        ui.click("close")
        finish(ui)


def test_a_locked_medal_shows_how_near_it_is(ui):
    box, _ben = finish(ui)
    open_page(ui, MAYA, "medals")
    assert f"{len(box)} of 100" in ui.words()
    assert "Earned on" in ui.ui.controls["medal hooked first-game"].value
    ui.click("medal hooked album")
    assert f"{len({*box})} of 37" in ui.ui.prompt


def test_the_family_page_reopens_a_ceremony_and_a_record_fish(ui):
    last = finished_cup(ui.ctx.library)
    ui.click("logbook", "tab family")
    ui.rest()
    assert keys(ui, "cup ") == {last.info.id}
    assert ui.ui.controls[f"cup {last.info.id}"].value.startswith("Ben")
    ui.click(f"cup {last.info.id}")
    ui.rest()
    assert "Ben wins the Cup!" in ui.ui.prompt
    ui.click("close")
    species = min(keys(ui, "record "))
    ui.click(f"record {species}")
    assert FACTS[species] in ui.ui.prompt


def test_a_removed_angler_leaves_the_family_page(ui):
    hooked_game(ui.ctx.library)
    ui.click("logbook", "tab family")
    ui.rest()
    assert keys(ui, "rivals ") and SEATS[0].name in ui.words()
    gone = replace(ui.ctx.roster.find(id_for_name(SEATS[0].name)), removed=True)
    ui.ctx.library.anglers.change(lambda roster: roster.put(gone))
    ui.click("close", "logbook", "tab family")
    ui.rest()
    assert not keys(ui, "rivals ") and SEATS[0].name not in ui.words()


def test_an_empty_cell_starts_its_game_for_the_angler_whose_page_it_is(ui):
    ann, bob = ui.enrol("Ann"), ui.enrol("Bob", "ben")
    ui.set(angler=ann.id)
    open_page(ui, bob.id, "lessons")
    ui.click("page down", "cell finn hard True False")
    match = ui.top.match
    assert match.rules.set == set_of("river")
    assert match.rules.options == LessonsOptions("finn", "hard", True, False)
    ui.take(match.legal()[0])
    [game] = ui.ctx.library.unfinished()
    assert [seat.angler for seat in game.seats] == [bob.id]


def test_a_cell_that_is_won_or_whose_set_is_gone_starts_nothing(ui):
    gone = replace(house_set("lessons"), lake=house_set("lessons").lake[::-1])
    for game_set in (None, gone):
        steps = lessons_steps(lambda state: state.result, 2, expert=True, game_set=game_set)
        ui.lessons(seed=2, game_set=game_set, steps=steps)
        ui.ctx.go()
    ui.click("logbook", "tab lessons", "cell zoe easy False False")
    assert ui.screen == "LogbookDialog" and ui.ui.controls["cell zoe easy True False"].usable
    ui.click(*["page down"] * 4, "cell zoe easy True False")
    assert ui.screen == "LogbookDialog"
