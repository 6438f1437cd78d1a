"""A way to play that is only registered is begun, saved, continued, counted and followed up.

On the Ladder each win at Fishing Lessons leads to the next rung, with the next goal.
"""

import json
from typing import ClassVar

from msgspec.structs import replace

from game.app.games import SCENES
from game.engine import make_rules
from game.scenes.lessons.begin import begin
from game.scenes.lessons.listing import solo_listing
from game.scenes.lessons.play import LessonsPlay
from game.scenes.lessons.results import Results
from game.scenes.lessons.way import PLAIN
from game.scenes.shell.dialog import Answer, MenuEntry, Question
from game.storage.sets import house_set
from game.storage.way import Way
from tests.positions import LESSONS
from tests.storage.helpers import guests_log


class Ladder(Way, frozen=True):
    game: ClassVar[str] = "lessons"

    rung: int


class LadderLog:
    highest = 0

    def count(self, credit):
        if (ladder := Ladder.of(credit.summary)) and credit.won:
            self.highest = max(self.highest, ladder.rung)


def climb(ctx, rung):
    goal = house_set("lessons").family[rung - 1].id
    begin(ctx, make_rules(house_set("lessons"), LESSONS | {"family": goal}), (), 1, Ladder(rung))


def setup(ctx):
    highest = guests_log(ctx.library.logbook().result(), LadderLog).highest
    start = Answer("climb", "Climb", lambda: climb(ctx, highest + 1))
    return Question(ctx, "The Ladder", f"Rungs climbed: {highest}", [start])


class LadderResults(Results):
    def onward(self):
        rung = Ladder.held_by(self.game).rung
        return [MenuEntry("higher", "Higher", "play", lambda: climb(self.ctx, rung + 1))]


class LadderPlay(LessonsPlay):
    def results(self):
        return LadderResults(self.ctx, self.game)


def listing(summary, players):
    return solo_listing(summary, players, "Rung {rung}", rung=Ladder.held_by(summary).rung)


LADDER = replace(
    PLAIN, kind=Ladder, label="Ladder", picture="map", setup=setup, play=LadderPlay, listing=listing
)


def test_one_registration_adds_a_way_to_play(launch, unpainted, monkeypatch):
    monkeypatch.setitem(SCENES["lessons"].ways, "ladder", LADDER)
    ui = launch()
    ui.click("ladder", "climb")
    ui.take(ui.top.match.legal()[0])

    ui = launch()
    [file] = (ui.ctx.home / "games").iterdir()
    assert json.loads(file.read_bytes())["tackle_box"]["rung"] == 1
    ui.click("continue lessons", "menu")
    assert "Rung 1" in ui.words()
    ui.click("resume")
    ui.play_out("expert")
    ui.click("higher")
    assert Ladder.of(ui.top.game) == Ladder(2) and ui.top.match.rules.options.family == "june"

    ui = launch()
    ui.click("ladder")
    assert "Rungs climbed: 1" in ui.words()
