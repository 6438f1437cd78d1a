"""Art, and whatever a screen draws for itself."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.input.control_canvas import Ui
from game.ui.layout.element import Element, Space
from game.ui.layout.spans import Span
from game.ui.render.art import fitted, has_art, silhouette
from game.ui.render.sprites import Sprite, sized
from game.ui.render.text import as_piece


class Picture(Space):
    """An icon, an art file or a sprite's maker, fitted into `w` by `h`, or a square.

    Art is as large as fits; a sprite is only made smaller. `colour` is for an icon.
    """

    def __init__(
        self,
        picture: str | Callable[[], Sprite],
        w: float,
        h: float | None = None,
        *,
        colour: str | None = None,
        alpha: float = 1,
    ) -> None:
        super().__init__(w, h or w)
        self._make = partial(self._art, picture, colour) if isinstance(picture, str) else picture
        self._alpha = alpha

    def _art(self, name: str, colour: str | None) -> Sprite:
        if not has_art(f"icon-{name}"):
            return fitted(name, self._w, self._h)
        icon = fitted(f"icon-{name}", self._w, self._h)
        return silhouette(icon, colour) if colour else icon

    def draw(self, ui: Ui, box: FRect) -> None:
        if ui.shows(box):
            sprite = self._make()
            fit = round(min(self._w / sprite.w, self._h / sprite.h), 2)
            sprite = sprite if fit >= 1 else sized(fit, self._make)
            ui.put(as_piece(sprite), box.center, alpha=self._alpha)


class Drawn(Element):
    """`draw(ui, box)` paints it, and may declare controls.

    Its box is at least `w` by `h`, or down to `least` of that when room is short. In a `Share`,
    or wherever its parent fills, the box is larger.
    """

    def __init__(
        self, draw: Callable[[Ui, FRect], object], w: float = 0, h: float = 0, least: float = 1
    ) -> None:
        self._draw, self._w, self._h, self._least = draw, w, h, least

    def measure_width(self) -> Span:
        return Span(self._w * self._least, self._w)

    def measure_height(self, width: float) -> Span:
        return Span(self._h * self._least, self._h)

    def draw(self, ui: Ui, box: FRect) -> None:
        self._draw(ui, box)
