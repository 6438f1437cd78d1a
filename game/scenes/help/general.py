"""The pages of help that belong to no one game."""

from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.i18n import _
from game.scenes.shell.game_scenes import Book, Section, Topic


def general_sections(books: Sequence[Book], home: Path) -> Sequence[Section]:
    return [
        Section("controls", _("Controls"), _controls(books, home)),
        Section("screens", _("Screens"), _screens()),
        Section("people", _("Anglers"), _anglers()),
        Section("credits", _("Credits"), _credits(books)),
    ]


def _controls(books: Sequence[Book], home: Path) -> list[Topic]:
    return [
        Topic(
            _("Mouse"),
            _(
                "Click whatever glows. Point at a card or tile to enlarge it. A card can be "
                "dragged and the spinner flicked, but a click always does. A click hurries an "
                "animation."
            ),
            "person",
        ),
        Topic(
            _("Keyboard"),
            _(
                "Tab and the arrows move the focus. Enter or Space chooses. Esc cancels, goes "
                "back or opens the menu. Page Up and Page Down turn pages. Ctrl with a digit does "
                "what Shift with it does."
            ),
            "move",
        ),
        *(book.keys for book in books),
        Topic(
            _("Keys for any game"),
            _(
                "Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes (Cmd on a Mac). H shows what "
                "happened. M mutes, F1 opens this help, and F11 or Alt+Enter fills the screen."
            ),
            "undo",
        ),
        Topic(
            _("Read aloud"),
            _(
                "F2 turns the voice on or off. F3 repeats, Ctrl hushes, and F4 reads the whole "
                "screen. On a board, F5 to F9 each read one part. Rest the pointer on anything "
                "to hear it."
            ),
            "sound",
        ),
        Topic(
            _("Your games are saved"),
            _(
                "Drop a game or a set on the window to open it. Every move is kept in {folder}",
                folder=home,
            ),
            "folder",
        ),
    ]


def _screens() -> list[Topic]:
    return [
        Topic(
            _("The title screen"),
            _(
                "Play sets up a new game, Learn teaches it, and Continue goes back to one that "
                "you left. For a game's rules, choose its name at the top of this page."
            ),
            "home",
            "title",
        ),
        Topic(
            _("Continue"),
            _(
                "These games are waiting, the newest first. Continue picks one up at the move "
                "where you left it. Abandon removes it, and it counts as nothing."
            ),
            "continue",
            "continue",
        ),
        Topic(
            _("Logbook"),
            _(
                "Choose an angler on the left, then a tab of their results or medals. Past games "
                "lists every finished game, to watch again, export as a file or delete."
            ),
            "logbook",
            "logbook",
        ),
        Topic(
            _("Settings"),
            _(
                "Changes apply at once and are remembered. Aids show what a careful player could "
                "work out alone, so none of them makes a game assisted."
            ),
            "settings",
            "settings",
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
            _("Tutorials"),
            _(
                "Read the caption, then click what is lit up, or Next. Enter does the same. "
                "Nothing here is saved, and Skip leaves at any time."
            ),
            "learn",
            "tutorial",
        ),
        Topic(
            _("The pause menu"),
            _(
                "The game waits while this menu is open. Leaving for the title screen or quitting "
                "keeps it. Only Abandon removes it."
            ),
            "pause",
            "pause",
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
        Topic(
            _("What happened"),
            _("Every move of this game so far, in words, with the newest at the top."),
            "history",
            "history",
        ),
        Topic(
            _("Replays"),
            _(
                "Step with the buttons, the wheel or the Page keys, or drag the slider. Play on "
                "from here starts an assisted copy, and leaves this game as it ended."
            ),
            "step-forward",
            "replay",
        ),
        Topic(
            _("Questions"),
            _(
                "Choose an answer. Enter takes the first one, which never removes anything. Esc "
                "closes the question and changes nothing."
            ),
            "help",
            "question",
        ),
    ]


def _anglers() -> list[Topic]:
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
    ]


def _credits(books: Sequence[Book]) -> list[Topic]:
    return [
        Topic(
            _("Tackle Box {version}", version=__version__),
            _(
                "An unofficial adaptation, free under the MIT licence. The values on its cards "
                "and tiles are our own house sets, not those of the published games."
            ),
            "app-icon",
        ),
        *(book.credit for book in books),
        Topic(
            _("Fonts"),
            _(
                "Lilita One by Juan Montoreano, and Nunito by The Nunito Project Authors. Both "
                "are under the SIL Open Font License 1.1."
            ),
            "learn",
        ),
        Topic(
            _("Software"),
            _(
                "pygame-ce (LGPL 2.1) on SDL (zlib licence), Python (PSF licence), msgspec (BSD "
                "3-Clause), platformdirs, PyTweening and TOML Kit (all MIT), and on Windows Prism "
                "(MPL 2.0)."
            ),
            "settings",
        ),
        Topic(
            _("Translations"),
            _("A language model made them from the English. No native speaker has checked them."),
            "logbook",
        ),
        Topic(
            _("Pictures and sounds"),
            _("All of them were made for Tackle Box, and share its MIT licence."),
            "sound",
        ),
    ]
