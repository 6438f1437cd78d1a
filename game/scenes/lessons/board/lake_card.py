"""How a Lake Card looks: face up, face down, remembered, and unknown."""

from game.engine.lessons.goal_words import fish_words, species_name
from game.i18n import _
from game.scenes.lessons.board.layout import LAKE_CARD
from game.scenes.lessons.board.sceneries import local
from game.scenes.pieces.fish import fish, has_own_art
from game.ui.render.art import art
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.shapes import shadowed, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import CREAM, DEEP, INK, TEAL

_MIDDLE = LAKE_CARD[0] / 2
_SHOAL_TOP, _SHOAL_HEIGHT = 18, 204
_WIDEST_FISH, _TALLEST_FISH = 190, 124
_CROWD = 3
_FEW, _CROWDED = (1.04, 0), (1.22, 24)
"""A fish's height as a share of its room, and how far it sways from the middle."""
_SPECIES = Line(22, CREAM, width=136, outline=2.5, rim=INK, fixed=True)
_NO_FISH = Line(30, at=(_MIDDLE, 116), width=_WIDEST_FISH, fixed=True)
_REMEMBERED_HEIGHT, _REMEMBERED_ALPHA = 176, 0.55
_SEEN_SIZE, _SEEN_WIDTH, _SEEN_AT = 22, 186, (_MIDDLE, 212)
_QUESTION = Line(150, TEAL, (_MIDDLE, 100), fixed=True)


def face_up_words(species: tuple[str, ...]) -> str:
    return _("Face up, with {fish}.", fish=fish_words(tuple(species)))


def _shoal(
    sheet: Sheet, species: tuple[str, ...], height: float, alpha: float, named: bool = True
) -> None:
    """Fish one above another, so that they are easy to count."""
    count = len(species)
    share, sway = _FEW if count < _CROWD else _CROWDED
    tall = min(_TALLEST_FISH, height / max(1, count) * share)
    for n, each in enumerate(species):
        at = _MIDDLE + (sway if n % 2 else -sway), _SHOAL_TOP + height * (n + 0.5) / count
        sheet.put(shadowed(fish(each, _WIDEST_FISH, tall), 2), at, alpha=alpha)
        if named and not has_own_art(each):
            _SPECIES.put(sheet, at, species_name(each))


@cached
def face(species: tuple[str, ...], named: bool = True) -> Sprite:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-face", LAKE_CARD[0]), ORIGIN, "topleft")
    _shoal(sheet, species, _SHOAL_HEIGHT, 1, named)
    if not species:
        _NO_FISH.put(sheet, ORIGIN, _("No fish"))
    return shadowed(sheet.sprite())


@cached
def unknown() -> Sprite:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-face", LAKE_CARD[0]), ORIGIN, "topleft")
    _QUESTION.put(sheet, ORIGIN, "?")
    return shadowed(sheet.sprite())


def side(species: tuple[str, ...] | None, face_up: bool, place: str) -> Sprite:
    """`species` is None for a card whose fish are not to be shown."""
    if species is None:
        return unknown() if face_up else back(place)
    return face(species) if face_up else remembered(species)


@cached
def back(place: str) -> Sprite:
    return shadowed(art(local("lake-card-back", place), LAKE_CARD[0]))


@cached
def remembered(species: tuple[str, ...]) -> Sprite:
    sheet = Sheet(*LAKE_CARD)
    sheet.put(art("lake-card-memory", LAKE_CARD[0]), ORIGIN, "topleft")
    _shoal(sheet, species, _REMEMBERED_HEIGHT, _REMEMBERED_ALPHA)
    words = _("Seen") if species else _("Seen: no fish")
    seen = tag(words, _SEEN_SIZE, DEEP, CREAM, picture="eye", rim=None, width=_SEEN_WIDTH)
    sheet.put(seen, _SEEN_AT)
    return shadowed(sheet.sprite())
