"""How each part of a goal is pictured and captioned, on a Family Card and in the goal panel."""

from typing import NamedTuple, assert_never

from game.engine.lessons.goal import Balance, CardsUp, Count, FishInAll, Part, Range, Spacing, Tally
from game.engine.lessons.goal_words import amount_of, last_number, species_count, species_name
from game.i18n import _, ngettext, pgettext
from game.scenes.pieces.fish import fish
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import DARK_TEAL

_ICON_SHARE, _PILED_SHARE, _LARGEST_ICON = 0.8, 0.7, 92


class Reading(NamedTuple):
    amount: str
    verdict: str
    excess: bool = False
    """It fails because too much is face up."""


def _short(count: Count) -> str:
    match count:
        case Range(low, None):
            return pgettext("so many or more", "{low}+", low=low or 0)
        case Range(low, high) if (low or 0) != high:
            return pgettext("a range", "{low}–{high}", low=low or 0, high=high)
        case Range(_low, high):
            return str(high)
        case _:
            return str(count)


def is_banned(part: Part) -> bool:
    return isinstance(part, Tally) and _short(part.wanted) == "0"


@cached
def _pile(species: tuple[str, ...], w: float, h: float) -> Sprite:
    sheet, wide, tall = Sheet(w, h), w * _PILED_SHARE, h * _PILED_SHARE
    for n, each in enumerate(species):
        way = n / max(1, len(species) - 1)
        sheet.put(
            fish(each, wide, tall), (wide / 2 + (w - wide) * way, tall / 2 + (h - tall) * way)
        )
    return sheet.sprite()


def picture(part: Part, w: float, h: float) -> Sprite:
    side = min(_LARGEST_ICON, min(w, h) * _ICON_SHARE)
    match part:
        case Tally(species=species):
            return fish(species, w, h)
        case Balance(species):
            return _pile(species, w, h)
        case FishInAll():
            return icon("shoal", side, DARK_TEAL)
        case CardsUp():
            return icon("cards", side, DARK_TEAL)
        case Spacing(spread):
            return icon(spread, side, DARK_TEAL)
        case _:
            assert_never(part)


def caption(part: Part, *, brief: bool = False) -> str:
    """What the part asks for. A `brief` one leaves to the picture what that can say."""
    match part:
        case Tally() | FishInAll() | CardsUp() if brief:
            return _short(part.wanted)
        case Tally(species=species) if is_banned(part):
            return _("No {species}", species=species_name(species))
        case Tally(wanted=int(count), species=species):
            return species_count(species, count)
        case Tally(wanted=count, species=species):
            return amount_of(species, count, _short(count))
        case FishInAll(wanted=count):
            return _("{amount} in all", amount=_short(count))
        case CardsUp(wanted=count):
            number = last_number(count)
            return ngettext("{amount} card", "{amount} cards", number, amount=_short(count))
        case Balance():
            return _("Equal")
        case Spacing(spread):
            return _("Together") if spread == "together" else _("Apart")
        case _:
            assert_never(part)


def reading(part: Part, *, brief: bool = False) -> Reading:
    """How the part stands now."""
    match part:
        case Tally() | FishInAll() | CardsUp():
            count = _("{showing} of {wanted}", showing=part.showing, wanted=_short(part.wanted))
            count = _("Want 0") if is_banned(part) else count
            count = f"{part.showing}/{_short(part.wanted)}" if brief else count
            return Reading(count, _off(part), part.off > 0)
        case Balance(showing=showing):
            count = pgettext("between counts that should be equal", " : ").join(map(str, showing))
            unmet = _("Not equal") if any(showing) else _("None yet")
            count = "=" if brief else count
            return Reading(count, _("Equal") if part.met else unmet)
        case Spacing(spread):
            fault = _("A gap") if spread == "together" else _("Touching")
            return Reading(
                "" if brief else caption(part), _("Good") if part.met else fault, not part.met
            )
        case _:
            assert_never(part)


def _off(part: Tally | FishInAll | CardsUp) -> str:
    if part.off > 0:
        return ngettext("{count} too many", "{count} too many", part.off)
    if part.off < 0:
        return ngettext("{count} too few", "{count} too few", -part.off)
    return _("Exact") if isinstance(part.wanted, int) else _("Good")
