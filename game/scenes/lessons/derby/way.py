"""The Derby, as a way to play."""

from collections.abc import Sequence

from game.engine.lessons.state import LessonsOptions
from game.engine.lessons.words import options_words
from game.i18n import N_, _
from game.scenes.lessons.demo import begin_derby
from game.scenes.lessons.derby.board import DerbyBoard
from game.scenes.lessons.derby.play import DerbyPlay
from game.scenes.lessons.derby.setup import LEVELS, DerbySetup
from game.scenes.lessons.derby.tutorial import tutorial
from game.scenes.logbook.table_listing import table_listing
from game.scenes.match.replay import Replay
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Course, Listing, WayScenes
from game.storage.lessons.derby import Derby
from game.storage.logbook.summary import Summary


def _listing(summary: Summary, players: Sequence[Player]) -> Listing:
    options = options_words(LessonsOptions(**summary.options))
    return table_listing(_("The Derby"), summary, players, options)


DERBY = WayScenes[Context](
    kind=Derby,
    title=N_("The Derby"),
    label=N_("Derby"),
    picture="derby",
    setup=DerbySetup,
    course=Course("derby", tutorial, N_("New to the Derby?")),
    play=DerbyPlay,
    replay=lambda ctx, game: Replay(ctx, DerbyBoard(ctx, game)),
    listing=_listing,
    levels=LEVELS,
    demo=begin_derby,
)
