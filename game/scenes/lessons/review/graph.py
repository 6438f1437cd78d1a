"""The chance of winning, turn by turn: what choices did to it, and what the cards did."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.coach.lessons.facts import Swing, TurnReview, Verdict
from game.i18n import _, percent
from game.scenes.lessons.coach_words import chance_words
from game.scenes.lessons.review.words import verdict_name
from game.ui.input.control_canvas import Ui
from game.ui.layout import (
    Align,
    Button,
    Column,
    Drawn,
    Element,
    Grid,
    Label,
    Note,
    Picture,
    Row,
    Share,
    Space,
    Unbroken,
)
from game.ui.render.art import vector
from game.ui.render.text import chosen
from game.ui.theme import BROWN, FLAME, FOAM, HONEY, SAND, TEAL, WHITE
from game.ui.widgets.buttons import Style, ink_of

_HEIGHT, _MARGIN, _AXIS, _GAP, _BAR_WIDTH = 112, 10, 84, 4, 48
_CHOICES = f'stroke="{TEAL}" stroke-width="7"'
_LUCK = f'stroke="{FLAME}" stroke-width="7" stroke-dasharray="1 11"'
_BAR = f'fill="{HONEY}" stroke="{BROWN}" stroke-width="1.5"'


def graph(
    turns: Sequence[int],
    reviews: Mapping[int, TurnReview],
    current: int | None,
    choose: Callable[[int], object],
) -> Element:
    """A column for each turn, with its button. Those without a review yet stay empty."""
    plot = Drawn(partial(_draw_plot, turns, reviews, current), 0, _HEIGHT)
    axis = Drawn(_draw_axis, chosen(_AXIS), _HEIGHT)
    buttons = [_button(turn, reviews.get(turn), turn == current, choose) for turn in turns]
    return Column(
        Align(Label(_("Chance of winning"), 26)),
        Row(axis, Share(plot), gap=_GAP, wrap=False),
        Row(
            Space(chosen(_AXIS) + _GAP),
            Share(Grid(buttons, len(turns), gap=_GAP)),
            gap=0,
            wrap=False,
        ),
        _legend(),
        gap=_GAP,
    )


def _button(
    turn: int, review: TurnReview | None, on: bool, choose: Callable[[int], object]
) -> Element:
    label = verdict_name(review) if review else _("Turn {turn}", turn=turn)
    style: Style = "red" if review and review.verdict.is_mistake else "plain"
    style = "teal" if on else style
    return Button(
        f"turn {turn}",
        label,
        partial(choose, turn),
        style=style,
        face=Align(Label(str(turn), 28, ink_of(style))),
        on=on,
        value=chance_words(review.start) if review else "",
        tip=label,
    )


def _legend() -> Element:
    def key(mark: str, words: str) -> Element:
        return Unbroken(
            Row(Picture(partial(vector, mark, 48, 24), 48, 24), Note(words), gap=8, wrap=False)
        )

    return Row(
        key(f'<path d="M5 12H43" {_CHOICES}/>', _("Your choices")),
        key(f'<path d="M5 12H43" {_LUCK}/>', _("Luck of the cards")),
        key(f'<rect x="12" y="2" width="24" height="20" {_BAR}/>', _("A try to win at once")),
        gap=18,
        justify="centre",
    )


def _draw_axis(ui: Ui, box: FRect) -> None:
    Align(Label(percent(1), 25), "right", "top").draw(ui, box)
    Align(Label(percent(0), 25), "right", "bottom").draw(ui, box)


def _draw_plot(
    turns: Sequence[int], reviews: Mapping[int, TurnReview], current: int | None, ui: Ui, box: FRect
) -> None:
    w, h = round(box.w), round(box.h)
    columns = {
        turn: FRect(n * w / len(turns), 0, w / len(turns), h) for n, turn in enumerate(turns)
    }
    grounds = [
        f'<rect x="{cell.x + 2}" width="{cell.w - 4}" height="{h}" rx="10" '
        f'fill="{FOAM if turn == current else WHITE}"/>'
        for turn, cell in columns.items()
    ]
    half = f'<path d="M0 {h / 2}H{w}" stroke="{SAND}" stroke-width="2"/>'
    marks = [mark for turn, review in reviews.items() for mark in _marks(review, columns[turn])]
    ui.put(vector("".join([*grounds, half, *marks]), w, h), box.center)


def _marks(review: TurnReview, cell: FRect) -> Iterator[str]:
    def y(chance: float) -> float:
        return cell.bottom - _MARGIN - chance * (cell.h - 2 * _MARGIN)

    if review.gamble:
        top, w = y(float(review.gamble)), _BAR_WIDTH
        left, h = cell.centerx - w / 2, y(0) - top
        yield f'<rect x="{left}" y="{top}" width="{w}" height="{h}" {_BAR}/>'
        if review.verdict is Verdict.LUCKY_WIN:
            yield f'<path d="M{cell.centerx} {top - _MARGIN}V{y(1)}" {_LUCK}/>'
    x, level = cell.x, review.start.value
    swings = review.swings or (Swing(review.start, is_luck=False),)
    for chance, is_luck in swings:
        to = x + cell.w / len(swings)
        yield f'<path d="M{x} {y(level)}L{to} {y(chance.value)}" {_LUCK if is_luck else _CHOICES}/>'
        x, level = to, chance.value
