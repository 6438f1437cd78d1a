"""The goal, counted live, with every reason why it is not met."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace
from pygame import FRect

from game.engine.lessons.goal import GoalReport, Tally
from game.engine.lessons.rules import TURNS, LessonsRules
from game.engine.lessons.state import LessonsState
from game.engine.lessons.words import CHECKED, goal_words, shortfalls
from game.engine.words import label
from game.scenes.common.fish import fish, has_own_art
from game.scenes.lessons.board.family import portrait
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.art import icon
from game.ui.render.pen import Sheet
from game.ui.render.shapes import glow, panel, plate
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import BROWN, CREAM, GREEN, INK, MINT, PINE, RED, TEAL

_CHIP_HEIGHT = 88


@cached
def _chip(tally: Tally, w: float) -> Sprite:
    off, narrow = tally.showing - tally.wanted, w < 190
    fill, ink = (GREEN, PINE) if off == 0 else ("#FBD9D0", RED) if off > 0 else (MINT, INK)
    sheet = Sheet(w, _CHIP_HEIGHT)
    sheet.put(
        plate(w, sheet.h, fill, rim=ink if off >= 0 else "#6FB5AE", edge=2.5), (0, 0), "topleft"
    )
    left = 4 if narrow else min(136, w * 0.44)
    x, room = (left + w - 4) / 2, w - left - 10
    at = (x, 21) if narrow else (left / 2 + 4, sheet.h / 2)
    sheet.put(fish(tally.species, 64 if narrow else left - 4, 38 if narrow else 80), at)
    if not has_own_art(tally.species):
        name = text(
            label("", tally.species),
            18,
            CREAM,
            width=room if narrow else left,
            outline=2,
            rim=INK,
            fixed=True,
        )
        sheet.put(name, at)
    count = text(
        f"{tally.showing} of {tally.wanted}" if tally.wanted else "Want 0",
        24 if narrow else 32,
        ink,
        width=room,
        fixed=True,
    )
    sheet.put(count, (x, 51 if narrow else 28))
    verdict = f"{abs(off)} too {'many' if off > 0 else 'few'}" if off else "Exact"
    words = text(verdict, 19 if narrow else 22, ink, body=True, width=room - 24 * (off == 0))
    box = sheet.put(words, (x + 12 * (off == 0), 73 if narrow else 63))
    if off == 0:
        sheet.put(icon("check", 22, ink), box.midleft, "right")
    return sheet.sprite()


def _chip_width(box: FRect, count: int) -> float:
    return min(310, round((box.w - 182) / count) - 8)


def warm_chips(box: FRect, goal: Mapping[str, int]) -> Iterator[object]:
    for species, wanted in goal.items():
        for showing in range(wanted + 4):
            yield _chip(Tally(species, showing, wanted), _chip_width(box, len(goal)))


def verdict(rules: LessonsRules, report: GoalReport, state: LessonsState) -> str:
    """The reasons that the counts do not show."""
    if state.result == "won":
        return "The goal is met!"
    checked_this_turn = rules.checks_goal(state.turn, last_card=True)
    when = CHECKED[rules.options.difficulty]
    if report.met:
        return f"This would do, but it is checked {when}."
    reasons = shortfalls(replace(report, tallies=()))
    if not reasons:
        return f"Checked {when}."
    later = f" Not checked until turn {TURNS}." * (len(reasons) == 1 and not checked_this_turn)
    return f"{', '.join(reasons).capitalize()}.{later}"


def draw_goal(
    ui: Ui,
    box: FRect,
    rules: LessonsRules,
    state: LessonsState,
    checking: float,
    pops: dict[str, float],
) -> None:
    member, report, won = rules.member, rules.goal_report(state), state.result == "won"
    ui.put(glow(box.w, box.h, 24), box.center, alpha=1 if won else checking)
    ui.put(panel(box.w, box.h), box.center)
    ui.put(portrait(member.id, 140), (box.x + 86, box.centery - 4))
    left, room = box.x + 166, box.w - 190
    heading = f"{label(member.name, member.id)}: exactly {goal_words(member.goal)}"
    ui.put(text(heading, 30, width=room), (left, box.y + 35), "left")
    wide = _chip_width(box, len(report.tallies))
    for n, tally in enumerate(report.tallies):
        at = left + n * (wide + 8) + wide / 2, box.y + 56 + _CHIP_HEIGHT / 2
        ui.put(_chip(tally, wide), at, zoom=pops.get(tally.species, 1))
    warning = not won and (report.idle or report.off_ramp)
    colour = RED if warning else TEAL if report.met else BROWN
    words = text(verdict(rules, report, state), 23, colour, body=True, width=room)
    ui.put(words, (left, box.bottom - 36), "left")
    reasons = "; ".join(shortfalls(report)) or "nothing"
    tip = f"{heading}.\nStill wrong: {reasons}.\nChecked {CHECKED[rules.options.difficulty]}."
    ui.add(Control("goal", box, tip=tip, tabs=False, radius=24))
