"""The players' catch boxes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.hooked.sets import BAIT, LURE, Fish
from game.i18n import _, ngettext, sentences
from game.scenes.hooked.board import tiles
from game.scenes.hooked.board.layout import BOX_HEADER, BOX_HEIGHT, Layout
from game.scenes.hooked.board.theme import STEEL
from game.scenes.hooked.board.view import View
from game.scenes.pieces.people.faces import posed
from game.scenes.pieces.people.seating import Player
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import art, icon, silhouette, vector
from game.ui.render.canvas import Canvas
from game.ui.render.pen import Point, Sheet
from game.ui.render.places import ORIGIN, Line, shift
from game.ui.render.shapes import dashed, flat, glow, plate, tag
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import BARK, CREAM, GOLD, INK, NIGHT, WHITE, mix


class Counters(NamedTuple):
    bait: Point
    lures: Point
    score: Point


class _Header(NamedTuple):
    portrait: float
    name: Line
    right_of_name: float
    counter: float
    """The size of a token, which the numbers and the score follow."""
    counters_at: Counters
    """A negative x is from the right edge."""


_NAME = Line(32, CREAM, (2, 37), "left", body=True, outline=2.5, rim=INK, fixed=True)
_WIDE = _Header(80, _NAME, 256, 40, Counters((-228, 37), (-160, 37), (-60, 37)))
_COMPACT = _Header(
    68, _NAME._replace(size=25, at=(2, 22)), 14, 30, Counters((88, 53), (146, 53), (-54, 50))
)
_COMPACT_BELOW = 440
_PORTRAIT_AT = (4, 30)
_COMPUTER_DISC, _COMPUTER_ICON, _COMPUTER_AT = 30, 20, (-12, -14)

_RADIUS, _LIP, _SHADOW, _SHADOW_ROOM = 20, 6, 3, 20
_TOP_TINT, _FOOT_SHADE, _TRAY_SHADE, _SLOT_SHADE = 0.1, 0.25, 0.66, 0.46
_HANDLE_SIZE, _HANDLE_ABOVE = (120, 24), 6
_HANDLE = "".join(
    f'<path d="M8 22Q10 7 24 7H96Q110 7 112 22" fill="none" '
    f'stroke="{colour}" stroke-width="{width}"/>'
    for colour, width in ((BARK, 11), (STEEL, 5))
)
_TRAY_INSET, _TRAY_HEIGHT, _TRAY_RADIUS = 9, BOX_HEIGHT - BOX_HEADER - 14, 14
_SLOTS_INSET, _SLOTS_HEIGHT, _SLOT_GAP, _SLOT_RADIUS = 14, BOX_HEIGHT - BOX_HEADER - 22, 4, 9
_LARGEST_SLOT, _MOST_IN_ONE_ROW, _ONE_ROW_PITCH = (110, 100), 5, 95
_EMPTY_MARK_WIDTH, _EMPTY_MARK_ALPHA = 24, 0.25

_NO_TOKEN_ALPHA, _COUNT_SHARE = 0.45, 0.72
_PILL_SHARE, _PILL_EXTRA, _PILL_RADIUS, _PILL_EDGE = 1.1, (52, 4), 24, 2.5
_STAR_SHARE, _STAR_AT = 0.76, (7, -1)
_SCORE_SHARE, _SCORE_ASIDE_SHARE, _SCORE_SIDES = 0.85, 0.36, 16
_TURN_SIZE, _TURN_AT = 21, (0, -9)


class _Contents(NamedTuple):
    kept: tuple[Fish, ...]
    bait: int
    lures: int
    score: int
    mood: str


def _header(width: float) -> _Header:
    return _COMPACT if width < _COMPACT_BELOW else _WIDE


@lru_cache
def slot_boxes(width: float, slots: int) -> Sequence[FRect]:
    """Within the box: one row while its tiles stay wide, else two."""
    rows = 1 if slots <= _MOST_IN_ONE_ROW and width / slots > _ONE_ROW_PITCH else 2
    columns = math.ceil(slots / rows)
    room = FRect(_SLOTS_INSET, BOX_HEADER + _SLOT_GAP, width - 2 * _SLOTS_INSET, _SLOTS_HEIGHT)
    w = min(int((room.w + _SLOT_GAP) / columns) - _SLOT_GAP, _LARGEST_SLOT[0])
    h = min(int((room.h + _SLOT_GAP) / rows) - _SLOT_GAP, _LARGEST_SLOT[1])
    across, down = w + _SLOT_GAP, h + _SLOT_GAP
    left = room.centerx - (columns * across - _SLOT_GAP) / 2
    top = room.centery - (rows * down - _SLOT_GAP) / 2
    return [
        FRect(left + n % columns * across, top + n // columns * down, w, h) for n in range(slots)
    ]


def counter_places(box: FRect) -> Counters:
    places = _header(box.w).counters_at
    return Counters(*(shift(box.topleft if at[0] > 0 else box.topright, at) for at in places))


def draw(ui: Ui, view: View) -> None:
    rules, state = view.rules, view.state
    for n, (seat, angler) in enumerate(zip(view.seats, state.anglers, strict=True)):
        to_move = n + 1 == state.player
        score = rules.score(angler).total - (view.pose.uncounted if to_move else 0)
        kept = tuple(rules.fish[fish] for fish in angler.box)
        contents, turn = _Contents(kept, angler.bait, angler.lures, score, view.mood(n + 1)), ""
        if to_move and not rules.is_over(state):
            turn = _("Playing") if seat.computer else _("Your turn")
        ui.still(_draw_box, view.layout, n, seat, rules.set.box, contents, turn)
        if not view.busy:
            _add_controls(ui, view, n, contents, turn)


def holdings_words(view: View, n: int) -> str:
    angler = view.state.anglers[n]
    return _(
        "{name}: {stars}, {bait} and {lures}.",
        name=view.seats[n].name,
        stars=ngettext("{count} star", "{count} stars", view.rules.score(angler).stars),
        bait=ngettext("{count} bait", "{count} bait", angler.bait),
        lures=ngettext("{count} lure", "{count} lures", angler.lures),
    )


def _add_controls(ui: Ui, view: View, n: int, contents: _Contents, turn: str) -> None:
    box, seat, slots = view.layout.boxes[n], view.seats[n], view.rules.set.box
    holdings = holdings_words(view, n)
    value = sentences(
        holdings,
        ngettext("The score is {count} point.", "The score is {count} points.", contents.score),
        ngettext(
            "Fish fill {kept} of {count} slot.",
            "Fish fill {kept} of {count} slots.",
            slots,
            kept=len(contents.kept),
        ),
        _("The computer plays this seat.") if seat.computer else None,
        turn,
    )
    ui.add(
        Control(
            f"box {n}",
            FRect(box.topleft, (box.w, BOX_HEADER - 2)),
            tip="\n".join((holdings, tiles.explain(BAIT), tiles.explain(LURE))),
            label=_("{name}'s catch box", name=seat.name),
            role="status",
            value=value,
            tabs=False,
        )
    )
    for place, (slot, fish) in enumerate(
        zip(slot_boxes(box.w, slots), contents.kept, strict=False)
    ):
        label = _("{name}'s fish {number}", name=seat.name, number=place + 1)
        ui.add(tiles.control(f"box {n} {place}", slot.move(box.topleft), fish, label))


def _draw_box(
    ui: Canvas, layout: Layout, n: int, seat: Player, slots: int, contents: _Contents, turn: str
) -> None:
    """`turn` is the tag of the box whose turn it is, and empty for the others."""
    box = layout.boxes[n]
    if turn:
        ui.put(glow(box.w, box.h, _RADIUS), box.center)
    ui.put(_case(seat, box.w, slots), box.center)
    for slot, fish in zip(slot_boxes(box.w, slots), contents.kept, strict=False):
        ui.put(tiles.small_tile(fish, slot.w, slot.h), slot.move(box.topleft).center)
    if len(contents.kept) + 1 == slots > 1:
        last = slot_boxes(box.w, slots)[-1].move(box.topleft)
        ui.put(dashed(last.w, last.h, GOLD), last.center)
    face = ui.put(portrait(seat, box.w, contents.mood), shift(box.topleft, _PORTRAIT_AT), "left")
    if seat.computer:
        at = shift(face.bottomright, _COMPUTER_AT)
        ui.put(plate(_COMPUTER_DISC, _COMPUTER_DISC, CREAM, edge=2), at)
        ui.put(icon("computer", _COMPUTER_ICON), at)
    size, places = _header(box.w).counter, counter_places(box)
    draw_tokens(ui, places.bait, size, BAIT, contents.bait)
    draw_tokens(ui, places.lures, size, LURE, contents.lures)
    _draw_score(ui, places.score, size, contents.score)
    if turn:
        ui.put(tag(turn, _TURN_SIZE, GOLD), shift(box.midtop, _TURN_AT))


def portrait(seat: Player, width: float, mood: str) -> Sprite:
    return art(posed("portrait", seat.portrait, mood), _header(width).portrait)


def draw_tokens(ui: Canvas, at: Point, size: float, token: str, count: int) -> None:
    picture = ui.put(art(f"token-{token}", size), at, alpha=1 if count else _NO_TOKEN_ALPHA)
    number = text(str(count), size * _COUNT_SHARE, CREAM, outline=2, rim=INK, fixed=True)
    ui.put(number, (picture.right + 1, at[1]), "left")


def _draw_score(ui: Canvas, at: Point, size: float, score: int) -> None:
    w, h, star = size * _PILL_SHARE + _PILL_EXTRA[0], size + _PILL_EXTRA[1], size * _STAR_SHARE
    pill = ui.put(plate(w, h, CREAM, radius=_PILL_RADIUS, edge=_PILL_EDGE), at)
    ui.put(art("icon-star", star), shift(pill.midleft, _STAR_AT), "left")
    points = text(str(score), size * _SCORE_SHARE, width=pill.w - star - _SCORE_SIDES, fixed=True)
    ui.put(points, (pill.centerx + size * _SCORE_ASIDE_SHARE, pill.centery))


@cached
def _case(seat: Player, width: float, slots: int) -> Sprite:
    colour, header = seat.colour, _header(width)
    sheet = Sheet(width, BOX_HEIGHT, pad=_SHADOW_ROOM)
    sheet.put(vector(_HANDLE, *_HANDLE_SIZE), (width / 2, -_HANDLE_ABOVE))
    top, foot = mix(colour, WHITE, _TOP_TINT), mix(colour, BARK, _FOOT_SHADE)
    body = plate(width, BOX_HEIGHT, top, foot, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
    sheet.put(body, ORIGIN, "topleft")
    tray = flat(
        width - 2 * _TRAY_INSET, _TRAY_HEIGHT, mix(colour, NIGHT, _TRAY_SHADE), _TRAY_RADIUS
    )
    sheet.put(tray, (_TRAY_INSET, BOX_HEADER), "topleft")
    mark = silhouette(art("icon-hook", _EMPTY_MARK_WIDTH), WHITE)
    for slot in slot_boxes(width, slots):
        sheet.put(flat(slot.w, slot.h, mix(colour, NIGHT, _SLOT_SHADE), _SLOT_RADIUS), slot.center)
        sheet.put(mark, slot.center, alpha=_EMPTY_MARK_ALPHA)
    left = _PORTRAIT_AT[0] + header.portrait
    room = width - left - header.right_of_name
    name = seat.within(header.name, room)
    header.name.legible(name, room).put(sheet, (left, 0), name, room)
    return sheet.sprite()
