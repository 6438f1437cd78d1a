"""The shelf of Fishing Lessons' waters."""

from functools import partial

from pygame import FRect

from game.engine.lessons.season import HOME, WATERS
from game.engine.lessons.sets import LessonsSet
from game.i18n import N_, _
from game.scenes.lessons.board.sceneries import SCENERIES, scenery_of
from game.scenes.menus.postcards import draw_water
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog, footer
from game.scenes.workshop.shelf import Shelf
from game.storage.lessons.settings import LessonsSettings
from game.storage.sets.shelf import SetChoice, bundled_sets
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Line, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import button

ABOUT = {
    HOME: N_("The easiest, with the rulebook's kinds of card."),
    "river": N_("A little harder: a current takes most moves only one way."),
    "lagoon": N_("Harder still: you choose which cards to flip."),
    "fjord": N_("The hardest: stay put or slide on the ice, and mind the gaps."),
}
_NOTE, _CARDS, _GAP = Line(26, BROWN, (0, 18), body=True), Band(70, 372), 18


def sets_by_water() -> dict[str, SetChoice]:
    return dict(zip(WATERS, bundled_sets("lessons"), strict=True))


def set_of(water: str) -> LessonsSet:
    found = sets_by_water()[water].set
    assert isinstance(found, LessonsSet)
    return found


def draw_water_button(ui: Ui, ctx: Context, box: FRect, choice: SetChoice) -> None:
    assert isinstance(choice.set, LessonsSet)
    place = scenery_of(choice.set)
    name = _(SCENERIES[place].name) if choice == sets_by_water()[place] else choice.name
    shelf, note = partial(ctx.open, LessonsWaters), _("Choose a water or a set")
    button(ui, "set", box, name, shelf, picture=f"water-{place}", note=note)


class LessonsWaters(PlacedDialog):
    size = (1780, 660)
    help_topic = "lessons/waters"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, _("Choose a water"))
        self._own = ctx.store.of(LessonsSettings)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        note = _("All four are our own. Each is harder than the one before it.")
        _NOTE.put(ui, box.midtop, note, box.w)
        ui.ask(note)
        for n, (water, (key, _name, _set)) in enumerate(sets_by_water().items()):
            cell, choose = _CARDS.cell(box, n, len(WATERS), _GAP), partial(self._choose, key)
            name, words = _(SCENERIES[water].name), _(ABOUT[water])
            draw_water(ui, cell, water, name, words, key == self._own.set, choose)
        sets, done = row(footer(box), [2, 1])
        picker = partial(self.ctx.stage.replace, Shelf(self.ctx, "lessons"))
        button(ui, "own sets", sets, _("Your own sets"), picker, picture="cards")
        button(ui, "done", done, _("Done"), self.back, style="gold", primary=True)

    def _choose(self, key: str) -> None:
        self.ctx.change(self._own, set=key)
        self.back()
