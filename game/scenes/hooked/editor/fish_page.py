"""Editing the fish, on the track where they are hooked."""

from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import FRect

from game.engine.hooked import limits
from game.engine.hooked.sets import Fish
from game.engine.hooked.species import SPECIES
from game.engine.words import fish_label, label
from game.i18n import _, sentences
from game.scenes.hooked.board import tiles
from game.scenes.hooked.board.layout import TILE
from game.scenes.pieces.fish import fish, picture_of
from game.scenes.workshop.page import Page
from game.scenes.workshop.pictures import Pictures, draw_swatch
from game.scenes.workshop.sheet import mark_piece, remark_words
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control, chosen_value
from game.ui.render.pen import Point
from game.ui.render.places import Art, Band, Line, Spot, row
from game.ui.render.shapes import badge, plate
from game.ui.render.sprites import sized
from game.ui.theme import CREAM, DEEP, FOAM, TEAL
from game.ui.widgets.buttons import SMALLER, Options, button, icon_button

_WATER, _RADIUS, _SHORE = Band(40, 330), 18, 100
_NET, _WEEDS = Art(84, (52, 0)), Art(88, (-52, 70))
_SLOT, _SLOT_Y, _WIDEST_SLOT = 48, 34, 190
_SHOAL_TOP, _SHOAL_MARGIN, _SWATCH_PITCH, _SWATCH_GAP = 66, 8, 84, 4
_TILE_ZOOM = 1.2
_TILE = Spot(16, 410, TILE[0] * _TILE_ZOOM, TILE[1] * _TILE_ZOOM)
_BROWSE, _PLACE = Spot(10, 676, 312, 60), Line(24)
_FORM, _ROWS, _COLUMN_GAP = Spot(364, 390, 0, 0), Band(0, 74, 90), 36
_ROW_COUNT, _THINNEST_FISH = 4, 26


