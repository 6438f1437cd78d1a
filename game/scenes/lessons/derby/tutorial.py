"""The Derby's tutorial."""

from game.engine import Match
from game.engine.dealer import ScriptedDealer
from game.engine.lessons.dealer import LessonsDealer
from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.season import HOME
from game.engine.lessons.state import LessonsOptions
from game.i18n import N_
from game.scenes.lessons.derby.board import DerbyBoard
from game.scenes.lessons.waters import set_of
from game.scenes.match.tutorial import Beat, Tutorial
from game.scenes.shell.context import Context
from game.storage.info import Seat
from game.storage.logbook.seen import Sighting
from game.storage.saves.records import deal_key

_SEATS = (Seat("Maya", "maya"), Seat("Ben", "ben"))
_CHANCE = (
    *("deal patience", "deal row-hard", "deal trolling", "reveal old-log"),
    *("deal read-water", "deal back-cast", "deal change-spots"),
    *("reveal lily-pads", "reveal drop-off", "deal drop-a-line"),
    "deal patience",
)

BEATS = (
    Beat(N_("In our own Derby, everyone fishes one lake for one goal: now, 4 Bass."), spot="goal"),
    Beat(
        N_("Each angler has a boat, a hand and a row. Play Maya's Patience."), "insert patience 1"
    ),
    Beat(N_("Maya has found 2 Bass, and the lake stays like this for Ben."), spot="goal card-4"),
    Beat(
        N_("The first to meet the goal scores. Play Read the Water for Ben."), "insert read-water 1"
    ),
    Beat(N_("That makes 4 Bass! Row right, to finish the row and land them."), "move 5", "goal"),
    Beat(
        N_("A catch scores every fish on the face-up cards, wanted or not."),
        spot="seat-2 card-3 card-4 card-5",
    ),
    Beat(N_("Now a new goal is on show, and you can see which comes next."), spot="goal next-goal"),
    Beat(
        N_("The lake stays as it was. Put Drop a Line in place of Patience."),
        "replace drop-a-line 1",
    ),
    Beat(
        N_("A flip changes the lake for everyone. Row right, and turn Ben's card down."), "move 5"
    ),
    Beat(
        N_("Rows and hands are open, so look at what you leave to the next angler."), spot="seat-1"
    ),
    Beat(N_("After six rounds the highest score wins. Tight lines!"), spot="seat-1 seat-2"),
)


def tutorial(ctx: Context) -> Tutorial:
    options = LessonsOptions("theo", "medium", False, False, len(_SEATS))
    rules = DerbyRules(set_of(HOME), options)
    dealer = LessonsDealer(rules, 0)
    ctx.library.note(deal_key(dealer.saved()), Sighting("watched"))
    game = ctx.library.begin(Match(rules, ScriptedDealer(_CHANCE, dealer)), _SEATS, tutorial=True)
    return Tutorial(ctx, DerbyBoard(ctx, game), BEATS, "portrait-nana")
