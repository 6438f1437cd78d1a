"""Editing the family: who they are, and the goal of the one in hand."""

from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import FRect

from game.engine.lessons import limits
from game.engine.lessons.words import member_name
from game.engine.words import label
from game.i18n import _
from game.scenes.lessons.board.family import FAMILY_CARD, all_faces, face_of, family_card, portrait
from game.scenes.lessons.editor.goal_rows import GoalRows
from game.scenes.lessons.editor.pieces import member_of, species_in
from game.scenes.pieces.people.faces import GUEST
from game.scenes.shell.context import Context
from game.scenes.workshop.page import Page
from game.scenes.workshop.pictures import Pictures
from game.scenes.workshop.sheet import Worksheet, mark_piece
from game.storage.sets.drafts import Data
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Spot, row
from game.ui.widgets.buttons import SMALLER, button, icon_button
from game.ui.widgets.pager import Pager

_FACE, _FACE_PITCH = Spot(4, 52, 88, 88), 100
_CARD = Spot(0, 154, *FAMILY_CARD)
_FORM, _ROWS, _TOOL_SHARES = Spot(0, 554, FAMILY_CARD[0], 0), Band(0, 76, 94), (2.2, 1, 1, 1)
_GOAL = Spot(FAMILY_CARD[0] + 28, 150, 0, 586)


class GoalsPage(Page):
    id, fields = "goals", ("family",)

    def __init__(self, ctx: Context, sheet: Worksheet) -> None:
        super().__init__(ctx, sheet)
        self._pager = Pager("species")

    @property
    def title(self) -> str:
        return _("Goals")

    def subject(self, field: str, places: list[int]) -> str:
        name = member_name(member_of(self.sheet.data["family"][places[0]]))
        parts = {
            "total": _("{name}'s total", name=name),
            "equal": _("{name}'s equal species", name=name),
        }
        return parts.get(field.rpartition(".")[2], _("{name}'s goal", name=name))

    def draw(self, ui: Ui, box: FRect) -> None:
        family = [member_of(each) for each in self.sheet.data["family"]]
        self.chosen = min(self.chosen, len(family) - 1)
        self.guide(ui, box, _("Click a face, and then say what the face-up cards must show."))
        for n, member in enumerate(family):
            cell, remark = (
                _FACE.at(box.topleft).move(_FACE_PITCH * n, 0),
                self.sheet.remark_on(f"family[{n + 1}]"),
            )
            self.draw_piece(
                ui, f"goal {n + 1}", cell, n, portrait(member, cell.w), member_name(member), remark
            )
        if len(family) < limits.GOALS.high:
            cell = _FACE.at(box.topleft).move(_FACE_PITCH * len(family), 0)
            icon_button(
                ui,
                "add",
                cell,
                _("Add a goal"),
                partial(self._ask_for_face, None, self._add),
                picture="plus",
            )
        card = ui.put(family_card(family[self.chosen]), _CARD.at(box.topleft).center)
        mark_piece(ui, card, self.sheet.remark_on(f"family[{self.chosen + 1}]"))
        self._draw_form(ui, _FORM.at(box.topleft), face_of(family[self.chosen]), len(family))
        goal = _GOAL.at(box.topleft).move_to(w=box.w - _GOAL.x)
        GoalRows(self.sheet, self.chosen).draw(ui, goal, self._pager)

    def _draw_form(self, ui: Ui, box: FRect, face: str, members: int) -> None:
        here = "family", self.chosen
        self.sheet.name_field(ui, "name", _ROWS.of(box), _("Whose goal it is"), *here, "name")
        picture, earlier, later, remove = row(_ROWS.of(box, 1), _TOOL_SHARES)
        ask = partial(self._ask_for_face, face, self._repaint)
        button(ui, "face", picture, _("Face"), ask, picture="picture", size=SMALLER)
        for cell, way, icon, name in (
            (earlier, -1, "left", _("Move this goal earlier")),
            (later, 1, "right", _("Move this goal later")),
        ):
            why_not = None if 0 <= self.chosen + way < members else _("It can go no further.")
            icon_button(
                ui,
                f"shift {icon}",
                cell,
                name,
                partial(self._shift, way),
                picture=icon,
                why_not=why_not,
            )
        why_not, drop = (
            None if members > 1 else _("A set needs a goal."),
            partial(self.sheet.set, here, None),
        )
        icon_button(
            ui, "remove", remove, _("Remove this goal"), drop, picture="trash", why_not=why_not
        )

    def _shift(self, way: int) -> None:
        was, self.chosen = self.chosen, self.chosen + way
        self.sheet.at(("family",), lambda family: family.insert(self.chosen, family.pop(was)))

    def _ask_for_face(self, chosen: str | None, then: Callable[[str], None]) -> None:
        names = {id: label("", id) for id in all_faces()} | {GUEST: _("Guest")}
        self.ctx.stage.push(Pictures(self.ctx, _("Choose a face"), "portrait", names, chosen, then))

    def _add(self, face: str) -> None:
        family = self.sheet.data["family"]
        ids = (f"{face}-{n}" if n else face for n in count())
        id = next(id for id in ids if id not in [each["id"] for each in family])
        goal = dict.fromkeys(species_in(self.sheet.data)[:1], 2)
        new = {"id": id, "name": label("", face), "goal": goal} | (
            {} if id == face else {"face": face}
        )
        self.sheet.at(("family",), lambda entries: entries.append(new))
        self.choose(len(family))

    def _repaint(self, face: str) -> None:
        """A name that only came with the old face goes with it."""

        def edit(entry: Data) -> None:
            if entry["name"] == label("", face_of(member_of(entry))):
                entry["name"] = label("", face)
            entry["face"] = face
            if face == entry["id"]:
                del entry["face"]

        self.sheet.at(("family", self.chosen), edit)