class FishPage(Page):
    id, fields = "fish", ("fish", "track")

    @property
    def title(self) -> str:
        return _("Fish and track")

    @property
    def _school(self) -> list[Fish]:
        return [Fish(**each) for each in self.sheet.data["fish"]]

    def subject(self, field: str, places: list[int]) -> str:
        if not places:
            return _("The set")
        name = tiles.name_of(self._school[places[0]])
        return _("The slot of {fish}", fish=name) if field.endswith("slot") else name

    def draw(self, ui: Ui, box: FRect) -> None:
        school = self._school
        self.chosen = min(self.chosen, len(school) - 1)
        self.guide(
            ui, box, _("Click a fish to change it, or drag it to the slot where it is hooked.")
        )
        self._draw_track(ui, _WATER.of(box), school)
        tile, remark = _TILE.at(box.topleft), self.sheet.remark_on(f"fish[{self.chosen + 1}]")
        ui.put(sized(_TILE_ZOOM, tiles.tile, school[self.chosen]), tile.center)
        mark_piece(ui, tile, remark)
        self._draw_browser(ui, _BROWSE.at(box.topleft), school)
        form = _FORM.at(box.topleft).move_to(w=box.w - _FORM.x)
        left, right = row(form, [1, 1], _COLUMN_GAP)
        self._draw_form(ui, left, right, school)

    def _draw_track(self, ui: Ui, box: FRect, school: list[Fish]) -> None:
        """A fish beyond the track lies in the weeds."""
        track = self.sheet.data["track"]
        pitch = min(_WIDEST_SLOT, round((box.w - 2 * _SHORE) / track))
        first = box.centerx - pitch * (track - 1) / 2
        ui.put(plate(box.w, box.h, FOAM, TEAL, radius=_RADIUS), box.center)
        _NET.put(ui, box.midleft, "landing-net")
        _WEEDS.put(ui, box.midright, "weeds-lake")
        drag = partial(self._drag, first, pitch)
        for slot in range(1, track + 2):
            x, w = (
                (first + pitch * (slot - 1), pitch)
                if slot <= track
                else (box.right - _SHORE / 2, _SHORE)
            )
            if slot <= track:
                ui.put(badge(str(slot), _SLOT, DEEP, CREAM), (x, box.y + _SLOT_Y))
            here = [n for n, each in enumerate(school) if min(each.slot, track + 1) == slot]
            tall = min(_SWATCH_PITCH, (box.h - _SHOAL_TOP - _SHOAL_MARGIN) / max(1, len(here)))
            for place, n in enumerate(here):
                cell = FRect(x - w / 2, box.y + _SHOAL_TOP + tall * place, w, tall)
                self._draw_fish(
                    ui,
                    cell.inflate(-2 * _SWATCH_GAP, -min(_SWATCH_GAP, tall / 2)),
                    n,
                    school[n],
                    drag,
                )

    def _draw_fish(
        self, ui: Ui, box: FRect, n: int, one: Fish, drag: Callable[[int, Point], object]
    ) -> None:
        on, remark = n == self.chosen, self.sheet.remark_on(f"fish[{n + 1}]")
        control = Control(f"fish {n + 1}", box, partial(self.choose, n), label=tiles.name_of(one))
        control.tip = sentences(tiles.explain(one), remark_words(remark))
        control.role, control.value = "choice", chosen_value(on, control.tip)
        control.drag, control.drop = (
            partial(drag, n),
            lambda _start, _end: self.sheet.draft.end_run(),
        )
        draw_swatch(ui, control, lambda w, h: fish(one.id, w, max(h, _THINNEST_FISH)), on)
        mark_piece(ui, box, remark)

    def _drag(self, first: float, pitch: float, n: int, at: Point) -> None:
        slot = max(1, min(self.sheet.data["track"], round((at[0] - first) / pitch) + 1))
        self.choose(n)
        self.sheet.set(("fish", n, "slot"), slot, run=("drag", n))

    def _draw_browser(self, ui: Ui, box: FRect, school: list[Fish]) -> None:
        earlier, middle, later = row(box, [1, 2, 1])
        _PLACE.put(
            ui,
            middle.center,
            _("{number} of {total}", number=self.chosen + 1, total=len(school)),
            middle.w,
        )
        options: Options = {"value": tiles.name_of(school[self.chosen]), "repeats": True}
        for cell, way, picture, name in (
            (earlier, -1, "left", _("Previous fish")),
            (later, 1, "right", _("Next fish")),
        ):
            choose = partial(self.choose, (self.chosen + way) % len(school))
            icon_button(ui, f"fish {picture}", cell, name, choose, picture=picture, **options)

    def _draw_form(self, ui: Ui, left: FRect, right: FRect, school: list[Fish]) -> None:
        sheet, here = self.sheet, ("fish", self.chosen)
        name, picture, add, remove = (_ROWS.of(left, n) for n in range(_ROW_COUNT))
        slot, stars, copies, track = (_ROWS.of(right, n) for n in range(_ROW_COUNT))
        sheet.name_field(
            ui, "name", name, _("Name of the fish"), *here, "name", translate=fish_label
        )
        choose = partial(self._ask_for_picture, picture_of(school[self.chosen].id), self._repaint)
        button(
            ui, "picture", picture, _("Choose a picture"), choose, picture="picture", size=SMALLER
        )
        full = _("A set has {count} kinds of fish at most.", count=limits.FISH_KINDS.high)
        why_not, new = (
            full if len(school) == limits.FISH_KINDS.high else None,
            partial(self._ask_for_picture, None, self._add),
        )
        button(ui, "add", add, _("Add a fish"), new, picture="plus", size=SMALLER, why_not=why_not)
        why_not, drop = (
            None if school[1:] else _("A set needs a fish."),
            partial(sheet.set, here, None),
        )
        button(
            ui,
            "remove",
            remove,
            _("Remove this fish"),
            drop,
            picture="trash",
            size=SMALLER,
            why_not=why_not,
        )
        sheet.stepper(ui, slot, _("Slot"), range(1, sheet.data["track"] + 1), *here, "slot")
        sheet.stepper(ui, stars, _("Stars"), limits.STARS.values(), *here, "stars")
        sheet.stepper(ui, copies, _("Tiles"), limits.COPIES.values(), *here, "count")
        sheet.stepper(ui, track, _("Track length"), limits.TRACK.values(), "track")

    def _ask_for_picture(self, chosen: str | None, then: Callable[[str], None]) -> None:
        names = {id: fish_label("", id) for id in SPECIES}
        self.ctx.stage.push(Pictures(self.ctx, _("Choose a picture"), "fish", names, chosen, then))

    def _id_for(self, picture: str, name: str, others: list[Fish]) -> str:
        """Only the species itself has its plain id, which brings its lengths and its fact."""
        ids = (f"{picture}-{n}" if n else picture for n in count(name != label("", picture)))
        return next(id for id in ids if id not in [each.id for each in others])

    def _add(self, picture: str) -> None:
        school, name = self._school, label("", picture)
        slot = min(school[self.chosen].slot, self.sheet.data["track"])
        new = {
            "id": self._id_for(picture, name, school),
            "name": name,
            "slot": slot,
            "stars": 1,
            "count": 1,
        }
        self.sheet.at(("fish",), lambda entries: entries.append(new))
        self.choose(len(school))

    def _repaint(self, picture: str) -> None:
        """A name that only came with the old picture goes with it."""
        others = self._school
        old = others.pop(self.chosen)
        if picture != picture_of(old.id):
            name = (
                label("", picture) if old.name == label("", picture_of(old.id) or "") else old.name
            )
            id = self._id_for(picture, name, others)
            self.sheet.at(("fish", self.chosen), lambda entry: entry.update(id=id, name=name))
