"""The first page of an angler's logbook: their figures in every game."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.anglers.editor import AnglerEditor, new_angler
from game.scenes.anglers.picker import ChooseAngler
from game.scenes.logbook.figures import draw_figures
from game.scenes.pieces.people.seating import everyone, guest
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.shell.game_scenes import title_of
from game.scenes.shell.placed import draw_card
from game.storage.logbook.pages import Logbook
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Band, Block, Line, Spot
from game.ui.theme import TEAL
from game.ui.widgets.buttons import SMALLER, button

_HEAD, _HEAD_OPACITY = Band(0, 250), 0.3
_FIGURE = Art(196, (130, 2))
_NAME = Line(56, at=(270, 60), anchor="left", body=True)
_NOTE = Block(24, at=(270, 104), anchor="topleft", height=126)
_BESIDE_WORDS = 640
_FIRST_BUTTON, _BUTTON_PITCH = Spot(-340, 30, 320, 72), 92
_GAME = Line(34, TEAL, (4, 38), "left")
_TALLEST_GAME, _ABOVE_FIGURES = 260, 70


class Overview:
    def __init__(self, ctx: Context, logbook: Logbook | None, owner: str) -> None:
        """While the logbook is being read, there is only the head."""
        self._ctx, self._owner = ctx, owner
        self._figures = {
            id: game.figures(logbook.page(owner)) for id, game in ctx.games.items() if logbook
        }
        self._unclaimed = logbook.guests if logbook and ctx.roster.guest in logbook.pages else set()

    def __call__(self, ui: Ui, box: FRect) -> None:
        box = self.draw_head(ui, box)
        height = min(_TALLEST_GAME, box.h / len(self._figures))
        for n, (game, figures) in enumerate(self._figures.items()):
            band = box.move_to(y=box.y + height * n, h=height)
            _GAME.put(ui, band.topleft, title_of(game), band.w)
            cards = band.move_to(h=height - _ABOVE_FIGURES, bottom=band.bottom)
            draw_figures(ui, game, cards, figures)

    def draw_head(self, ui: Ui, page: FRect) -> FRect:
        """Returns what is left of the page."""
        box = _HEAD.of(page)
        ctx, angler = self._ctx, self._ctx.roster.find(self._owner)
        player = everyone(ctx.roster).get(self._owner, guest())
        draw_card(ui, box, player.colour, _HEAD_OPACITY)
        _FIGURE.put(ui, box.midleft, f"angler-{player.portrait}")
        _NAME.put(ui, box.topleft, player.name, box.w - _BESIDE_WORDS)
        ui.ask(player.name)
        if note := self._note(is_angler=angler is not None):
            _NOTE.put(ui, box.topleft, note, box.w - _BESIDE_WORDS)
            ui.ask(note)
        cell, each = _FIRST_BUTTON.at(box.topright), partial(button, ui, size=SMALLER)
        if angler:
            edit = partial(ctx.open, lambda ctx: AnglerEditor(ctx, angler))
            each("change", cell, _("Change"), edit, picture="pencil", value=player.name)
            cell = cell.move(0, _BUTTON_PITCH)
        if self._unclaimed:
            ask = partial(self._ask, angler.id) if angler else self._ask_whose
            each("claim", cell, _("They are mine"), ask, picture="check", style="gold")
        return page.move_to(h=page.h - box.h, bottom=page.bottom)

    def _note(self, is_angler: bool) -> str:
        if not self._unclaimed:
            return "" if is_angler else _("A guest's solo games are kept here.")
        return _("Some solo games belong to no angler yet. Whoever claims them first gets them.")

    def _ask_whose(self) -> None:
        ctx, words = self._ctx, _("Who played the guest's solo games?")
        new = partial(new_angler, ctx, self._ask)
        players = everyone(ctx.roster)
        ctx.stage.push(ChooseAngler(ctx, _("Choose an angler"), words, players, self._ask, new))

    def _ask(self, id: str) -> None:
        ctx = self._ctx

        def claim() -> None:
            ctx.library.anglers.change(lambda roster: roster.claim(self._unclaimed, id))
            ctx.change(angler=id)
            ctx.stage.top.resume()

        words = _(
            "The guest's solo games, puzzles and streak will belong to {name}. This cannot be "
            "undone.",
            name=everyone(ctx.roster)[id].name,
        )
        answers = [
            Answer("leave", _("Leave them")),
            Answer("claim", _("Claim them"), claim, "gold"),
        ]
        ctx.stage.push(Question(ctx, _("Claim these games?"), words, answers))
