"""The podium: every player in their place, each with an award."""

from collections.abc import Sequence
from typing import assert_never

from pygame import FRect

from game.engine.hooked.awards import Award, Feat
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.words import tile_name
from game.i18n import _, ngettext, sentences
from game.scenes.common.dialog import draw_card
from game.scenes.common.fish import fish
from game.scenes.common.people.faces import posed
from game.scenes.common.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Art, Block, Icon, Line, row, shift
from game.ui.render.shapes import plate
from game.ui.theme import BARK, BROWN, CREAM, INK, TEAL, WHITE, mix

HEIGHT = 690

_WIDEST, _GAP, _CARD_HEIGHT = 380, 12, 206
_STEPS, _LOWEST_STEP, _RADIUS, _LIP, _TINT, _SHADE = (212, 170, 140), 112, 12, 6, 0.1, 0.25
_MEDALS = ("medal-gold", "medal-silver", "medal-bronze")
_FIGURE = Art(210, (10, 10), "bottom")
_NAME = Line(30, CREAM, (0, 30), body=True, outline=2.5, rim=INK, fixed=True)
_SCORE = Line(44, CREAM, (-8, 76), "left", outline=3, rim=INK, fixed=True)
_STAR, _MEDAL, _PLACE = (
    Art(40, (-12, 75), "right"),
    Art(84, (40, -10)),
    Line(34, at=(40, -4), fixed=True),
)
_ROSETTE, _ROSETTE_ICON = Art(64, (-58, 48)), Icon(24, at=(-58, 36))
_FISH_SIZE, _FISH_AT = (124, 70), (42, 46)
_TITLE, _SIDES = Line(28, TEAL, (0, 108)), 20
_DETAIL = Block(22, BROWN, (0, 162), height=76, align="centre")
_ICONS = {
    Feat.BIGGEST_FISH: "ruler",
    Feat.OWN_BEST: "ruler",
    Feat.GOT_AWAY: "right",
    Feat.LONGEST_FIGHT: "spin",
    Feat.MOST_GREEN: "left",
    Feat.MOST_LANDED: "hook",
}


def award_words(rules: HookedRules, award: Award) -> tuple[str, str]:
    """Its title, and the fact behind it."""
    feat, count, species = award
    name = tile_name(rules, species) if species else ""
    measured = _("The {fish},\n{length} cm long", fish=name, length=count)
    match feat:
        case Feat.BIGGEST_FISH:
            return _("Biggest fish"), measured
        case Feat.OWN_BEST:
            return _("A fine catch"), measured
        case Feat.GOT_AWAY:
            return _("The one that got away"), ngettext(
                "The {fish},\nworth {count} star",
                "The {fish},\nworth {count} stars",
                count,
                fish=name,
            )
        case Feat.LONGEST_FIGHT:
            return _("Longest fight"), ngettext(
                "{count} spin for the {fish}", "{count} spins for the {fish}", count, fish=name
            )
        case Feat.MOST_LANDED:
            return _("Busiest net"), ngettext("{count} fish landed", "{count} fish landed", count)
        case Feat.MOST_GREEN:
            return _("Green fingers"), ngettext("{count} green spin", "{count} green spins", count)
        case Feat.MOST_RELEASED:
            return _("Kindest heart"), ngettext("{count} fish let go", "{count} fish let go", count)
        case Feat.MOST_TOKENS:
            return _("Best stocked"), ngettext("{count} token saved", "{count} tokens saved", count)
        case Feat.KEPT_TRYING:
            return _("Never gave up"), ngettext("{count} spin", "{count} spins", count)
        case Feat.GOOD_SPORT:
            return _("Good sport"), _("Stayed to the end")
        case _:
            assert_never(feat)


def draw_podium(
    ui: Ui,
    box: FRect,
    rules: HookedRules,
    seats: Sequence[Player],
    scores: Sequence[int],
    awards: Sequence[Award],
) -> None:
    """The best stands in the middle, and the others take turns on either side."""
    ranked = sorted(range(len(seats)), key=lambda n: -scores[n])
    width = min(box.w, (_WIDEST + _GAP) * len(seats))
    columns = row(box.move_to(w=width, centerx=box.centerx), [1] * len(seats), _GAP)
    for column, n in zip(columns, [*reversed(ranked[1::2]), *ranked[::2]], strict=True):
        column = column.move_to(w=round(column.w))
        card = column.move_to(h=_CARD_HEIGHT, bottom=column.bottom)
        ahead = sum(score > scores[n] for score in scores)
        _draw_step(ui, card.move(0, -_GAP), seats[n], scores[n], ahead)
        title, detail = award_words(rules, awards[n])
        _draw_award(ui, card, awards[n], title, detail)
        place = _("Place {place}, with {score}.", place=ahead + 1, score=scores[n])
        value = sentences(place, _("{award}: {reason}.", award=title, reason=detail))
        label = seats[n].name
        ui.add(Control(f"award {n}", card, label=label, role="status", value=value, tabs=False))


def _draw_step(ui: Ui, floor: FRect, seat: Player, score: int, ahead: int) -> None:
    height = _STEPS[ahead] if ahead < len(_STEPS) else _LOWEST_STEP
    step = floor.move_to(h=height, bottom=floor.top)
    _FIGURE.put(ui, step.midtop, posed("angler", seat.portrait, "" if ahead > 2 else "cheer"))
    top, foot = mix(seat.colour, WHITE, _TINT), mix(seat.colour, BARK, _SHADE)
    ui.put(plate(step.w, step.h, top, foot, radius=_RADIUS, lip=_LIP), step.center)
    _NAME.put(ui, step.midtop, seat.within(_NAME, step.w - _SIDES), step.w - _SIDES)
    _STAR.put(ui, step.midtop, "icon-star")
    _SCORE.put(ui, step.midtop, str(score))
    if ahead < len(_MEDALS):
        at = shift(step.topleft, (0, -_MEDAL.width / 2))
        _MEDAL.put(ui, at, _MEDALS[ahead])
        _PLACE.put(ui, at, str(ahead + 1))


def _draw_award(ui: Ui, card: FRect, award: Award, title: str, detail: str) -> None:
    draw_card(ui, card)
    top = card.midtop if award.fish else shift(card.midtop, (-_ROSETTE.at[0], 0))
    _ROSETTE.put(ui, top, "rosette")
    _ROSETTE_ICON.put(ui, top, _ICONS.get(award.feat, "star"))
    if award.fish:
        ui.put(fish(award.fish, *_FISH_SIZE), shift(top, _FISH_AT))
    _TITLE.put(ui, card.midtop, title, card.w - _SIDES)
    _DETAIL.put(ui, card.midtop, detail, card.w - _SIDES)
