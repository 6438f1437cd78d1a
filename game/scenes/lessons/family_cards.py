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
from game.ui.input.controls import Control, chosen_value
from game.ui.render.places import Spot, shift
from game.ui.render.shapes import glow, tag
from game.ui.theme import GOLD
from game.ui.widgets.buttons import SMALLER, button
from game.ui.widgets.pager import Pager

_ACROSS, _PITCH, _TOP, _RADIUS, _LIFT, _TURN_SECONDS = 3, 470, 22, 22, 6, 0.32
_EARLIER, _LATER = Spot(-10, 170, 76, 90), Spot(-66, 170, 76, 90)
_TAG_SIZE, _TAG_AT = 24, (-120, 2)
_FLIP = Spot(-170, 20, 340, 66)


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

    def draw(self, ui: Ui, box: FRect, sound: Callable[[str], object]) -> None:
        shown = self._pager.cut(range(len(self._cards)), _ACROSS)
        for place, card in enumerate(shown):
            x = box.centerx + (place - (len(shown) - 1) / 2) * _PITCH
            cell = FRect((x - FAMILY_CARD[0] / 2, box.y + _TOP), FAMILY_CARD)
            self._draw_card(ui, cell, card)
            if len(self._cards[card]) > 1:
                other = self._cards[card][1 - self._sides[card]]
                words = _("Flip to {name}", name=label(other.name, other.id))
                flip, below = partial(self._flip, card, sound), _FLIP.at(cell.midbottom)
                button(ui, f"flip {card + 1}", below, words, flip, picture="flip", size=SMALLER)
        self._pager.draw_arrows(ui, _EARLIER.at(box.topleft), _LATER.at(box.topright))

    def _draw_card(self, ui: Ui, box: FRect, card: int) -> None:
        sides = self._cards[card]
        member = sides[self._sides[card]]
        look = ui.add(
            Control(
                f"card {card + 1}",
                box,
                partial(self._choose, member),
                label=label(member.name, member.id),
                role="choice",
                value=chosen_value(member is self.member, goal_words(member)),
                keys=(str(card + 1),),
                radius=_RADIUS,
            )
        )
        turn = ui.glide(f"side {card} {id(self)}", self._sides[card], _TURN_SECONDS)
        box, chosen = box.move(0, -_LIFT * look.lift), member is self.member and turn in (0, 1)
        if chosen:
            ui.put(glow(box.w, box.h, _RADIUS), box.center)
        ui.put(family_card(sides[round(turn)]), box.center, squeeze=abs(1 - 2 * turn))
        if chosen:
            mark = tag(_("Fishing today"), _TAG_SIZE, GOLD, picture="check")
            ui.put(mark, shift(box.topright, _TAG_AT))
