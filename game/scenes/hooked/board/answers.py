"""The buttons that answer the prompt. The sensible one is gold, takes Enter, and never moves."""

from functools import partial
from typing import NamedTuple

from game.coach.hooked.draws import any_draw
from game.coach.hooked.odds import could_help
from game.coach.hooked.simple_players import KEEP, SPEND_BAIT, regular
from game.engine import Step
from game.engine.hooked.sets import BAIT, LURE
from game.engine.hooked.state import Phase
from game.engine.hooked.words import tile_name
from game.i18n import _
from game.scenes.hooked.board import pictures
from game.scenes.hooked.board.view import View, odds_note
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Spot
from game.ui.widgets.buttons import Options, Style, button, picture_button

_MAIN, _OTHER, _GAP = Spot(-372, 10, 360, 98), Spot(-288, 16, 276, 84), 12
_SIZES = (34, 30)
_MAIN_PICTURE, _OTHER_PICTURE = Spot(-372, -32, 372, 166), Spot(-304, -32, 290, 166)


class Answer(NamedTuple):
    step: Step
    label: str
    picture: str
    hotkey: str = ""


def _answer(view: View, step: Step) -> Answer:
    wedge = view.state.spun or 0
    if step.verb == "accept" and wedge > 0:
        return Answer(step, _("Accept green {number}", number=wedge), "left", "a")
    if step.verb == "accept":
        return Answer(step, _("Accept red {number}", number=-wedge), "right", "a")
    if step.verb == "choose":
        token = {BAIT: _("Take the bait"), LURE: _("Take the lure")}.get(step.id)
        label = token or _("Take the {tile}", tile=tile_name(view.rules, step.id))
        return Answer(step, label, "check")
    label, picture, hotkey = {
        "draw": (_("Draw a tile"), "tile-back", ""),
        "lure": (_("Use lure"), "token-lure", "l"),
        "spin": (_("Spin"), "spin", "s"),
        "bait": (_("Use bait"), "token-bait", "b"),
        "release": (_("Release"), "right", "r"),
        "keep": (_("Keep"), "check", "k"),
    }[step.verb]
    return Answer(step, label, picture, hotkey)


def _sensible(view: View) -> Step:
    """A child who cannot read the reason is never led to give a fish up."""
    rules, state = view.rules, view.state
    if view.in_pictures and state.phase is Phase.LANDED:
        return KEEP
    if view.in_pictures and state.phase is Phase.OFFER and could_help(rules, state):
        return SPEND_BAIT
    return regular(rules, state)


def answers(view: View) -> list[Answer]:
    """The sensible one first. Of the stacks, or of a lure's tiles, one stands for all."""
    state, offered = view.state, view.offer.steps
    main = _sensible(view)
    main = main if main in offered else offered[0]
    legal = [any_draw(state)] if state.phase is Phase.START else []
    others = {step.verb: step for step in [*view.rules.legal(state), *legal]}
    del others[main.verb]
    return [_answer(view, step) for step in (main, *others.values())]


def room_for(count: int) -> float:
    """The width that they take from the prompt."""
    return -_MAIN.x + (count - 1) * (_OTHER.w + _GAP) - _GAP


def draw(ui: Ui, view: View, shown: list[Answer]) -> None:
    """There are never more than two."""
    offer, odds, corner = view.offer, view.odds(), view.layout.prompt.topright
    places = (_MAIN_PICTURE, _OTHER_PICTURE) if view.in_pictures else (_MAIN, _OTHER)
    for n, (step, label, picture, hotkey) in enumerate(shown):
        box = places[n].at(corner).move(n * places[0].x + n * _GAP / 2, 0)
        take = partial(offer.take, step)
        style: Style = "plain" if n else "gold"
        options: Options = {"primary": n == 0, "keys": (hotkey,) if hotkey else ()}
        options["why_not"] = None if step in offer.steps else offer.why_not
        if view.in_pictures:
            picture_button(
                ui, step.verb, box, label, take, pictures.of(view, step), style, **options
            )
        else:
            note = odds_note(odds[step]) if step in odds else ""
            button(
                ui,
                step.verb,
                box,
                label,
                take,
                picture=picture,
                style=style,
                size=_SIZES[n],
                note=note,
                **options,
            )
