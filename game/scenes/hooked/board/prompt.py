"""What the Hooked board asks, and the buttons that answer."""

from functools import partial
from typing import NamedTuple

from game.engine import Step
from game.engine.hooked.state import HookedState, Phase
from game.engine.hooked.words import tile_name
from game.i18n import _, ngettext, percent
from game.scenes.common.people.seating import Player
from game.scenes.hooked.board.view import View, odds_note
from game.scenes.hooked.seats import verdict
from game.scenes.match.prompt import RESULTS_ROOM, prompt_panel
from game.ui.input.control_canvas import Ui
from game.ui.render.art import art
from game.ui.render.places import Spot
from game.ui.render.sprites import Sprite
from game.ui.widgets.buttons import Style, button

_PORTRAIT_WIDTH = 94
_BUTTON, _BUTTON_PITCH = Spot(-10, 16, 292, 84), 304


class _Choice(NamedTuple):
    label: str
    picture: str
    style: Style
    key: str
    primary: bool = False


class _Asking(NamedTuple):
    heading: str
    note: str


def portrait(seat: Player) -> Sprite:
    return art(f"portrait-{seat.portrait}", _PORTRAIT_WIDTH)


def draw(ui: Ui, view: View, news: str) -> None:
    """`news` is the last event, shown while there is nothing to ask."""
    box, seat = view.layout.prompt, view.seat
    if winners := view.rules.winners(view.state):
        picture, heading = portrait(view.seats[winners[0] - 1]), verdict(view.seats, winners)
        prompt_panel(ui, box, picture, heading, _("A catch box is full."), RESULTS_ROOM)
    elif view.offer.steps:
        odds, choices = view.odds(), _choices(view)
        prompt_panel(ui, box, portrait(seat), *_asking(view, odds), len(choices) * _BUTTON_PITCH)
        _draw_buttons(ui, view, choices, odds)
    else:
        heading = _("{name} is fishing.", name=seat.short)
        prompt_panel(ui, box, portrait(seat), heading, news, spoken=False)
        if seat.computer:
            ui.ask(heading)  # It stays the same all through the turn, so it is said once.


def _draw_buttons(
    ui: Ui, view: View, choices: dict[Step, _Choice], odds: dict[Step, float]
) -> None:
    offer, last = view.offer, _BUTTON.at(view.layout.prompt.topright)
    for n, (step, choice) in enumerate(choices.items()):
        button(
            ui,
            str(step),
            last.move((n - len(choices)) * _BUTTON_PITCH, 0),
            choice.label,
            partial(offer.take, step),
            picture=choice.picture,
            style=choice.style,
            note=odds_note(odds[step]) if step in odds else "",
            why_not=None if step in offer.steps else offer.why_not,
            keys=(choice.key,),
            primary=choice.primary or list(offer.steps) == [step],
        )


def _choices(view: View) -> dict[Step, _Choice]:
    """From left to right. What is safe to click again and again is on the right."""
    wedge, legal = view.state.spun or 0, view.rules.legal(view.state)
    if wedge > 0:
        accept = _Choice(
            _("Accept green {number}", number=wedge), "left", "green", "a", primary=True
        )
    else:
        accept = _Choice(_("Accept red {number}", number=-wedge), "right", "red", "a", primary=True)
    every = {
        Step("lure"): _Choice(_("Use lure"), "token-lure", "plain", "l"),
        Step("spin"): _Choice(_("Spin"), "spin", "gold", "s"),
        Step("bait"): _Choice(_("Use bait"), "token-bait", "gold" if wedge < 0 else "plain", "b"),
        Step("accept"): accept,
        Step("release"): _Choice(_("Release"), "right", "plain", "r"),
        Step("keep"): _Choice(_("Keep"), "check", "gold", "k", primary=True),
    }
    return {step: choice for step, choice in every.items() if step in legal}


def _asking(view: View, odds: dict[Step, float]) -> _Asking:
    state, name = view.state, view.seat.short
    match state.phase:
        case Phase.START | Phase.DRAW:
            return _Asking(_("{name}, pick a stack.", name=name), _about_drawing(state, odds))
        case Phase.CHOOSE:
            heading = _("{name}, choose a tile.", name=name)
            return _Asking(heading, _("The other goes to the discards."))
        case Phase.SPIN:
            fish = tile_name(view.rules, state.fish or "")
            heading = _("{name}, spin for the {fish}!", name=name, fish=fish)
            return _Asking(heading, _("Click or flick the spinner."))
        case Phase.OFFER:
            return _asking_about_spin(view, name)
    return _Asking(_("Caught! Keep it, {name}?", name=name), _about_keeping(view))


def _about_drawing(state: HookedState, odds: dict[Step, float]) -> str:
    if state.phase is Phase.DRAW and state.drawn:
        return _("This is the lure's second tile.")
    if state.phase is Phase.DRAW:
        return _("This is the lure's first tile.")
    if not state.angler.lures:
        return _("Click a stack to draw its top tile.")
    if draws := [chance for step, chance in odds.items() if step.verb == "draw"]:
        return _(
            "Or use a lure to draw two. Without it: chance to land {chance}",
            chance=percent(draws[0]),
        )
    return _("Or use a lure to draw two tiles.")


def _asking_about_spin(view: View, name: str) -> _Asking:
    wedge = view.state.spun or 0
    end, number = view.rules.destination(view.state.slot or 0, wedge), abs(wedge)
    if end == 0:
        heading = _("Green {number} lands it, {name}!", number=number, name=name)
        return _Asking(heading, _("Accept it, and save your bait."))
    if end > view.rules.set.track:
        note = _("Red {number} loses the fish. Bait buys a respin.", number=number)
    elif wedge > 0:
        note = _(
            "Green {number} moves it to slot {slot}. Bait buys a respin.", number=number, slot=end
        )
    else:
        note = _(
            "Red {number} moves it to slot {slot}. Bait buys a respin.", number=number, slot=end
        )
    return _Asking(_("Spin again, {name}?", name=name), note)


def _about_keeping(view: View) -> str:
    rules, fish = view.rules, view.state.fish or ""
    if len(view.state.angler.box) + 1 == rules.set.box:
        return _("Keeping it fills your box and ends the game.")
    return ngettext(
        "The {fish} is worth {count} star.",
        "The {fish} is worth {count} stars.",
        rules.fish[fish].stars,
        fish=tile_name(rules, fish),
    )
