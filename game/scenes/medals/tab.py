"""An angler's medals in the logbook, with a page for each game."""

from pygame import FRect

from game.i18n import _, sentences
from game.scenes.medals.picture import medal_picture
from game.scenes.pieces.dates import time_words
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import title_of
from game.scenes.shell.placed import draw_card, pager_place
from game.storage.games import KEEPERS
from game.storage.logbook.pages import Medal, Page
from game.storage.logbook.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Band, Block, Line, shift
from game.ui.theme import BROWN, INK, STRAW, TEAL
from game.ui.widgets.pager import Pager

_ACROSS, _A_PAGE = 3, 12
_GAME, _COUNT = Line(38, TEAL, (4, 30), "left"), Line(28, BROWN, (-4, 30), "right", body=True)
_CARDS, _SIZE, _PICTURE_AT, _BESIDE_WORDS = Band(72, 146, 158), 124, (70, 0), 152
_NAME = Line(30, at=(138, 38), anchor="left")
_ABOUT = Block(22, BROWN, (138, 62), "topleft", 76)


class MedalsTab:
    def __init__(self, ctx: Context, page: Page) -> None:
        self._earned = page.medals
        self._medals = {game: KEEPERS[game].medals() for game in ctx.games}
        self._pages = [
            (game, medals[start : start + _A_PAGE])
            for game, medals in self._medals.items()
            for start in range(0, len(medals), _A_PAGE)
        ]
        self.pager = Pager()

    def __call__(self, ui: Ui, box: FRect) -> None:
        [(game, medals)] = self.pager.cut(self._pages, 1)
        earned = sum(id == game for id, _medal in self._earned)
        count = _("{number} of {total} earned", number=earned, total=len(self._medals[game]))
        _GAME.put(ui, box.topleft, title_of(game), box.w / 2)
        _COUNT.put(ui, box.topright, count, box.w / 2)
        ui.ask(title_of(game), count)
        for n, medal in enumerate(medals):
            _draw_medal(ui, _CARDS.cell(box, n, _ACROSS), medal, self._earned.get((game, medal.id)))
        self.pager.draw(ui, pager_place(box))


def _draw_medal(ui: Ui, cell: FRect, medal: Medal, earned_in: Summary | None) -> None:
    cell = cell.move_to(w=round(cell.w))
    if earned_in:
        draw_card(ui, cell, STRAW, 1)
    else:
        draw_card(ui, cell)
    ui.put(medal_picture(medal, _SIZE, bool(earned_in)), shift(cell.midleft, _PICTURE_AT))
    _NAME.put(ui, cell.topleft, medal.name, cell.w - _BESIDE_WORDS, INK if earned_in else BROWN)
    _ABOUT.put(ui, cell.topleft, medal.about, cell.w - _BESIDE_WORDS)
    when = _("Not earned yet.")
    if earned_in:
        when = _("Earned on {time}.", time=time_words(earned_in.updated))
    key, value = f"medal {medal.id}", sentences(medal.about, when)
    ui.add(Control(key, cell, tip=when, label=medal.name, role="status", value=value, tabs=False))
