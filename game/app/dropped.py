"""Takes in a file that is dropped on the window or named on the command line."""

from pathlib import Path

from game.i18n import _
from game.scenes.match.opening import open_game
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import title_of
from game.storage.importing import import_file
from game.storage.sets.shelf import is_set


def open_file(ctx: Context, path: Path) -> None:
    """Take in a set, or continue or replay a record. The file itself is left untouched."""
    if not is_set(path):
        open_game(ctx, import_file(ctx.library, path))
        return
    choice = ctx.shelf.add(path)
    game = choice.set.game
    own = ctx.store.games[game]
    ctx.change(own, **own.choosing(choice.key))
    ctx.notify(
        _("{set} is now the set for new games of {game}.", set=choice.name, game=title_of(game))
    )
    ctx.stage.top.resume()
