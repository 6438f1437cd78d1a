"""How a Lake Card looks: face up, face down, remembered, and unknown."""

from game.engine.lessons.goal_words import fish_words, species_name
from game.i18n import _
from game.scenes.lessons.board.layout import LAKE_CARD
from game.scenes.lessons.board.lettering import pill
from game.scenes.lessons.board.sceneries import local
from game.scenes.pieces.fish import fish, has_own_art
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.shapes import shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import SMALLEST, text
from game.ui.theme import CREAM, DEEP, INK, TEAL

_MIDDLE = LAKE_CARD[0] / 2
_SHOAL_TOP, _SHOAL_HEIGHT = 18, 204
_WIDEST_FISH, _TALLEST_FISH = 190, 124
_CROWD = 3
_FEW, _CROWDED = (1.04, 0), (1.22, 24)
"""A fish's height as a share of its room, and how far it sways from the middle."""
_NO_FISH = Line(30, at=(_MIDDLE, 116), width=_WIDEST_FISH, fixed=True)
_REMEMBERED_HEIGHT, _REMEMBERED_ALPHA = 176, 0.55
_SEEN_AT = _MIDDLE, 212
_QUESTION = Line(150, TEAL, (_MIDDLE, 100), fixed=True)


def face_up_words(species: tuple[str, ...]) -> str:
    return _("Face up, with {fish}.", fish=fish_words(tuple(species)))


def _shoal(
    sheet: Sheet, species: tuple[str, ...], height: float, alpha: float, size: float
) -> None:
    """Fish one above another, so that they are easy to count. Names have the `size`, if any."""
    count = len(species)
    share, sway = _FEW if count < _CROWD else _CROWDED
    tall = min(_TALLEST_FISH, height / max(1, count) * share)
    for n, each in enumerate(species):
        at = _MIDDLE + (sway if n % 2 else -sway), _SHOAL_TOP + height * (n + 0.5) / count
        sheet.put(shadowed(fish(each, _WIDEST_FISH, tall), 2), at, alpha=alpha)
        if size and not has_own_art(each):
            name = text(
                species_name(each),
                size,
                CREAM,
                width=_WIDEST_FISH,
                outline=2.5,
                rim=INK,
                fixed=True,
                shrinks=False,
            )
            sheet.put(name, (_MIDDLE, at[1] + tall * 0.2))


def _paper(species: tuple[str, ...], size: float) -> Sheet:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-face", LAKE_CARD[0]), ORIGIN, "topleft")
    _shoal(sheet, species, _SHOAL_HEIGHT, 1, size)
    return sheet


@cached
def face(species: tuple[str, ...], size: float = SMALLEST) -> Sprite:
    """`size` is that of its smallest words: larger if it will be shown small, or 0 for none."""
    sheet = _paper(species, size)
    if size and not species:
        _NO_FISH.put(sheet, ORIGIN, _("No fish"))
    return shadowed(sheet.sprite())


@cached
def unknown() -> Sprite:
    sheet = _paper((), 0)
    _QUESTION.put(sheet, ORIGIN, "?")
    return shadowed(sheet.sprite())


def side(
    species: tuple[str, ...] | None, face_up: bool, place: str, size: float = SMALLEST
) -> Sprite:
    """`species` is None for a card whose fish are not to be shown."""
    if species is None:
        return unknown() if face_up else back(place)
    return face(species, size) if face_up else remembered(species, size)


@cached
def back(place: str) -> Sprite:
    return shadowed(art(local("lake-card-back", place), LAKE_CARD[0]))


@cached
def remembered(species: tuple[str, ...], size: float = SMALLEST) -> Sprite:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-memory", LAKE_CARD[0]), ORIGIN, "topleft")
    _shoal(sheet, species, _REMEMBERED_HEIGHT, _REMEMBERED_ALPHA, size)
    if size and not species:
        _NO_FISH.put(sheet, ORIGIN, _("No fish"), colour=CREAM)
    if size:
        sheet.put(pill(_("Seen"), size, _WIDEST_FISH + 10, DEEP, "eye", None), _SEEN_AT)
    return shadowed(sheet.sprite())
