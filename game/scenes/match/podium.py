"""The podium: every player in their place, each with an award."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import _, sentences
from game.scenes.pieces.fish import fish
from game.scenes.pieces.people.faces import posed
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.placed import draw_card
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
_VERDICT, _BESIDE_VERDICT = Line(56, TEAL, (0, 44)), 240
_TROPHY, _TROPHY_ASIDE = Art(88), 60


class Prize(NamedTuple):
    title: str
    detail: str
    """The fact behind it."""
    picture: str = "star"
    fish: str = ""


def draw_verdict(ui: Ui, box: FRect, words: str, final: bool = True) -> None:
    line = _VERDICT.put(ui, box.midtop, words, box.w - _BESIDE_VERDICT)
    if final:
        ui.ask(words)
        for x in (line.left - _TROPHY_ASIDE, line.right + _TROPHY_ASIDE):
            _TROPHY.put(ui, (x, line.centery), "trophy")


def draw_podium(
    ui: Ui,
    box: FRect,
    seats: Sequence[Player],
    scores: Sequence[int],
    prizes: Sequence[Prize],
    unit: str = "icon-star",
) -> None:
    """The best stands in the middle, and the others take turns on either side.

    `unit` is the art file that stands beside a score.
    """
    ranked = sorted(range(len(seats)), key=lambda n: -scores[n])
    width = min(box.w, (_WIDEST + _GAP) * len(seats))
    columns = row(box.move_to(w=width, centerx=box.centerx), [1] * len(seats), _GAP)
    for column, n in zip(columns, [*reversed(ranked[1::2]), *ranked[::2]], strict=True):
        column = column.move_to(w=round(column.w))
        card = column.move_to(h=_CARD_HEIGHT, bottom=column.bottom)
        ahead = sum(score > scores[n] for score in scores)
        _draw_step(ui, card.move(0, -_GAP), seats[n], scores[n], ahead, unit)
        _draw_prize(ui, card, prizes[n])
        title, detail, *_pictures = prizes[n]
        place = _("Place {place}, with {score}.", place=ahead + 1, score=scores[n])
        value = sentences(place, _("{award}: {reason}.", award=title, reason=detail))
        label = seats[n].name
        ui.add(Control(f"award {n}", card, label=label, role="status", value=value, tabs=False))


def _draw_step(ui: Ui, floor: FRect, seat: Player, score: int, ahead: int, unit: str) -> None:
    height = _STEPS[ahead] if ahead < len(_STEPS) else _LOWEST_STEP
    step = floor.move_to(h=height, bottom=floor.top)
    _FIGURE.put(ui, step.midtop, posed("angler", seat.portrait, "" if ahead > 2 else "cheer"))
    top, foot = mix(seat.colour, WHITE, _TINT), mix(seat.colour, BARK, _SHADE)
    ui.put(plate(step.w, step.h, top, foot, radius=_RADIUS, lip=_LIP), step.center)
    _NAME.put(ui, step.midtop, seat.within(_NAME, step.w - _SIDES), step.w - _SIDES)
    _STAR.put(ui, step.midtop, unit)
    _SCORE.put(ui, step.midtop, str(score))
    if ahead < len(_MEDALS):
        at = shift(step.topleft, (0, -_MEDAL.width / 2))
        _MEDAL.put(ui, at, _MEDALS[ahead])
        _PLACE.put(ui, at, str(ahead + 1))


def _draw_prize(ui: Ui, card: FRect, prize: Prize) -> None:
    draw_card(ui, card)
    top = card.midtop if prize.fish else shift(card.midtop, (-_ROSETTE.at[0], 0))
    _ROSETTE.put(ui, top, "rosette")
    _ROSETTE_ICON.put(ui, top, prize.picture)
    if prize.fish:
        ui.put(fish(prize.fish, *_FISH_SIZE), shift(top, _FISH_AT))
    _TITLE.put(ui, card.midtop, prize.title, card.w - _SIDES)
    _DETAIL.put(ui, card.midtop, prize.detail, card.w - _SIDES)
