"""Making an angler, and renaming, merging or removing one."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.limits import HEAD_START
from game.engine.words import label
from game.i18n import _, pgettext
from game.scenes.anglers.picker import ChooseAngler
from game.scenes.pieces.people.faces import COLOUR_NAMES, FACES, colour_of, face_of
from game.scenes.pieces.people.seating import everyone
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.shell.placed import PlacedDialog, draw_card, footer
from game.storage.anglers.roster import NAME_LIMIT, Angler, fresh_id
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control, chosen_value
from game.ui.input.editing import Entry
from game.ui.render.art import art
from game.ui.render.places import Art, Band, Icon, Line, Spot, row
from game.ui.render.shapes import plate, ring
from game.ui.theme import ANGLER_COLOURS, BROWN, CREAM, GOLD, TEAL
from game.ui.widgets.buttons import Options, button, icon_button
from game.ui.widgets.field import field
from game.ui.widgets.switches import switch

_STAND, _FIGURE, _STAND_OPACITY = Spot(0, 14, 340, 690), Art(300, (14, 0)), 0.45
_HEADING = Line(30, TEAL, (0, -26), "left")
_BESIDE_STAND = 372
_NAME, _FACES, _COLOURS = Band(56, 68), Band(184, 120, 126), Band(490, 64)
_CHILD, _HEAD_START = Band(620, 84), Spot(-230, 10, 230, 64)
_BAIT, _BAIT_NOTE = (
    Line(28, at=(0, -16), anchor="left"),
    Line(22, BROWN, (0, 17), "left", body=True),
)
_FACES_ACROSS, _COLOUR_GAP = 6, 10
_AROUND_CHOSEN, _CHOSEN_EDGE, _RISE = 12, 7, 4
_AID_SHARES, _BAIT_COUNT = (1, 1.5), Line(44)
_TICK = Icon(36, CREAM)
_BUTTON_SHARES = (1, 1, 1, 1.3)


def new_angler(ctx: Context, then: Callable[[str], object], name: str = "") -> None:
    """`then` is given the id, once the angler is saved."""
    taken = {angler.portrait for angler in ctx.roster.present}
    face = min(FACES, key=lambda face: face in taken)
    ctx.stage.push(AnglerEditor(ctx, Angler(fresh_id(), name[:NAME_LIMIT], face), then))


class AnglerEditor(PlacedDialog):
    size = (1400, 930)
    help_topic = "general/angler"

    def __init__(
        self, ctx: Context, angler: Angler, then: Callable[[str], object] = lambda id: None
    ) -> None:
        self._saved = ctx.roster.find(angler.id) is not None
        super().__init__(ctx, _("Change an angler") if self._saved else _("New angler"))
        self.angler, self._then = replace(angler, portrait=face_of(angler.portrait)), then
        self._was = self.angler
        self.name = Entry(angler.name, NAME_LIMIT, selected=True)

    def resume(self) -> None:
        if not self._saved:
            self.ctx.stage.ui.focus = "name"

    def update(self, dt: float) -> None:
        if self._saved and all(each.id != self.angler.id for each in self.ctx.roster.present):
            self.back()  # Another running copy has merged or removed them.

    def _choose(self, **fields: object) -> None:
        self.angler = replace(self.angler, **fields)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        angler, stand = self.angler, _STAND.at(box.topleft)
        colour = colour_of(angler.portrait, angler.colour)
        draw_card(ui, stand, ANGLER_COLOURS[colour], _STAND_OPACITY)
        _FIGURE.put(ui, stand.center, f"angler-{angler.portrait}")
        form = box.move_to(w=box.w - _BESIDE_STAND, right=box.right)
        for band, heading in (
            (_NAME, pgettext("of a person", "Name")),
            (_FACES, _("Face")),
            (_COLOURS, _("Colour")),
        ):
            _HEADING.put(ui, band.of(form).topleft, heading)
        field(
            ui, "name", _NAME.of(form), pgettext("of a person", "Name"), self.name, _("Type a name")
        )
        for n, face in enumerate(FACES):
            self._draw_face(ui, _FACES.cell(form, n, _FACES_ACROSS), face)
        for n, id in enumerate(COLOUR_NAMES):
            cell = _COLOURS.cell(form, n, len(COLOUR_NAMES), _COLOUR_GAP)
            self._draw_colour(ui, cell, id, id == colour)
        self._draw_aids(ui, _CHILD.of(form))
        self._draw_buttons(ui, footer(box))

    def _draw_aids(self, ui: Ui, box: FRect) -> None:
        _HEADING.put(ui, box.topleft, _("For a small child"))
        pictures, start = row(box, _AID_SHARES)
        on, bait = self.angler.pictures, self.angler.head_start
        toggle = partial(self._choose, pictures=not on)
        switch(ui, "pictures", pictures, _("Picture mode"), on, toggle, _("Nothing to read"))
        fewer, count, more = row(_HEAD_START.at(start.topright), [1, 1, 1])
        _BAIT.put(ui, start.midleft, _("Head start"), fewer.x - start.x)
        _BAIT_NOTE.put(ui, start.midleft, _("Extra bait: our own rule"), fewer.x - start.x)
        _BAIT_COUNT.put(ui, count.center, str(bait))
        for cell, way, picture, name, end in (
            (fewer, -1, "down", _("Less bait"), _("There is no head start.")),
            (more, 1, "up", _("More bait"), _("This is the most.")),
        ):
            change = partial(self._choose, head_start=bait + way)
            options: Options = {"value": str(bait), "repeats": True}
            options["why_not"] = None if HEAD_START.allows(bait + way) else end
            icon_button(ui, f"head start {picture}", cell, name, change, picture=picture, **options)

    def _draw_round(self, ui: Ui, key: str, cell: FRect, name: str, on: bool, act: Action) -> FRect:
        """Declare a round choice, and return where to draw it."""
        box = cell.move_to(w=cell.h, centerx=cell.centerx)
        control = Control(key, box, act, label=name, role="choice", value=chosen_value(on))
        control.radius = box.h / 2
        box = box.move(0, -_RISE * ui.add(control).lift)
        if on:
            side = box.h + _AROUND_CHOSEN
            ui.put(ring(side, side, GOLD, side / 2, _CHOSEN_EDGE), box.center)
        return box

    def _draw_face(self, ui: Ui, cell: FRect, face: str) -> None:
        on, choose = face == self.angler.portrait, partial(self._choose, portrait=face)
        box = self._draw_round(ui, f"face {face}", cell, _(FACES[face].description), on, choose)
        ui.put(art(f"portrait-{face}", box.h), box.center)

    def _draw_colour(self, ui: Ui, cell: FRect, id: str, on: bool) -> None:
        choose = partial(self._choose, colour=id)
        box = self._draw_round(ui, f"colour {id}", cell, _(COLOUR_NAMES[id]), on, choose)
        ui.put(plate(box.h, box.h, ANGLER_COLOURS[id], radius=box.h / 2), box.center)
        if on:
            _TICK.put(ui, box.center, "check")

    def _draw_buttons(self, ui: Ui, box: FRect) -> None:
        remove, merge, cancel, save = row(box, _BUTTON_SHARES)
        nameless = None if label(self.name.value) else _("Type a name first.")
        each = partial(button, ui)
        each("save", save, _("Save"), self._save, style="gold", why_not=nameless, primary=True)
        each("cancel", cancel, _("Cancel"), self.back)
        if self._saved:
            alone = _("There is no other angler.") if len(self.ctx.roster.present) < 2 else None
            each("merge", merge, _("Merge"), self._merge, picture="merge", why_not=alone)
            each("remove", remove, _("Remove"), self._ask_to_remove, picture="trash")

    def _save(self) -> None:
        angler = replace(self.angler, name=self.name.value.strip())
        self.ctx.library.anglers.change(
            lambda roster: roster.edit(self._was, angler) if self._saved else roster.put(angler)
        )
        self.back()
        self._then(angler.id)

    def _merge(self) -> None:
        others = everyone(self.ctx.roster)
        name = others.pop(self.angler.id).name
        words = _("If {name} is here twice, choose the angler to keep.", name=name)
        self.ctx.stage.push(ChooseAngler(self.ctx, _("Merge"), words, others, self._ask_to_merge))

    def _ask_to_merge(self, into: str) -> None:
        def merge() -> None:
            self.ctx.library.anglers.change(lambda roster: roster.merge(self.angler.id, into))
            self.back()

        players = everyone(self.ctx.roster)
        words = _(
            "Every game of {name} will belong to {other}. This cannot be undone.",
            name=players[self.angler.id].name,
            other=players[into].name,
        )
        answers = [Answer("keep", _("Keep both")), Answer("merge", _("Merge them"), merge, "red")]
        self.ctx.stage.push(Question(self.ctx, _("Merge these two?"), words, answers))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.ctx.library.anglers.change(lambda roster: roster.removing(self.angler.id))
            self.back()

        words = _(
            "{name} will leave setup and the logbook. The games are kept, so you can bring this "
            "angler back.",
            name=everyone(self.ctx.roster)[self.angler.id].name,
        )
        keep = pgettext("an angler, in place of removing them", "Keep")
        answers = [Answer("keep", keep), Answer("remove", _("Remove"), remove, "red")]
        self.ctx.stage.push(Question(self.ctx, _("Remove this angler?"), words, answers))
