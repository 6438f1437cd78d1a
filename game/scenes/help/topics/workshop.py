"""Help for sets and the workshop."""

from game.i18n import _
from game.scenes.shell.game_scenes import Topic


def topics() -> list[Topic]:
    return [
        Topic(
            _("The workshop"),
            _(
                "A set lists a game's cards or tiles. Click one to play with it, or edit a copy "
                "to enter your own. Our sets are never changed."
            ),
            "cards",
            "sets",
        ),
        Topic(
            _("Copies and deleting"),
            _(
                "A set is an ordinary file that you can export and send. Games that were played "
                "with a set still open after it is changed or deleted."
            ),
            "export",
            "set-menu",
        ),
        Topic(
            _("Deleted sets"),
            _("A set that you delete or replace waits in this list until you bring it back."),
            "trash",
            "deleted-sets",
        ),
        Topic(
            _("Pictures"),
            _("Click a fish or a face. It changes no rule, and the name can be anything you type."),
            "picture",
            "pictures",
        ),
        Topic(
            _("Print and play"),
            _(
                "This makes a PDF of every piece, with the rules. Print it at actual size, on both "
                "sides, flipping on the long edge. Check the line on each page with a ruler."
            ),
            "print",
            "print",
        ),
    ]
