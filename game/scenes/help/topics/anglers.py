"""Help for anglers and their seats."""

from game.i18n import _
from game.scenes.shell.game_scenes import Topic


def topics() -> list[Topic]:
    return [
        Topic(
            _("Anglers"),
            _(
                "An angler is a saved name, face and colour, with a page in the logbook. Pick one "
                "at the top of any setup, or play as a guest. Here, click one to change them."
            ),
            "players",
            "anglers",
        ),
        Topic(
            _("Changing an angler"),
            _(
                "A new name or face loses nothing. Merge joins two who are one person, and Remove "
                "hides one. A small child can have pictures for choices, and extra bait."
            ),
            "pencil",
            "angler",
        ),
        Topic(
            _("Choosing an angler"),
            _("Click the angler whom the question is about. Cancel and Esc change nothing."),
            "person",
            "choose-angler",
        ),
        Topic(
            _("What counts"),
            _(
                "A result counts once, for whoever played it here. A win is clean only if the "
                "game had not shown them that deal, in play, a replay, a tutorial or a puzzle."
            ),
            "logbook",
        ),
        Topic(
            _("Games from a file"),
            _(
                "A game that comes from elsewhere adds nothing to the logbook. If it is yours, "
                "choose who played each seat, then Count it."
            ),
            "folder",
            "claim",
        ),
        Topic(
            _("Guests"),
            _(
                "A guest's solo results wait in the logbook until an angler claims them. At a "
                "table of several, a guest's result is not kept."
            ),
            "portrait-guest",
        ),
        Topic(
            _("Who plays"),
            _(
                "Give a seat to the computer when someone leaves, or take it back. The logbook "
                "counts a seat for its angler if they made most of its moves."
            ),
            "computer",
            "hand-over",
        ),
    ]
