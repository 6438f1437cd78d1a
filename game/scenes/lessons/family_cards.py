"""The Family Cards in setup: each has a goal on either side."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine.lessons.goal import FamilyMember
from game.engine.lessons.goal_words import goal_words
from game.engine.words import label
from game.i18n import _
from game.scenes.lessons.board.family import FAMILY_CARD, family_card
from game.ui.input.control_canvas import Ui
from game.ui.layout import (
    Align,
    Button,
    Clickable,
    Column,
    Drawn,
    Element,
    IconButton,
    Overlay,
    Row,
    Tag,
)
from game.ui.render.shapes import glow
from game.ui.render.text import as_piece
from game.ui.theme import GOLD
from game.ui.widgets.buttons import SMALLER
from game.ui.widgets.pager import Pager

_ACROSS = 3


class FamilyCards:
    """For one set. Another set gets new cards, so that no side or page outlives its own."""

    def __init__(
        self, family: Sequence[FamilyMember], chosen: str, tell: Callable[[str], object]
    ) -> None:
        """`tell` is given the id of each member who is chosen."""
        self.family, self._tell = family, tell
        self._cards = [family[n : n + 2] for n in range(0, len(family), 2)]
        place = next((n for n, member in enumerate(family) if member.id == chosen), 0)
        self.member = family[place]
        self._sides = [place % 2 if n == place // 2 else 0 for n in range(len(self._cards))]
        self._pager = Pager()
        self._pager.page = place // 2 // _ACROSS

    def _choose(self, member: FamilyMember) -> None:
        self.member = member
        self._tell(member.id)

    def _flip(self, card: int, sound: Callable[[str], object]) -> None:
        self._sides[card] ^= 1
        self._choose(self._cards[card][self._sides[card]])
        sound("flip")

    def element(self, sound: Callable[[str], object]) -> Element:
        shown = self._pager.cut(range(len(self._cards)), _ACROSS)
        cards: list[Element] = [
            Column(self._card(card), self._flip_button(card, sound)) for card in shown
        ]
        if self._pager.pages > 1:
            earlier, later = (
                Align(IconButton(key, name, turn, picture=picture, **options))
                for key, name, turn, picture, options in self._pager.arrows()
            )
            cards = [earlier, *cards, later]
        return Row(*cards, gap=20, align="fill", justify="centre")

    def _card(self, card: int) -> Element:
        member = self._cards[card][self._sides[card]]
        on = member is self.member
        picture = Clickable(
            f"card {card + 1}",
            label(member.name, member.id),
            partial(self._choose, member),
            Drawn(partial(self._draw_card, card, on), *FAMILY_CARD),
            on=on,
            value=goal_words(member),
            keys=(str(card + 1),),
        )
        mark = Tag(_("Fishing today"), GOLD, picture="check") if on else None
        return Align(Overlay(picture, mark, shift=(0, -14)))

    def _flip_button(self, card: int, sound: Callable[[str], object]) -> Element | None:
        if len(self._cards[card]) == 1:
            return None
        other = self._cards[card][1 - self._sides[card]]
        words = _("Flip to {name}", name=label(other.name, other.id))
        flip = partial(self._flip, card, sound)
        return Button(f"flip {card + 1}", words, flip, picture="flip", size=SMALLER)

    def _draw_card(self, card: int, on: bool, ui: Ui, box: FRect) -> None:
        turn = ui.glide(f"side {card} {id(self)}", self._sides[card], 0.32)
        if on and turn in (0, 1):
            ui.put(glow(*FAMILY_CARD, 22), box.center)
        side = as_piece(family_card(self._cards[card][round(turn)]))
        ui.put(side, box.center, squeeze=abs(1 - 2 * turn))
