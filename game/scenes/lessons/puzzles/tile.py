"""One puzzle in the list: a Lake Card that turns face up once it is solved."""

from pygame import FRect

from game.coach.lessons.puzzles.hardness import GRADES, grade
from game.engine.lessons.sets import LessonsSet
from game.i18n import N_, _, notes
from game.scenes.lessons.board import lake_card
from game.scenes.lessons.board.layout import LAKE_CARD
from game.scenes.lessons.board.sceneries import scenery_of
from game.scenes.lessons.puzzles.hardness import hardness_words
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action
from game.ui.layout import Clickable, Drawn
from game.ui.render.art import icon
from game.ui.render.shapes import flat, glow, plate, tag
from game.ui.render.sprites import sized
from game.ui.render.text import as_piece
from game.ui.theme import BRICK, CREAM, DEEP, GOLD, GREEN, INK, PINE, STITCH, STRAW

_DOT, _DOT_PITCH, _DOTS_RISE = 18, 24, 66
_STANDINGS = {True: N_("Solved"), False: N_("Solved with help"), None: N_("Not solved yet")}


class Tile(Clickable):
    def __init__(
        self,
        game_set: LessonsSet,
        number: int,
        clean: bool | None,
        tries: int | None,
        is_next: bool,
        choose: Action,
    ) -> None:
        """`clean` is None until it is solved, and `tries` until it has been measured."""
        self._set, self._number, self._clean, self._is_next = game_set, number, clean, is_next
        self._grade = grade(tries) if tries else 0
        label = _("Puzzle {number}", number=number)
        standing = notes(_(_STANDINGS[clean]), hardness_words(tries) if tries else None)
        card = Drawn(self._draw_card, 196, 231)
        super().__init__(
            f"puzzle {number}", label, choose, card, tip=standing, value=standing, primary=is_next
        )

    def _draw_card(self, ui: Ui, box: FRect) -> None:
        if self._is_next:
            ui.put(glow(box.w - 4, box.h - 4), box.center)
        stocked = [card.fish for card in self._set.lake if card.fish]
        fish = None if self._clean is None else stocked[self._number % len(stocked)]
        zoom, water = box.w / LAKE_CARD[0], scenery_of(self._set)
        ui.put(sized(zoom, lake_card.side, fish, fish is not None, water), box.center)
        fill, ink, rim = (GOLD, INK, INK) if self._is_next else (DEEP, CREAM, CREAM)
        name = tag(str(self._number), 38, fill, ink, rim=rim, width=box.w)
        ui.put(as_piece(name), (box.centerx, box.bottom - 16))
        if self._grade:
            self._draw_grade(ui, box)
        if self._clean is not None:
            at = box.right - 12, box.top + 12
            ui.put(plate(54, 54, GREEN if self._clean else STRAW, radius=27), at)
            ui.put(icon("check", 34, PINE) if self._clean else icon("hint", 36), at)

    def _draw_grade(self, ui: Ui, box: FRect) -> None:
        """A row of dots, filled as far as the grade."""
        x, y = box.centerx, box.bottom - _DOTS_RISE
        ui.put(flat(GRADES * _DOT_PITCH + 14, _DOT + 14, CREAM, _DOT), (x, y))
        for n in range(GRADES):
            dot = flat(_DOT, _DOT, BRICK if n < self._grade else STITCH, _DOT // 2)
            ui.put(dot, (x + (n - GRADES // 2) * _DOT_PITCH, y))
