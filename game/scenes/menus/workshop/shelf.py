"""The workshop's shelf: every set of a game, to choose, edit or manage."""

from functools import partial

from pygame import FRect

from game.engine.words import set_name
from game.i18n import _, notes
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, footer, pager_place
from game.scenes.menus.workshop.managing import Deleted, SetMenu
from game.storage.sets import SetChoice, bundled_sets
from game.storage.workshop import Workshop
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, row
from game.ui.theme import BROWN
from game.ui.widgets.buttons import SIZE, SMALLER, button, choice, icon_button
from game.ui.widgets.pager import Pager

_A_PAGE = 6
_WIDTH, _AROUND_ROWS, _PAGER_ROOM, _PAGER_RISE = 1400, 300, 80, 96
_NOTE = Block(26, BROWN, (0, 44), height=90, align="centre")
_ROWS, _ROW_SHARES, _FOOT_SHARES = Band(102, 88, 98), (8.6, 3.4, 1), (1.5, 1.2, 1)
_REREAD_SECONDS = 1


class Shelf(Dialog):
    help_topic = "general/sets"

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx, _("Workshop"))
        self._game, self._own = game, ctx.store.games[game]
        self._workshop = Workshop(ctx.home, game)
        self.pager = Pager()

    def resume(self) -> None:
        choices, bundled = self.ctx.shelf.choices(self._game), bundled_sets(self._game)
        self._choices, self._since_read = [*choices[len(bundled) :], *bundled], 0.0
        self._drafts, unreadable = self._workshop.drafts()
        for name in unreadable:
            self.ctx.notify(_("A draft could not be read. It is kept as {file}.", file=name))
        keys = [each.key for each in self._choices]
        self._keys = [*(key for key in self._drafts if key not in keys), *keys]
        """A draft whose file has gone comes first."""
        self._has_deleted = bool(self._workshop.deleted())
        height = _AROUND_ROWS + _ROWS.pitch * min(len(self._keys), _A_PAGE)
        self.size = _WIDTH, height + _PAGER_ROOM if len(self._keys) > _A_PAGE else height

    def update(self, dt: float) -> None:
        # The player may be editing a set in another window.
        self._since_read += dt
        if self._since_read > _REREAD_SECONDS:
            self.resume()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        words = _(
            "The values in our sets are our own. If you own the real game, edit a copy of one and "
            "click its cards in. You can also drop a set file on this window."
        )
        _NOTE.put(ui, box.midtop, words, box.w)
        ui.ask(words)
        for n, key in enumerate(self.pager.cut(self._keys, _A_PAGE)):
            self._draw_row(ui, _ROWS.of(box, n), key)
        self.pager.draw(ui, pager_place(box).move(0, -_PAGER_RISE))
        template, deleted, done = row(footer(box), _FOOT_SHARES)
        copy, note = partial(self.ctx.attempt, self._copy_template), _("To write a set by hand")
        button(ui, "template", template, _("Open a template"), copy, picture="folder", note=note)
        listing = partial(self.ctx.open, lambda ctx: Deleted(ctx, self._workshop))
        why_not = None if self._has_deleted else _("No set has been deleted.")
        button(
            ui, "deleted", deleted, _("Bring one back"), listing, picture="undo", why_not=why_not
        )
        button(ui, "done", done, _("Done"), self.back, style="gold")

    def _draw_row(self, ui: Ui, box: FRect, key: str) -> None:
        first, second, third = row(box, _ROW_SHARES)
        found = next((each for each in self._choices if each.key == key), None)
        ours, on = found in bundled_sets(self._game), key == self._own.set
        name = found.name if found else set_name(self._drafts[key].data["name"])
        unsaved = _("has an unsaved draft") if key in self._drafts else None
        note = notes(_("Comes with Tackle Box") if ours else key, unsaved)
        why_not = None if found else _("Its file has gone. Open the draft, and save it again.")
        choose = partial(self._choose, key)
        choice(
            ui,
            f"set {key}",
            first,
            name,
            on,
            choose,
            size=SIZE,
            note=note,
            primary=on,
            why_not=why_not,
        )
        if self.ctx.games[self._game].editor:
            label = _("Go on editing") if unsaved else _("Edit a copy") if ours else _("Edit")
            edit = partial(self.ctx.attempt, partial(self._edit, key))
            button(
                ui, f"edit {key}", second, label, edit, picture="pencil", size=SMALLER, value=name
            )
        if found:
            menu = partial(self._open_menu, found, ours)
            icon_button(ui, f"more {key}", third, _("More"), menu, picture="menu", value=name)

    def _choose(self, key: str) -> None:
        self.ctx.change(self._own, **self._own.choosing(key))
        self.back()

    def _edit(self, key: str) -> None:
        editor = self.ctx.games[self._game].editor
        assert editor is not None
        self.ctx.stage.push(editor(self.ctx, self._workshop.open(key)))

    def _open_menu(self, found: SetChoice, ours: bool) -> None:
        self.pager.page = 0 if ours else self.pager.page
        self.ctx.stage.push(SetMenu(self.ctx, self._workshop, found, ours))

    def _copy_template(self) -> None:
        path = self.ctx.shelf.write_template(self._game)
        self.resume()
        desktop.open_folder(path.parent)
        self.ctx.notify(
            _(
                "Edit {file} with any text editor. It is in {folder}",
                file=path.name,
                folder=path.parent,
            )
        )
