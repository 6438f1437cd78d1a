"""The workshop's shelf: every set of a game, to choose, edit or manage."""

from functools import partial

from pygame import FRect

from game.engine.words import label, set_name
from game.i18n import _, notes, pgettext
from game.scenes.pieces.fish import fish
from game.scenes.pieces.glance import put_postcard
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog, footer, pager_place
from game.scenes.workshop.managing import Deleted, SetMenu
from game.storage.games import KEEPERS
from game.storage.sets.shelf import SetChoice, bundled_sets, is_windows_1252
from game.storage.sets.workshop import Workshop
from game.ui import desktop
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control, chosen_value
from game.ui.render.places import Band, Block, Icon, Line, row, shift
from game.ui.render.shapes import plate
from game.ui.theme import BROWN, CREAM, DARK_TEAL, GOLD, INK, IVORY, PAPER, TEAL
from game.ui.widgets.buttons import SMALLER, button, icon_button
from game.ui.widgets.pager import Pager

_A_PAGE = 6
_WIDTH, _AROUND_ROWS, _PAGER_ROOM, _PAGER_RISE = 1560, 300, 80, 96
_NOTE = Block(26, BROWN, (0, 44), height=90, align="centre")
_ROWS, _ROW_SHARES, _FOOT_SHARES = Band(102, 88, 98), (11, 3.6, 1), (1.5, 1.2, 1)
_RADIUS, _LIP, _SHADOW, _LIFT = 20, 6, 3, 3
_POSTCARD_WIDTH, _POSTCARD_AT = 100, (66, -3)
_NAME, _BESIDE_NAME = Line(30, at=(146, -18), anchor="left"), 170
_ABOUT = Line(22, BROWN, (146, 16), "left", body=True)
_MOST_FISH, _FISH_SIZE, _FISH, _FISH_PITCH = 3, (104, 60), (-70, -3), 112
_TICK_DISC, _TICK, _TICK_AT = 32, Icon(22), (116, 16)
_REREAD_SECONDS = 1


class Shelf(PlacedDialog):
    help_topic = "general/sets"

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx, _("Workshop"))
        self._game, self._own = game, ctx.store.games[game]
        self._workshop = Workshop(ctx.home, game)
        self.pager = Pager()

    def resume(self) -> None:
        self._stamp = self._workshop.folders.stamp()
        choices, bundled = self.ctx.shelf.choices(self._game), bundled_sets(self._game)
        self._choices, self._since_read = [*choices[len(bundled) :], *bundled], 0.0
        self._drafts, unreadable = self._workshop.drafts()
        for name in unreadable:
            self.ctx.notify(_("A draft could not be read. It is kept as {file}.", file=name))
        keys = [each.key for each in self._choices]
        self._keys = [*(key for key in self._drafts if key not in keys), *keys]
        """A draft without a set of its own comes first."""
        self._has_deleted = any(self._workshop.deleted())
        own = choices[len(bundled) :]
        self._in_doubt = {
            each.key for each in own if is_windows_1252(self.ctx.shelf.folder / each.key)
        }
        height = _AROUND_ROWS + _ROWS.pitch * min(len(self._keys), _A_PAGE)
        self.size = _WIDTH, height + _PAGER_ROOM if len(self._keys) > _A_PAGE else height

    def update(self, dt: float) -> None:
        # The player may be editing a set in another window.
        self._since_read += dt
        if self._since_read > _REREAD_SECONDS:
            self._since_read = 0
            if self._workshop.folders.stamp() != self._stamp:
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
            ui,
            "deleted",
            deleted,
            pgettext("a deleted set", "Bring one back"),
            listing,
            picture="undo",
            why_not=why_not,
        )
        button(ui, "done", done, _("Done"), self.back, style="gold")

    def _draw_row(self, ui: Ui, box: FRect, key: str) -> None:
        first, second, third = row(box, _ROW_SHARES)
        found = next((each for each in self._choices if each.key == key), None)
        ours, on = found in bundled_sets(self._game), key == self._own.set
        name = set_name(found.name if found else self._drafts[key].data["name"])
        unsaved = _("has an unsaved draft") if key in self._drafts else None
        source = key if found else self._drafts[key].origin.key.removeprefix("/")
        doubt = _("letters may be wrong: save it as UTF-8") if key in self._in_doubt else None
        note = notes(_("Comes with Tackle Box") if ours else doubt or label(source), unsaved)
        why_not = (
            None if found else _("This is only a draft. Open it, and save it to play with it.")
        )
        control = Control(f"set {key}", first, partial(self._choose, key), why_not, label=name)
        control.role, control.value, control.primary = "choice", chosen_value(on, note), on
        card = first.move(0, -_LIFT * ui.add(control).lift).move_to(w=round(first.w))
        self._draw_set(ui, card, found, name, note, on)
        if self.ctx.games[self._game].editor:
            words = _("Go on editing") if unsaved else _("Edit a copy") if ours else _("Edit")
            edit = partial(self.ctx.attempt, partial(self._edit, key))
            button(
                ui, f"edit {key}", second, words, edit, picture="pencil", size=SMALLER, value=name
            )
        if found:
            menu = partial(self._open_menu, found, ours)
            icon_button(ui, f"more {key}", third, _("More"), menu, picture="menu", value=name)

    def _draw_set(
        self, ui: Ui, box: FRect, found: SetChoice | None, name: str, note: str, on: bool
    ) -> None:
        top, foot, ink = (TEAL, DARK_TEAL, CREAM) if on else (IVORY, PAPER, INK)
        slab = plate(box.w, box.h, top, foot, radius=_RADIUS, lip=_LIP, shadow=_SHADOW)
        ui.put(slab, box.center)
        shown = self.ctx.games[self._game].species(found.set)[:_MOST_FISH] if found else ()
        for n, species in enumerate(reversed(shown)):
            ui.put(fish(species, *_FISH_SIZE), shift(box.move(-n * _FISH_PITCH, 0).midright, _FISH))
        room = box.w - _BESIDE_NAME - len(shown) * _FISH_PITCH
        _NAME.put(ui, box.midleft, name, room, ink)
        _ABOUT.put(ui, box.midleft, note, room, ink if on else None)
        if found:
            water = KEEPERS[self._game].water(found.set)
            put_postcard(ui, shift(box.midleft, _POSTCARD_AT), water, _POSTCARD_WIDTH)
        if on:
            disc = plate(_TICK_DISC, _TICK_DISC, GOLD, radius=_TICK_DISC / 2, edge=2)
            _TICK.put(ui, ui.put(disc, shift(box.midleft, _TICK_AT)).center, "check")

    def _choose(self, key: str) -> None:
        self.ctx.change(self._own, set=key)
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
