"""The shelf of waters, from which a game or a Cup is chosen."""

from functools import partial

from pygame import FRect

from game.engine.hooked.cup import LENGTHS
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import WATERS
from game.engine.words import set_name
from game.i18n import N_, _, ngettext, sentences
from game.scenes.menus.postcards import draw_water
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog, draw_card, footer
from game.scenes.workshop.shelf import Shelf
from game.storage.hooked.settings import HookedSettings
from game.storage.sets.shelf import SetChoice, bundled_sets
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import chosen_value
from game.ui.render.places import Art, Band, Block, Line, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import SIZE, button, choice

ABOUT = {
    "lake": N_("A long track and a big catch box."),
    "pond": N_("Kind and quick. A game takes about five minutes."),
    "stream": N_("A strong current, and lures to pick your fish with."),
    "reef": N_("Giants, one cruel wedge, and plenty of bait."),
    "ice": N_("All or nothing: most spins end the fight."),
}

_CARDS, _ACROSS, _GAP = Band(16, 372, 392), 3, 22
_CUP_MARGIN = 18
_CUP, _CUP_NAME = Art(170, (104, 108)), Line(40, at=(200, 52), anchor="left")
_CUP_WORDS = Block(23, BROWN, (200, 84), "topleft", 130)
_CUP_BUTTONS = Band(262, 84, inset=20)


def name_of(water: str) -> str:
    return set_name(set_of(water).name)


def sets_by_water() -> dict[str, SetChoice]:
    return dict(zip(WATERS, bundled_sets("hooked"), strict=True))


def set_of(water: str) -> HookedSet:
    """The lake stands in for a water that this release does not have."""
    found = sets_by_water().get(water, bundled_sets("hooked")[0]).set
    assert isinstance(found, HookedSet)
    return found


def cup_words(games: int) -> str:
    return ngettext("A Cup of {count} game", "A Cup of {count} games", games)


class Waters(PlacedDialog):
    size = (1640, 1000)
    help_topic = "hooked/waters"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, _("Choose a water"))
        self._own = ctx.store.of(HookedSettings)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx, own, waters = self.ctx, self._own, sets_by_water()
        for n, (water, (key, _name, _set)) in enumerate(waters.items()):
            on, choose = key == own.set and not own.cup, partial(self._choose, set=key, cup=0)
            name, words = name_of(water), _(ABOUT[water])
            draw_water(ui, _CARDS.cell(box, n, _ACROSS, _GAP), water, name, words, on, choose)
        self._draw_cup(ui, _CARDS.cell(box, len(waters), _ACROSS, _GAP))
        sets, done = row(footer(box), [2, 1])
        picker = partial(ctx.stage.replace, Shelf(ctx, "hooked"))
        button(ui, "own sets", sets, _("Your own sets"), picker, picture="cards")
        button(ui, "done", done, _("Done"), self.back, style="gold", primary=True)

    def _choose(self, **values: object) -> None:
        self.ctx.change(self._own, **values)
        self.back()

    def _draw_cup(self, ui: Ui, box: FRect) -> None:
        draw_card(ui, box.move_to(w=round(box.w)))
        _CUP.put(ui, box.topleft, "cup")
        room = box.w - _CUP_NAME.at[0] - _CUP_MARGIN
        _CUP_NAME.put(ui, box.topleft, _("The Cup"), room)
        words = _("Our own contest: short games on different waters, with points for each.")
        _CUP_WORDS.put(ui, box.topleft, words, room)
        for cell, games in zip(row(_CUP_BUTTONS.of(box), [1, 1]), LENGTHS, strict=True):
            label = ngettext("{count} game", "{count} games", games)
            on, choose = self._own.cup == games, partial(self._choose, cup=games)
            value = chosen_value(on, sentences(cup_words(games), words))
            choice(ui, f"cup {games}", cell, label, on, choose, size=SIZE, value=value)
