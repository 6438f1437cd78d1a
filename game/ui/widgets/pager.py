"""The pages of a list."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.i18n import _
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action
from game.ui.render.places import Line, row
from game.ui.widgets.buttons import icon_button

T = TypeVar("T")

PAGER_SIZE = (400, 64)
_SHARES, _GAP = (1, 2, 1), 8
_COUNT = Line(26, at=(0, -3))


class Pager:
    """Each frame, `cut` the list and then `draw`. The wheel and the Page keys turn it too."""

    def __init__(self, key: str = "", turned: Action = lambda: None, keys: bool = True) -> None:
        """Of two on one screen, only one has the wheel and the `keys`."""
        self.page = 0
        self.pages = 1
        self._key, self._turned, self._keys = key, turned, keys

    def cut(self, items: Sequence[T], a_page: int) -> Sequence[T]:
        """The items of the current page. A list that has shrunk shows its last page."""
        self.pages = max(1, -(-len(items) // a_page))
        self.page = min(self.page, self.pages - 1)
        return items[self.page * a_page : (self.page + 1) * a_page]

    def _turn(self, way: int) -> None:
        self.page += way
        self._turned()

    def draw(self, ui: Ui, box: FRect) -> None:
        earlier, middle, later = row(box, _SHARES, _GAP)
        if self.draw_arrows(ui, earlier, later):
            count = _("{number} of {total}", number=self.page + 1, total=self.pages)
            _COUNT.put(ui, middle.center, count, middle.w)

    def draw_arrows(self, ui: Ui, earlier: FRect, later: FRect) -> bool:
        """The two buttons alone. Returns whether there is more than one page."""
        if self.pages == 1:
            return False
        for cell, way, picture, key, label, end in (
            (earlier, -1, "left", "page up", _("Previous page"), _("This is the first page.")),
            (later, 1, "right", "page down", _("Next page"), _("This is the last page.")),
        ):
            icon_button(
                ui,
                f"{self._key} {key}".lstrip(),
                cell,
                label,
                partial(self._turn, way),
                picture=picture,
                why_not=None if 0 <= self.page + way < self.pages else end,
                value=_("Page {number} of {total}", number=self.page + 1, total=self.pages),
                keys=(key,) if self._keys else (),
                repeats=True,
            )
        return True
