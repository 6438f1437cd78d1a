"""What the Hooked board asks, and the buttons that answer."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.hooked.odds import choice_odds
from game.engine import Step
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.words import tile_name, wedge_name
from game.engine.words import counted
from game.i18n import percent
from game.scenes.hooked.seats import short, verdict
from game.scenes.match.board import Offer
from game.scenes.match.prompt import prompt_panel
from game.storage.info import Seat
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.widgets.buttons import Style, button

_BUTTON = 292


class _Choice(NamedTuple):
    label: str
    picture: str
    style: Style
    key: str
    primary: bool = False


def odds_notes(rules: HookedRules, state: HookedState) -> dict[Step, str]:
    return {step: f"Chance to land {percent(p)}" for step, p in choice_odds(rules, state).items()}


def _choices(state: HookedState) -> dict[str, _Choice]:
    """By verb, from left to right. What is safe to click again and again is on the right."""
    wedge = state.spun or 0
    way: tuple[str, Style] = ("left", "green") if wedge > 0 else ("right", "red")
    return {
        "lure": _Choice("Use lure", "token-lure", "plain", "l"),
        "spin": _Choice("Spin", "spin", "gold", "s"),
        "bait": _Choice("Use bait", "token-bait", "gold" if wedge < 0 else "plain", "b"),
        "accept": _Choice(f"Accept {wedge_name(wedge)}", *way, "a", primary=True),
        "release": _Choice("Release", "right", "plain", "r"),
        "keep": _Choice("Keep", "check", "gold", "k", primary=True),
    }


def _asking(
    rules: HookedRules, state: HookedState, who: str, notes: dict[Step, str]
) -> tuple[str, str]:
    fish = tile_name(rules, state.fish or "")
    match state.phase:
        case Phase.START:
            odds = next((note for step, note in notes.items() if step.verb == "draw"), "")
            lure = f"Or use a lure to draw two. Without it: {odds.lower()}"
            plain = (
                "Or use a lure to draw two tiles."
                if state.angler.lures
                else "Click a stack to draw its top tile."
            )
            return f"{who}, pick a stack.", lure if odds and state.angler.lures else plain
        case Phase.DRAW:
            which = "second" if state.drawn else "first"
            return f"{who}, pick a stack.", f"This is the lure's {which} tile."
        case Phase.CHOOSE:
            return f"{who}, choose a tile.", "The other goes to the discards."
        case Phase.SPIN:
            return f"{who}, spin for the {fish}!", "Click or flick the spinner."
        case Phase.OFFER:
            end = rules.destination(state.slot or 0, state.spun or 0)
            spun = wedge_name(state.spun or 0).capitalize()
            if end == 0:
                return f"{spun} lands it, {who}!", "Accept it, and save your bait."
            result = "loses the fish" if end > rules.set.track else f"moves it to slot {end}"
            return f"Spin again, {who}?", f"{spun} {result}. Bait buys a respin."
    worth = counted(rules.fish[state.fish or ""].stars, "star")
    last = len(state.angler.box) + 1 == rules.set.box
    note = (
        "Keeping it fills your box and ends the game." if last else f"The {fish} is worth {worth}."
    )
    return f"Caught! Keep it, {who}?", note


def draw_prompt(
    ui: Ui,
    box: FRect,
    rules: HookedRules,
    state: HookedState,
    seats: list[Seat],
    offer: Offer,
    odds: bool,
    news: str,
) -> None:
    seat = seats[state.player - 1]
    notes = odds_notes(rules, state) if odds and offer.steps else {}
    legal = rules.legal(state) if offer.steps else []
    choices = {
        Step(verb): choice for verb, choice in _choices(state).items() if Step(verb) in legal
    }
    reserved = len(choices) * (_BUTTON + 12)
    if winners := rules.winners(state):
        seat, reserved = seats[winners[0] - 1], 280
        heading, note = verdict(seats, winners), "A catch box is full."
    elif offer.steps:
        heading, note = _asking(rules, state, short(seat.name), notes)
    else:
        heading, note = f"{short(seat.name)} is fishing.", news
    prompt_panel(ui, box, art(f"portrait-{seat.portrait}", 94), heading, note, reserved)
    for n, (step, choice) in enumerate(choices.items()):
        button(
            ui,
            str(step),
            FRect(box.right - 10 - reserved + n * (_BUTTON + 12), box.y + 16, _BUTTON, 84),
            choice.label,
            partial(offer.take, step),
            picture=choice.picture,
            style=choice.style,
            note=notes.get(step, ""),
            why_not=None if step in offer.steps else offer.why_not,
            keys=(choice.key,),
            primary=choice.primary or list(offer.steps) == [step],
        )
