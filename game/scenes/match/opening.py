"""Opening a stored game, and abandoning one."""

from game.i18n import _, sentences
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.storage.logbook.summary import Summary
from game.storage.saves.records import SavedGame
from game.ui.input.controls import Action


def open_game(ctx: Context, game: SavedGame) -> None:
    """Continue a game, or replay it if it has ended."""
    if game.info.result:
        ctx.library.note_watched(game)
        watch(ctx, game)
    else:
        ctx.play(game)


def watch(ctx: Context, game: SavedGame) -> None:
    ctx.stage.push(ctx.way_of(game).replay(ctx, game))


def continue_game(ctx: Context, summary: Summary) -> None:
    ctx.attempt(lambda: open_game(ctx, ctx.library.load(summary.id)))


def ask_to_abandon(ctx: Context, game: Summary, name: str, then: Action) -> None:
    def abandon() -> None:
        ctx.attempt(lambda: ctx.library.abandon(game.id))
        then()

    words = _(
        "{game}\nIt will be removed for good, and count as neither a win nor a loss.", game=name
    )
    if more := ctx.way_of(game).abandoning:
        words = sentences(words, _(more))
    answers = [Answer("keep", _("Keep it")), Answer("abandon", _("Abandon it"), abandon, "red")]
    ctx.stage.push(Question(ctx, _("Abandon this game?"), words, answers))
