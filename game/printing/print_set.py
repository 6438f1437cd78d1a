"""Print and play: a set as a PDF to cut out."""

from pathlib import Path

from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.engine.rules import GameSet
from game.engine.words import set_name
from game.i18n import _, ngettext, notes, or_list, using
from game.printing.footer import add_footer
from game.printing.kit import Printing
from game.printing.leaflet import leaflet
from game.printing.paper import PAPERS
from game.printing.press import at_print_scale, pdf_of
from game.printing.sheets import sheets
from game.scenes.shell.game_scenes import title_of
from game.storage.disk.output import check_output, write_output
from game.storage.languages import catalogue

_LONGEST_NAME = 60


def print_set(
    printing: Printing,
    game_set: GameSet,
    path: Path,
    paper: str,
    players: int,
    *,
    replace: bool = False,
) -> int:
    """Write the PDF and return the number of its pages. `paper` is a key of `PAPERS`.

    It needs no display, and it and its arguments can be pickled. Raises `TackleBoxError`, which is
    a `FileTakenError` if only `replace` is wanting.
    """
    _check(printing, game_set, paper, players)
    check_output(path, replace=replace)
    game, name, size = title_of(game_set.game), set_name(game_set.name), PAPERS[paper]
    if len(name) > _LONGEST_NAME:
        name = name[:_LONGEST_NAME] + "…"
    table = ngettext("For {count} player", "For {count} players", players)
    with at_print_scale():
        kit = printing.kit(game_set, players)
        pages = sheets(kit.batches, size, leaflet(kit, game, notes(table, name), size))
        for number, page in enumerate(pages, 1):
            add_footer(page, notes(game, name), number, len(pages), size)
        content = pdf_of(pages, notes(game, name), size)
    write_output(path, content, replace=replace)
    return len(pages)


def _check(printing: Printing, game_set: GameSet, paper: str, players: int) -> None:
    if paper not in PAPERS:
        raise TackleBoxError(
            _(
                "The paper cannot be {paper}; use {papers}.",
                paper=quoted(paper),
                papers=or_list(PAPERS),
            )
        )
    if not printing.players.allows(players):
        raise TackleBoxError(
            _(
                "{game} is printed for {low} to {high} players, not {players}.",
                game=title_of(game_set.game),
                low=printing.players.low,
                high=printing.players.high,
                players=players,
            )
        )


def print_in(
    language: str, printing: Printing, game_set: GameSet, path: Path, paper: str, players: int
) -> int:
    """For another process, which knows nothing of the window's language."""
    with using(catalogue(language)):
        return print_set(printing, game_set, path, paper, players)
