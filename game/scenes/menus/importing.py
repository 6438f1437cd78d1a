"""Takes in a file that is imported, dropped on the window or named on the command line."""

from functools import partial
from pathlib import Path

from game.engine.words import set_name
from game.i18n import _, pgettext
from game.scenes.backup.chooser import ImportDialog
from game.scenes.backup.restore import RestoreDialog
from game.scenes.menus.challenges import EnterCode, open_record
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.shell.game_scenes import title_of
from game.storage.backup.archive import is_zip
from game.storage.disk.errors import FileError
from game.storage.importing import import_file
from game.storage.sets.shelf import code_page_warning, is_set, is_windows_1252


def import_dialog(ctx: Context) -> ImportDialog:
    return ImportDialog(ctx, partial(open_file, ctx), EnterCode)


def open_file(ctx: Context, path: Path) -> None:
    """Take in a backup or a set, or continue or replay a record. The file is left untouched."""
    if is_zip(path):
        ctx.stage.push(RestoreDialog(ctx, path))
        return
    if not is_set(path):
        open_record(ctx, import_file(ctx.library, path))
        return
    older = ctx.shelf.older_version(path)
    if older is None:
        _take_set(ctx, path)
        return
    words = _(
        "You already have {set}. If this file replaces it, the old version goes among the "
        "deleted sets.",
        set=set_name(older.name),
    )
    replacing = partial(ctx.attempt, partial(_take_set, ctx, path, older.key))
    adding = partial(ctx.attempt, partial(_take_set, ctx, path))
    answers = [
        Answer("replace", _("Replace it"), replacing, "gold"),
        Answer("keep both", pgettext("versions of a set", "Keep both"), adding),
    ]
    ctx.stage.push(Question(ctx, _("Replace the set?"), words, answers))


def _take_set(ctx: Context, path: Path, replacing: str | None = None) -> None:
    choice = ctx.shelf.add(path, replacing)
    game = choice.set.game
    own = ctx.store.games[game]
    ctx.change(own, set=choice.key)
    ctx.notify(
        _(
            "{set} is now the set for new games of {game}.",
            set=set_name(choice.name),
            game=title_of(game),
        )
    )
    if is_windows_1252(path):
        ctx.notify(FileError(path, code_page_warning()).brief)
    ctx.stage.top.resume()
