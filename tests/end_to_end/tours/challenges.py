"""Challenges, sent and taken up."""

from contextlib import closing

from game.engine import make_rules, new_match
from game.storage.library import Library
from game.storage.sets import house_set
from game.ui import desktop
from tests.end_to_end.touring import Screen, tour
from tests.engine.helpers import LESSONS, play

CODE = "1KGSD-J2REW-S57EC-MJVW7"
CREWS_CODE = "107WD-DXCMS-JG1HF-1FW29-PJV15-ZX2QN-RXKZX-5GHTM"


def friends_lake(ui, game_set=None):
    """The file of a solo game that was finished in another folder."""
    match = new_match(make_rules(game_set or house_set("lessons"), LESSONS), 5)
    with closing(Library(ui.ctx.home.with_name("friend"))) as library:
        return library.export(library.begin(play(match)).info.id)


@tour()
def a_code(ui):
    desktop.copy(CREWS_CODE[:-1] + "0")
    ui.key("ctrl+v")
    yield "a code with a slip"
    desktop.copy(CREWS_CODE)
    ui.click("paste")
    yield "a crew's challenge"
    ui.click("start")
    ui.play_out("novice")
    yield "both crews' results"
    ui.click("challenge")
    yield "a Trip's code"


@tour()
def a_friends_file(ui):
    ui.drop(friends_lake(ui))
    yield "play it first?"
    ui.click("play first")
    ui.play_out()
    yield "both results"
    ui.click("challenge")
    yield "the code"


TOURS = (a_code, a_friends_file)

SCREENS = {
    "EnterCode": Screen(a_code, "general/code"),
    "ChallengeCrew": Screen(a_code, "general/crew"),
    "SendChallenge": Screen(a_friends_file, "general/challenge"),
}
