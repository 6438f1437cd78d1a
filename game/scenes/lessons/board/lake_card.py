"""How a Lake Card looks: face up, face down, and remembered."""

from game.engine.lessons.words import species_name
from game.scenes.common.fish import fish, has_own_art
from game.scenes.lessons.board.layout import LAKE_CARD
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.shapes import shadowed, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import CREAM, DEEP, INK


def _shoal(sheet: Sheet, species: tuple[str, ...], height: float, alpha: float) -> None:
    """Fish one above another, so that they are easy to count."""
    count = len(species)
    tall = min(124, height / max(1, count) * (1.04 if count < 3 else 1.22))
    for n, each in enumerate(species):
        sway = 0 if count < 3 else (24 if n % 2 else -24)
        at = LAKE_CARD[0] / 2 + sway, 18 + height * (n + 0.5) / count
        sheet.put(shadowed(fish(each, 190, tall), 2), at, alpha=alpha)
        if not has_own_art(each):
            name = text(species_name(each), 22, CREAM, width=136, outline=2.5, rim=INK, fixed=True)
            sheet.put(name, at)


@cached
def face(species: tuple[str, ...]) -> Sprite:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-face", LAKE_CARD[0]), (0, 0), "topleft")
    _shoal(sheet, species, 204, 1)
    if not species:
        sheet.put(text("No fish", 30, fixed=True), (LAKE_CARD[0] / 2, 116))
    return shadowed(sheet.sprite())


@cached
def back() -> Sprite:
    return shadowed(art("lake-card-back", LAKE_CARD[0]))


@cached
def remembered(species: tuple[str, ...]) -> Sprite:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-memory", LAKE_CARD[0]), (0, 0), "topleft")
    _shoal(sheet, species, 176, 0.55)
    words = "Seen" if species else "Seen: no fish"
    sheet.put(
        tag(words, 22, DEEP, CREAM, picture="eye", rim=None, width=186), (LAKE_CARD[0] / 2, 212)
    )
    return shadowed(sheet.sprite())
