"""The goal, counted live, with every reason why it is not met."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.engine.lessons.goal import GoalReport, Tally
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import Difficulty, LessonsState
from game.engine.lessons.words import (
    goal_words,
    member_name,
    reasons_sentence,
    shortfalls,
    species_name,
)
from game.i18n import N_, _, comma_list, ngettext, pgettext, sentences
from game.scenes.common.fish import fish, has_own_art
from game.scenes.lessons.board.family import portrait
from game.scenes.lessons.board.theme import TOO_FEW_RIM, TOO_MANY
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line, shift
from game.ui.render.shapes import glow, panel, plate
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BROWN, CREAM, GREEN, INK, MINT, PINE, RED, TEAL

_CHECKED: dict[Difficulty, str] = {
    "easy": N_("Checked after every lesson."),
    "medium": N_("Checked at the end of each turn."),
    "hard": N_("Checked only at the end of the last turn."),
}
_WOULD_DO: dict[Difficulty, str] = {
    "easy": N_("This would do, but it is checked after every lesson."),
    "medium": N_("This would do, but it is checked at the end of each turn."),
    "hard": N_("This would do, but it is checked only at the end of the last turn."),
}

_RADIUS = 24
_PORTRAIT, _PORTRAIT_AT = 140, (86, -4)
_LEFT, _BESIDE_WORDS, _BESIDE_CHIPS = 166, 190, 182
_HEADING = Line(30, at=(_LEFT, 35), anchor="left")
_VERDICT = Line(23, at=(_LEFT, -36), anchor="left", body=True)

_CHIPS_TOP, _CHIP_HEIGHT, _CHIP_GAP, _CHIP_EDGE = 56, 88, 8, 2.5
_WIDEST_CHIP, _NARROW_BELOW = 310, 190
_CHIP_MARGIN, _BESIDE_CHIP_WORDS = 4, 10
_WIDEST_FISH, _FISH_SHARE, _FISH_HEIGHT = 136, 0.44, 80
_NARROW_FISH, _NARROW_FISH_Y = (64, 38), 21
_SPECIES = Line(18, CREAM, outline=2, rim=INK, fixed=True)
_TICK, _TICK_ROOM = 22, 24
_WARMED_EXCESS = 3


class _ChipLines(NamedTuple):
    showing: Line
    off: Line


_WIDE = _ChipLines(Line(32, at=(0, 28), fixed=True), Line(22, at=(0, 63), body=True))
_NARROW = _ChipLines(Line(24, at=(0, 51), fixed=True), Line(19, at=(0, 73), body=True))


def _showing(tally: Tally) -> str:
    if not tally.wanted:
        return _("Want 0")
    return _("{showing} of {wanted}", showing=tally.showing, wanted=tally.wanted)


def _how_far_off(tally: Tally) -> str:
    off = tally.showing - tally.wanted
    if off > 0:
        return ngettext("{count} too many", "{count} too many", off)
    return ngettext("{count} too few", "{count} too few", -off) if off else _("Exact")


@cached
def _chip(tally: Tally, w: float) -> Sprite:
    """A wide chip has its fish beside the words, and a narrow one above them."""
    off, narrow = tally.showing - tally.wanted, w < _NARROW_BELOW
    fill, ink = (GREEN, PINE) if off == 0 else (TOO_MANY, RED) if off > 0 else (MINT, INK)
    sheet, rim = Sheet(w, _CHIP_HEIGHT), ink if off >= 0 else TOO_FEW_RIM
    sheet.put(plate(w, sheet.h, fill, rim=rim, edge=_CHIP_EDGE), ORIGIN, "topleft")
    left = _CHIP_MARGIN if narrow else min(_WIDEST_FISH, w * _FISH_SHARE)
    x, room = (left + w - _CHIP_MARGIN) / 2, w - left - _BESIDE_CHIP_WORDS
    at = (x, _NARROW_FISH_Y) if narrow else (left / 2 + _CHIP_MARGIN, sheet.h / 2)
    size = _NARROW_FISH if narrow else (left - _CHIP_MARGIN, _FISH_HEIGHT)
    sheet.put(fish(tally.species, *size), at)
    if not has_own_art(tally.species):
        _SPECIES.put(sheet, at, species_name(tally.species), room if narrow else left)
    lines, tick = _NARROW if narrow else _WIDE, 0 if off else _TICK_ROOM
    lines.showing.put(sheet, (x, 0), _showing(tally), room, ink)
    box = lines.off.put(sheet, (x + tick / 2, 0), _how_far_off(tally), room - tick, ink)
    if tick:
        sheet.put(icon("check", _TICK, ink), box.midleft, "right")
    return sheet.sprite()


def _chip_width(box: FRect, count: int) -> float:
    return min(_WIDEST_CHIP, round((box.w - _BESIDE_CHIPS) / count) - _CHIP_GAP)


def warm_chips(box: FRect, goal: Mapping[str, int]) -> Iterator[object]:
    for species, wanted in goal.items():
        for showing in range(wanted + _WARMED_EXCESS + 1):
            yield _chip(Tally(species, showing, wanted), _chip_width(box, len(goal)))


def _verdict(rules: LessonsRules, report: GoalReport, state: LessonsState) -> str:
    """The reasons that the counts do not show."""
    if state.result == "won":
        return _("The goal is met!")
    if report.met:
        return _(_WOULD_DO[rules.options.difficulty])
    reasons = shortfalls(replace(report, tallies=()))
    if not reasons:
        return _(_CHECKED[rules.options.difficulty])
    words = reasons_sentence(comma_list(reasons))
    if len(reasons) == 1 and not rules.checks_goal(state.turn, last_card=True):
        return sentences(words, _("Not checked until turn {turn}.", turn=rules.last_turn))
    return words


def _control(box: FRect, rules: LessonsRules, report: GoalReport, verdict: str) -> Control:
    wish = _("{name}: exactly {goal}.", name=member_name(rules), goal=goal_words(rules.member.goal))
    reasons = pgettext("between long items of a list", "; ").join(shortfalls(report))
    wrong = _("Still wrong: {reasons}.", reasons=reasons) if reasons else _("Still wrong: nothing.")
    counts = (
        _(
            "{species}: {showing} showing, {wanted} wanted.",
            species=species_name(t.species),
            showing=t.showing,
            wanted=t.wanted,
        )
        for t in report.tallies
    )
    return Control(
        "goal",
        box,
        tip="\n".join([wish, wrong, _(_CHECKED[rules.options.difficulty])]),
        label=_("Goal"),
        role="status",
        value=sentences(wish, *counts, verdict),
        tabs=False,
        radius=_RADIUS,
    )


def draw_goal(
    ui: Ui,
    box: FRect,
    rules: LessonsRules,
    state: LessonsState,
    checking: float,
    pops: dict[str, float],
) -> None:
    member, report, won = rules.member, rules.goal_report(state), state.result == "won"
    ui.put(glow(box.w, box.h, _RADIUS), box.center, alpha=1 if won else checking)
    ui.put(panel(box.w, box.h), box.center)
    ui.put(portrait(member.id, _PORTRAIT), shift(box.midleft, _PORTRAIT_AT))
    room = box.w - _BESIDE_WORDS
    heading = _("{name}: exactly {goal}", name=member_name(rules), goal=goal_words(member.goal))
    _HEADING.put(ui, box.topleft, heading, room)
    wide = _chip_width(box, len(report.tallies))
    for n, tally in enumerate(report.tallies):
        x = box.x + _LEFT + n * (wide + _CHIP_GAP) + wide / 2
        at = x, box.y + _CHIPS_TOP + _CHIP_HEIGHT / 2
        ui.put(_chip(tally, wide), at, zoom=pops.get(tally.species, 1))
    warning = not won and (report.idle or report.off_ramp)
    verdict = _verdict(rules, report, state)
    _VERDICT.put(
        ui, box.bottomleft, verdict, room, RED if warning else TEAL if report.met else BROWN
    )
    ui.add(_control(box, rules, report, verdict))
