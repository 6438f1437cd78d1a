"""The frame of a game's editor: its pages, what is wrong, how the set plays, and saving."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.rules import GameSet
from game.engine.words import label, set_name
from game.i18n import _, ngettext, notes, pgettext
from game.scenes.help.dialog import open_help
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.workshop.guard import DraftGuard
from game.scenes.workshop.page import Page, SceneryPage
from game.scenes.workshop.sheet import Remark, Worksheet, draw_mark
from game.scenes.workshop.study import Study
from game.scenes.workshop.study_panel import draw_study
from game.storage.logbook.summary import set_key
from game.storage.sets.drafts import Draft
from game.storage.sets.folders import ChangedOutsideError
from game.storage.sets.workshop import Clash, Workshop
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Band, Block, Icon, row, shift
from game.ui.render.scenery import Layer
from game.ui.render.shapes import flat, panel
from game.ui.scene import Scene
from game.ui.theme import BROWN, MINT, PINE, RED, STRAW, WHITE, mix
from game.ui.widgets.buttons import SMALLER, Options, button, choice, icon_button

_FRAME, _COLUMNS = (1896, 1056), (2.72, 1)
_TOP, _TOP_SHARES = Band(0, 76), (2.5, 7, 1, 1, 1, 3, 2.4, 2.4, 3)
_BODY, _MARGIN = Band(88, 968), 30
_TABS, _PAGE, _STRIP = (
    Band(24, 68, inset=_MARGIN),
    Band(106, 736, inset=_MARGIN),
    Band(852, 84, inset=_MARGIN),
)
_TAB_MARK_AT, _STRIP_RADIUS, _FAULT_TINT = (-8, 4), 14, 0.86
_STRIP_MARK_AT, _SOUND = (38, 0), Icon(40, PINE, (38, 0))
_STRIP_WORDS, _BESIDE_STRIP_WORDS = Block(24, at=(74, 0), anchor="left", height=76), 96
_SETTLE_SECONDS = 0.4


class Editor(Scene):
    pages: Sequence[Page]
    scenery_page: SceneryPage

    def __init__(self, ctx: Context, draft: Draft) -> None:
        self.ctx, self.draft, self.sheet = ctx, draft, Worksheet(draft)
        self.help_topic = f"{draft.origin.game}/editor"
        self._workshop = Workshop(ctx.home, draft.origin.game)
        self._guard = DraftGuard(ctx, self, self.sheet)
        self._tab = 0
        self.study: Study | None = None
        self._studied: str | None = None
        """The key of the set that the study is of, or is about to be of."""
        self._settling = 0.0

    @abstractmethod
    def new_study(self, game_set: GameSet) -> Study: ...

    @abstractmethod
    def play(self, game_set: GameSet) -> None: ...

    @abstractmethod
    def scenery(self, ui: Ui, water: str) -> tuple[Layer, ...]: ...

    @property
    def page(self) -> Page:
        return self.pages[self._tab]

    @property
    def waiting(self) -> bool:
        return bool(self.draft.set) and not (
            self.study and self.study.is_done and self._is_current()
        )

    def _is_current(self) -> bool:
        return self._studied == (set_key(self.draft.set) if self.draft.set else None)

    def resume(self) -> None:
        self.anchored = False

    def reword(self) -> None:
        self.sheet.reword()
        self._stop_study()

    def update(self, dt: float) -> None:
        self.sheet.take_typing()
        self._guard.update(dt)
        found = self.draft.set
        if not self._is_current():
            self._stop_study()
            self._studied = set_key(found) if found else None
        self._settling += dt
        if found and self.study is None and self._settling > _SETTLE_SECONDS:
            self.study = self.new_study(found)
        if self.study:
            self.study.update()

    def _stop_study(self) -> None:
        if self.study:
            self.study.cancel()
        self.study, self._settling = None, 0

    def back(self) -> None:
        self._guard.leave(self._leave)

    def _leave(self) -> None:
        self._stop_study()
        self.ctx.stage.pop()

    def _save(self, clash: Clash = "ask") -> None:
        try:
            key = self._workshop.save(self.draft, clash)
        except ChangedOutsideError as error:
            self._ask_about(error)
            return
        own = self.ctx.store.games[self.draft.origin.game]
        self.ctx.change(own, set=key)
        self.ctx.notify(_("Saved as {file}, and chosen for new games.", file=key))

    def _ask_about(self, error: ChangedOutsideError) -> None:
        words = _(
            "{file} has been changed since you opened it here. If you replace it, that version "
            "goes among the deleted sets.",
            file=error.path.name,
        )
        both = pgettext("versions of a set", "Keep both")
        answers = [
            Answer("keep both", both, partial(self._attempt_save, "keep both"), "gold"),
            Answer("replace", _("Replace it"), partial(self._attempt_save, "replace"), "red"),
        ]
        self.ctx.stage.push(Question(self.ctx, _("The file has changed"), words, answers))

    def _attempt_save(self, clash: Clash = "ask") -> None:
        self.sheet.take_typing()
        self.ctx.attempt(partial(self._save, clash))

    def _try_out(self) -> None:
        self.sheet.take_typing()
        assert self.draft.set is not None
        self.anchored = True
        self.play(self.draft.set)

    def _print(self) -> None:
        self.sheet.take_typing()
        assert self.draft.set is not None
        self.ctx.print_set(self.draft.set)

    def _show(self, tab: int, index: int | None = None) -> None:
        self._tab = tab
        if index is not None:
            self.page.choose(index)
        self.ctx.stage.refresh()

    def draw(self, ui: Ui) -> None:
        ui.show_scenery(self.scenery(ui, self.scenery_page.water))
        frame = FRect((0, 0), _FRAME).move_to(center=(ui.w / 2, ui.h / 2))
        self._draw_top(ui, _TOP.of(frame))
        bench, side = (box.move_to(w=round(box.w)) for box in row(_BODY.of(frame), _COLUMNS))
        ui.put(panel(bench.w, bench.h), bench.center)
        for n, cell in enumerate(row(_TABS.of(bench), [1] * len(self.pages))):
            page = self.pages[n]
            choice(ui, f"tab {page.id}", cell, page.title, n == self._tab, partial(self._show, n))
            remarks = (
                each for each in self.sheet.remarks if each.field and self._tab_of(each) == n
            )
            draw_mark(ui, shift(cell.topright, _TAB_MARK_AT), next(remarks, None))
        self.page.draw(ui, _PAGE.of(bench))
        self._draw_remarks(ui, _STRIP.of(bench))
        draw_study(
            ui, side, self.study if self._is_current() else None, has_faults=not self.draft.set
        )

    def _draw_top(self, ui: Ui, box: FRect) -> None:
        draft, sheet = self.draft, self.sheet
        back, name, undo, redo, guide, revert, paper, save, play = row(box, _TOP_SHARES)
        button(ui, "close", back, _("Back"), self.back, picture="left")
        sheet.name_field(ui, "set name", name, _("Name of the set"), "name", translate=set_name)
        options: Options = {"keys": ("ctrl+z",), "repeats": True}
        options["why_not"] = None if draft.can_undo else _("There is nothing to undo yet.")
        icon_button(
            ui, "undo", undo, _("Undo"), partial(sheet.step, draft.undo), picture="undo", **options
        )
        options |= {"keys": ("ctrl+y", "ctrl+shift+z")}
        options["why_not"] = None if draft.can_redo else _("There is nothing to redo.")
        icon_button(
            ui, "redo", redo, _("Redo"), partial(sheet.step, self._redo), picture="redo", **options
        )
        icon_button(ui, "help", guide, _("Help"), partial(open_help, self.ctx), picture="help")
        unchanged = None if draft.is_changed else _("Nothing has been changed.")
        tip, action = (
            _("Drops every unsaved change. Undo brings them back."),
            partial(sheet.step, draft.revert),
        )
        button(
            ui,
            "revert",
            revert,
            _("Start over"),
            action,
            picture="trash",
            size=SMALLER,
            tip=tip,
            why_not=unchanged,
        )
        faulty = None if draft.set else _("Mend the faults first. Your draft is kept meanwhile.")
        if draft.origin.game in self.ctx.printers:
            button(ui, "print", paper, _("Print"), self._print, picture="print", why_not=faulty)
        is_new_anyway = draft.origin.is_bundled or draft.origin.is_windows_1252
        options = {"keys": ("ctrl+s",), "why_not": faulty or (None if is_new_anyway else unchanged)}
        button(
            ui, "save", save, _("Save"), self._attempt_save, picture="save", style="gold", **options
        )
        button(
            ui,
            "play it",
            play,
            pgettext("a set in the editor", "Play it"),
            self._try_out,
            picture="play",
            why_not=faulty,
        )

    def _redo(self) -> None:
        if self.draft.can_redo:  # Typing in the same moment has ended it.
            self.draft.redo()

    def _tab_of(self, remark: Remark) -> int:
        head = re.split(r"[.\[]", remark.field)[0]
        return next((n for n, page in enumerate(self.pages) if head in page.fields), 0)

    def _draw_remarks(self, ui: Ui, box: FRect) -> None:
        """That of the piece in hand, or else the first."""
        remarks = self.sheet.remarks
        here = [each for each in remarks if self._tab_of(each) == self._tab]
        chosen = [each for each in here if _places(each)[:1] == [self.page.chosen]]
        remark = next(iter(chosen + here + remarks), None)
        if remark is None:
            fill, ink, words = MINT, PINE, _("This set is sound, and ready to play.")
            control = Control("remark", box, label=_("Faults"), role="status", value=words)
        else:
            tab, places = self._tab_of(remark), _places(remark)
            fill, ink = (mix(RED, WHITE, _FAULT_TINT), RED) if remark.is_fault else (STRAW, BROWN)
            subject = self.pages[tab].subject(remark.field, places)
            subject = subject if remark.field else label(self.draft.origin.key)
            more = ngettext("{count} more", "{count} more", len(remarks) - 1)
            words = _("{subject} {problem}", subject=subject, problem=remark.problem)
            words = notes(words, more if remarks[1:] else None)
            show = partial(self._show, tab, next(iter(places), None))
            control = Control("remark", box, show, label=_("Show the fault"), value=words)
        if self.draft.is_failing:
            ink, words = RED, notes(_("The draft cannot be written to disk."), words)
        ui.put(flat(box.w, box.h, fill, _STRIP_RADIUS), box.center)
        draw_mark(ui, shift(box.midleft, _STRIP_MARK_AT), remark)
        _SOUND.put(ui, box.midleft, "check", alpha=remark is None)
        _STRIP_WORDS.put(ui, box.midleft, words, box.w - _BESIDE_STRIP_WORDS, colour=ink)
        ui.add(control)
        ui.ask(words)


def _places(remark: Remark) -> list[int]:
    return [int(number) - 1 for number in re.findall(r"\[(\d+)]", remark.field)]
