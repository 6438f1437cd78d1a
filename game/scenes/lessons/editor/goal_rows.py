"""The parts of one goal in the editor: a count for each species, in all and of cards."""

from functools import partial
from typing import Any

from pygame import FRect

from game.engine.lessons import limits
from game.engine.lessons.goal_words import species_name
from game.i18n import N_, _
from game.scenes.lessons.editor.pieces import species_in
from game.scenes.pieces.fish import fish
from game.scenes.workshop.sheet import Path, Worksheet
from game.storage.sets.drafts import Data
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.places import Band, Line, Spot, row
from game.ui.render.sprites import Sprite
from game.ui.theme import DARK_TEAL
from game.ui.widgets.buttons import Options, button, choices, icon_button
from game.ui.widgets.pager import Pager
from game.ui.widgets.steppers import stepper

_MOST_FISH = limits.LAKE_SIZE * limits.FISH_A_CARD.high
_FORMS = (N_("Any"), N_("Exactly"), N_("At least"), N_("At most"), N_("From … to"))

_ROWS, _SHARES, _GAP = Band(0, 58, 65), (3.7, 2.6, 2.9, 2.9, 1), 8
_PICTURE, _ICON, _NAME, _FORM_SIZE = (
    (68, 46),
    38,
    Line(22, at=(74, -2), anchor="left", fixed=True),
    24,
)
_PAGER, _SPREAD_ROW = Spot(-260, 0, 260, 58), 8


def _form_of(count: Any) -> int:
    if not isinstance(count, dict):
        return 0 if count is None else 1
    return len(_FORMS) - 1 if len(count) == 2 else 2 + ("max" in count)


def _next_form(count: Any) -> Any:
    """The number that has been set goes along."""
    number = count if isinstance(count, int) else next(iter((count or {"min": 1}).values()))
    forms = None, number, {"min": number}, {"max": number}, {"min": number, "max": number + 1}
    return forms[(_form_of(count) + 1) % len(forms)]


class GoalRows:
    def __init__(self, sheet: Worksheet, index: int) -> None:
        self._sheet, self._path = sheet, ("family", index)
        self._member: Data = sheet.get(self._path)

    def draw(self, ui: Ui, box: FRect, pager: Pager) -> None:
        """A species that has left the lake stays for as long as the goal names it."""
        member = self._member
        every = list(
            dict.fromkeys(
                [*species_in(self._sheet.data), *member["goal"], *member.get("equal", ())]
            )
        )
        a_page = limits.MOST_SPECIES - (len(every) > limits.MOST_SPECIES)
        shown = pager.cut(every, a_page)
        for n, species in enumerate(shown):
            line, name, path = (
                _ROWS.of(box, n),
                species_name(species),
                (*self._path, "goal", species),
            )
            count = member["goal"].get(species)
            last = self._draw_count(
                ui,
                f"count {species}",
                line,
                fish(species, *_PICTURE),
                name,
                path,
                count,
                _MOST_FISH,
            )
            self._draw_equal(ui, last, species)
        pager.draw(ui, _PAGER.at(_ROWS.of(box, a_page).topright))
        first = limits.MOST_SPECIES if pager.pages > 1 else len(shown)
        for n, (key, picture, name, most) in enumerate(
            (
                ("total", "shoal", _("Fish in all"), _MOST_FISH),
                ("cards", "cards", _("Cards up"), limits.LAKE_SIZE),
            ),
            first,
        ):
            drawn, where = icon(picture, _ICON, DARK_TEAL), (*self._path, key)
            self._draw_count(ui, key, _ROWS.of(box, n), drawn, name, where, member.get(key), most)
        spreads = [(None, _("Anywhere")), ("together", _("Together")), ("apart", _("Apart"))]
        choose = self._sheet.setter(*self._path, "spread")
        choices(
            ui,
            "spread",
            _ROWS.of(box, min(_SPREAD_ROW, first + 2)),
            spreads,
            member.get("spread"),
            choose,
            _FORM_SIZE,
        )

    def _draw_count(
        self,
        ui: Ui,
        key: str,
        box: FRect,
        picture: Sprite,
        name: str,
        path: Path,
        count: Any,
        most: int,
    ) -> FRect:
        """Returns the free cell at its end."""
        title, form, *numbers, last = row(box, _SHARES, _GAP)
        ui.put(picture, (title.x + _PICTURE[0] / 2, title.centery))
        _NAME.put(ui, title.midleft, name, title.w - _NAME.at[0])
        options: Options = {
            "value": name,
            "repeats": True,
            "tip": _("Click for another kind of count."),
        }
        turn, words = partial(self._sheet.set, path, _next_form(count)), _(_FORMS[_form_of(count)])
        button(
            ui,
            f"{key} form",
            form,
            words,
            turn,
            style="plain" if count is None else "teal",
            size=_FORM_SIZE,
            **options,
        )
        if isinstance(count, int):
            stepper(
                ui, key, numbers[0], name, count, range(most + 1), partial(self._sheet.set, path)
            )
        elif count:
            for cell, end in zip(
                numbers, (end for end in ("min", "max") if end in count), strict=False
            ):
                label = (
                    _("{name}, at least", name=name)
                    if end == "min"
                    else _("{name}, at most", name=name)
                )
                stepper(
                    ui,
                    f"{key} {end}",
                    cell,
                    label,
                    count[end],
                    range(most + 1),
                    partial(self._set_end, path, end),
                )
        return last

    def _set_end(self, path: Path, end: str, number: int) -> None:
        """One end of a range pushes the other along."""
        count = self._sheet.get(path) | {end: number}
        crossed = count.get("min", 0) > count.get("max", count.get("min"))
        self._sheet.set(path, dict.fromkeys(count, number) if crossed else count)

    def _draw_equal(self, ui: Ui, box: FRect, species: str) -> None:
        equal = self._member.get("equal", [])
        after = [one for one in equal if one != species] if species in equal else [*equal, species]
        label = _("{species} is one of the equal species", species=species_name(species))
        options: Options = {"value": _("On") if species in equal else _("Off"), "repeats": True}
        options["tip"] = _("Species that are marked here must show equally often.")
        toggle = partial(self._sheet.set, (*self._path, "equal"), after or None)
        icon_button(
            ui,
            f"equal {species}",
            box,
            label,
            toggle,
            picture="equal",
            style="teal" if species in equal else "plain",
            **options,
        )
