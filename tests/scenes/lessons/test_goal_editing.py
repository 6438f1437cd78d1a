"""What the editor tells of a goal: the cards that meet it, and how hard it is."""

import pytest

pytestmark = pytest.mark.usefixtures("unpainted")


def test_each_way_is_shown_in_turn_and_follows_the_goal(launch):
    ui = launch()
    ui.click("workshop", "game lessons", "edit ", "tab goals")
    shown = [ui.ui.controls["way"].value]
    while not ui.ui.controls["way page down"].why_not:
        ui.click("way page down")
        shown.append(ui.ui.controls["way"].value)
    assert len(set(shown)) == len(shown) > 1
    assert f"Way {len(shown)} of {len(shown)}" in ui.words()
    ui.click("count sunfish minus")
    assert ui.ui.controls["way"].value not in shown
    ui.click(*["count sunfish plus"] * 8)
    assert "way" not in ui.ui.controls and "No choice of Lake Cards" in ui.words()
    ui.click("goal 6")
    assert "Way 1 of 1" in ui.words()


def test_the_chart_tells_an_easy_goal_from_a_hard_one(launch):
    ui = launch()
    ui.click("workshop", "game lessons", "edit /lagoon", "tab study")
    ui.rest()
    kai, ari = (ui.ui.controls[f"chart {id} medium"] for id in ("kai", "ari"))
    assert float(kai.value.split()[-1]) + 1 < float(ari.value.split()[-1])
    assert "Easiest" in ui.words() and "Hardest" in ui.words()
