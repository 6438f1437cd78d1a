"""Buttons, switches, sliders and text fields. Each call draws one and declares its control."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.art import icon
from game.ui.controls import Action, Control
from game.ui.editing import Entry
from game.ui.frame import Look, Ui
from game.ui.pen import Point, Sheet
from game.ui.shapes import flat, plate
from game.ui.sprites import Sprite, cached
from game.ui.text import measure, text
from game.ui.theme import BROWN, CREAM, GOLD, INK, SAND, TEAL, WHITE, mix
from game.ui.timeline import clamp, lerp

T = TypeVar("T")
Style = Literal["plain", "gold", "green", "red", "teal", "off"]

_STYLES: dict[Style, tuple[str, str, str]] = {
    "plain": ("#FFFDF4", theme.PAPER, INK),
    "gold": ("#FFE071", "#FFB92E", INK),
    "green": ("#E2FBB6", "#B5E678", theme.PINE),
    "red": ("#8F2032", "#661424", CREAM),
    "teal": (TEAL, "#0E5763", CREAM),
    "off": (theme.STONE, "#C4BBA6", "#40474C"),
}


def _button_slab(w: float, h: float, style: Style, hot: bool) -> Sprite:
    top, bottom, ink = _STYLES[style]
    if hot:
        top, bottom = mix(top, WHITE, 0.14), mix(bottom, WHITE, 0.14 if ink == CREAM else 0.4)
    return plate(w, h, top, bottom, radius=min(22, h * 0.3), lip=6, shadow=3, gloss=ink != CREAM)


@cached
def _button_label(
    w: float, h: float, label: str, picture: str | None, ink: str, size: float, note: str
) -> Sprite:
    sheet, middle = Sheet(w, h), (h - 6) / 2
    mark = None
    if picture:
        side = min(h * 0.62, size * 1.8 if "-" in picture and note else size * 1.15)
        mark = icon(picture, side if label else h * 0.52, None if ink == INK else ink)
    lead = mark.w + 10 * bool(label) if mark else 0
    room = w - lead - 26
    words = text(label, size, ink, width=room, fixed=bool(note))
    small = text(note, 21, ink, body=True, width=room) if note else None
    wide = max(words.w if label else 0, small.w if small else 0)
    left = (w - wide - lead) / 2
    if mark:
        sheet.put(mark, (left, middle), "left")
    sheet.put(words, (left + lead + wide / 2, middle - 13 * bool(note)))
    if small:
        sheet.put(small, (left + lead + wide / 2, middle + 17))
    return sheet.sprite()


def button(
    ui: Ui,
    key: str,
    box: FRect,
    label: str,
    action: Action,
    *,
    picture: str | None = None,
    style: Style = "plain",
    size: float = 30,
    note: str = "",
    why_not: str | None = None,
    tip: str = "",
    keys: tuple[str, ...] = (),
    primary: bool = False,
    repeats: bool = False,
) -> Look:
    control = Control(key, box, action, why_not, tip, keys=keys, primary=primary, repeats=repeats)
    look = ui.add(control)
    style = "off" if why_not else style
    w, h = round(box.w), round(box.h)
    at = box.centerx, box.centery + (3 if look.pressed else -3 * look.lift)
    ui.put(_button_slab(w, h, style, look.hot), at)
    ui.put(_button_label(w, h, label, picture, _STYLES[style][2], size, note), at)
    return look


def row(box: FRect, shares: Sequence[float], gap: float = 14) -> list[FRect]:
    """A box cut into columns whose widths are in the given proportions."""
    unit = (box.w - gap * (len(shares) - 1)) / sum(shares)
    cells, x = [], box.x
    for share in shares:
        cells.append(FRect(x, box.y, share * unit, box.h))
        x += share * unit + gap
    return cells


def choices(
    ui: Ui,
    key: str,
    box: FRect,
    options: Sequence[tuple[T, str]],
    chosen: T,
    choose: Callable[[T], object],
    size: float = 28,
) -> None:
    """One of a few. The chosen one is dark and ticked."""
    for cell, (value, label) in zip(row(box, [1] * len(options), 10), options, strict=True):
        on = value == chosen
        button(
            ui,
            f"{key} {value}",
            cell,
            label,
            partial(choose, value),
            picture="check" if on else None,
            style="teal" if on else "plain",
            size=size,
        )


def switch(
    ui: Ui, key: str, box: FRect, label: str, on: bool, toggle: Action, note: str = ""
) -> None:
    look = ui.add(Control(key, box, toggle, repeats=True))
    ui.put(flat(box.w, box.h, WHITE, 16, 0.7), box.center, alpha=look.lift)
    track = ui.put(plate(92, 46, TEAL if on else SAND, radius=23), (box.x + 8, box.centery), "left")
    word = text("On" if on else "Off", 20, CREAM if on else INK, fixed=True)
    ui.put(word, (track.centerx + (-19 if on else 19), track.centery))
    x = lerp(track.left + 23, track.right - 23, ui.glide(f"knob {key}", on, 0.12))
    ui.put(plate(40, 40, WHITE, theme.PAPER, radius=20), (x, track.centery))
    left, room = track.right + 16, box.w - 124
    ui.put(text(label, 28, width=room), (left, box.centery - 16 * bool(note)), "left")
    if note:
        ui.put(text(note, 22, BROWN, body=True, width=room), (left, box.centery + 17), "left")


def slider(
    ui: Ui,
    key: str,
    box: FRect,
    value: int,
    top: int,
    change: Callable[[int], object],
    step: int = 1,
) -> None:
    """A whole number from 0 to `top`. Click it, drag it, or use the arrows."""
    rail = box.inflate(-44, 0)

    def drag(at: Point) -> None:
        change(round(clamp((at[0] - rail.x) / rail.w) * top))

    def nudge(way: int) -> None:
        change(max(0, min(top, value + way * step)))

    look = ui.add(Control(key, box, drag=drag, nudge=nudge, repeats=True))
    filled = round(rail.w * value / max(1, top))
    ui.put(plate(rail.w + 18, 18, SAND, radius=9), rail.center)
    ui.put(plate(filled + 18, 18, TEAL, radius=9), (rail.x - 9, rail.centery), "left")
    knob = plate(40, 44, WHITE if look.hot else "#FFE071", GOLD, radius=20, lip=4, shadow=2)
    ui.put(knob, (rail.x + filled, rail.centery - 2 * look.lift))


def field(ui: Ui, key: str, box: FRect, entry: Entry, placeholder: str, tip: str = "") -> None:
    look = ui.add(Control(key, box, entry=entry, tip=tip, repeats=True, radius=12))
    active = ui.focus == key and not ui.inert
    rim = TEAL if active or look.hot else theme.STITCH
    ui.put(plate(box.w, box.h, WHITE, radius=12, rim=rim, edge=4 if active else 3), box.center)
    left, room, start = box.x + 16, box.w - 36, 0
    while active and measure(entry.value[start : entry.cursor], 30, body=True) > room:
        start += 1
    end = len(entry.value)
    while active and measure(entry.value[start:end], 30, body=True) > room:
        end -= 1
    shown = entry.value[start:end]
    words = text(
        shown or placeholder, 30, INK if shown else "#6B7378", body=True, width=room, fixed=True
    )
    if active and entry.selected and shown:
        ui.put(flat(words.w + 8, 40, theme.GLOW, 6), (left - 4, box.centery), "left")
    elif active:
        caret = measure(entry.value[start : entry.cursor], 30, body=True)
        ui.put(flat(3, 36, INK, 1), (left + caret, box.centery))
    ui.put(words, (left, box.centery), "left")


def pager(
    ui: Ui, box: FRect, page: int, pages: int, turn: Callable[[int], object], prefix: str = ""
) -> None:
    """Turns the pages of a list; the wheel and the Page keys do too."""
    if pages < 2:
        return
    earlier, middle, later = row(box, [1, 2, 1], 8)
    for cell, way, name, key in (
        (earlier, -1, "left", "page up"),
        (later, 1, "right", "page down"),
    ):
        end = f"This is the {'first' if way < 0 else 'last'} page."
        why_not = None if 0 <= page + way < pages else end
        action = partial(turn, page + way)
        button(
            ui,
            f"{prefix} {key}".lstrip(),
            cell,
            "",
            action,
            picture=name,
            why_not=why_not,
            keys=(key,),
            repeats=True,
        )
    ui.put(text(f"{page + 1} of {pages}", 26, width=middle.w), (middle.centerx, middle.centery - 3))
