"""Turns mouse and key events into the actions of controls."""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

import pygame

from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Action, Control, neighbour
from game.ui.input.haste import Haste
from game.ui.input.keys import is_digit, is_modifier, key_name
from game.ui.input.panes import Pane
from game.ui.input.typist import Typist
from game.ui.input.wheel import Wheel
from game.ui.render.pen import Point

_DOUBLE_CLICK_SECONDS = 0.45
_DOUBLE_CLICK_REACH = 12
_GRACE_SECONDS = 0.12
"""A click this soon after an animation was still meant to hurry it."""
_DRAG_START, _SELECTION_START = 14, 4
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PAGES = {"page up": -1, "page down": 1}
SCROLL_STEP, _PAGE_SHARE = 90, 0.8
_REPEATING = {"tab", "shift+tab", *_ARROWS}


class Receiver(Protocol):
    """What takes the input that no control does. `Scene` explains each part."""

    @property
    def busy(self) -> bool: ...

    def back(self) -> None: ...

    def shortcuts(self) -> dict[str, Action]: ...

    def hurry(self) -> None: ...

    def click_elsewhere(self) -> None: ...


class Bookmark(NamedTuple):
    """Where the focus was in a scene that another has covered."""

    focus: str | None = None
    placed: str | None = None


class Router:
    def __init__(self, ui: Ui, play_sound: Callable[[str], None]) -> None:
        self._ui = ui
        self._play_sound = play_sound
        self.shortcuts: dict[str, Action] = {}
        """Keys that work on every screen."""
        self.now = 0.0
        self.busy_at = -math.inf
        self.refused: str | None = None
        """The control that was last tried in vain, so that its reason shows at once."""
        self.refusals = 0
        self.pointed: str | None = None
        """The control that the player moved to. One that merely appears there shows no tip."""
        self._press_at: Point = (0, 0)
        self._press_time = -math.inf
        self._clicks = 0
        self._clicked: str | None = None
        self._hurried_at = -math.inf
        self._held: set[int] = set()
        self._placed: str | None = None
        """The focus as the router last set it. Any other was set by the scene."""
        self._before_click: Bookmark | None = None
        self._in_view: str | None = None
        self._wheel = Wheel()
        self.haste = Haste()
        self.typist = Typist()

    def refresh(self) -> None:
        """Find what the pointer and the focus are on, after the controls have changed."""
        ui = self._ui
        self._find_hovered()
        if ui.focus not in ui.controls:
            primary = (c.key for c in ui.controls.values() if c.primary and c.usable)
            ui.focus = self._placed = next(primary, None)
        focused = ui.controls.get(ui.focus or "")
        self.typist.follow(focused, self.now)
        self._bring_into_view(focused if focused and (ui.keyboard or focused.entry) else None)

    def _bring_into_view(self, focused: Control | None) -> None:
        """Once each time that the focus moves, so that the player can still scroll away."""
        if focused and focused.key != self._in_view:
            box = focused.box
            for pane in focused.panes:
                box = pane.show(box)
        self._in_view = focused.key if focused else None

    def leave_scene(self) -> Bookmark:
        """Forget the scene's controls. A click that leads away has not moved the focus."""
        ui = self._ui
        bookmark = self._before_click or Bookmark(ui.focus, self._placed)
        self.typist.follow(None, self.now)
        self.let_go()
        ui.controls = {}
        ui.focus = self.pointed = self.refused = self._in_view = None
        return bookmark

    def return_to(self, bookmark: Bookmark) -> None:
        self._ui.focus, self._placed = bookmark

    def _find_hovered(self) -> None:
        under = self._under(self._ui.pointer) if self._ui.pointer else None
        self._ui.hovered = under.key if under else None

    def _under(self, point: Point) -> Control | None:
        controls = reversed(self._ui.controls.values())
        return next((c for c in controls if c.seen.collidepoint(point)), None)

    def track(self, event: pygame.Event) -> None:
        """Follow the pointer, the keys and typing, even while the scene takes no input."""
        ui = self._ui
        self.typist.track(event, self.now)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            ui.pointer = event.pos[0] / ui.scale, event.pos[1] / ui.scale
            ui.keyboard = False
            self._find_hovered()
            self.pointed = ui.hovered if event.type == pygame.MOUSEMOTION else None
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self.haste.click(ui.pointer, self.now)
        elif event.type == pygame.KEYDOWN and not is_modifier(event):
            self.haste.key(key_name(event), self.now)
        elif event.type == pygame.WINDOWLEAVE and not ui.dragging:
            ui.pointer = ui.hovered = None
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self.let_go()

    def let_go(self) -> None:
        """Forget a press or a drag without acting on it."""
        self._ui.pressed, self._ui.dragging, self._before_click = None, False, None

    def handle(self, event: pygame.Event, scene: Receiver) -> None:
        ui = self._ui
        if event.type == pygame.KEYDOWN:
            name, again = key_name(event), event.key in self._held
            self._held.add(event.key)
            if not self._field_takes(name) and (not again or name in _REPEATING):
                self._key(name, scene)
        elif event.type == pygame.MOUSEWHEEL:
            if pane := self._pane_for("page down", ui.pointer):
                pane.move(-event.dict.get("precise_y", event.y) * SCROLL_STEP)
            elif way := self._wheel.step(event, self.now):
                self._hotkey("page up" if way > 0 else "page down", quietly=True)
        elif ui.pointer is None:
            return
        elif event.type == pygame.MOUSEMOTION:
            self._move(ui.pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(ui.pointer, scene)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(ui.pointer)

    def _pane_for(self, key: str, at: Point | None) -> Pane | None:
        """The one at a point. Elsewhere, a control that has the key comes before any pane."""
        ui = self._ui
        if under := next((pane for pane in ui.panes if at and pane.box.collidepoint(at)), None):
            return under
        claimed = any(key in control.keys for control in ui.controls.values())
        return ui.panes[-1] if ui.panes and not claimed else None

    def _press(self, at: Point, scene: Receiver) -> None:
        ui, control = self._ui, self._under(at)
        again = (
            self.now - self._press_time < _DOUBLE_CLICK_SECONDS
            and math.dist(at, self._press_at) < _DOUBLE_CLICK_REACH
        )
        self._clicks = self._clicks % 3 + 1 if again else 1
        self._press_at, self._press_time = at, self.now
        self.let_go()
        self.typist.keep_composition(self.now)
        if control and control.entry and control.usable:
            if self._clicks == 1 or control.key == self._clicked:
                self.typist.press(control, at, self._clicks)
                ui.focus = ui.pressed = self._placed = self._clicked = control.key
            return
        self._before_click = Bookmark(ui.focus, self._placed)
        if ui.focus == self._placed or self.typist.field:
            ui.focus = None
        if control is None or not control.usable:
            if scene.busy:
                scene.hurry()
            elif control and control.why_not and self._clicks == 1:
                self._use(control)
            elif self._clicks == 1:
                scene.click_elsewhere()
        elif self._clicks == 1 and not self._just_finished(scene):
            ui.pressed = self._clicked = control.key
        elif control.repeats and control.key == self._clicked:
            ui.pressed = control.key

    def _just_finished(self, scene: Receiver) -> bool:
        return not scene.busy and self.now - self.busy_at < _GRACE_SECONDS

    def _move(self, at: Point) -> None:
        ui = self._ui
        control = ui.controls.get(ui.pressed or "")
        if control and control.entry:
            ui.dragging |= math.dist(at, self._press_at) > _SELECTION_START
            if ui.dragging:
                self.typist.drag(control, at)
        elif control and control.usable and (control.drag or control.drop):
            ui.dragging |= math.dist(at, self._press_at) > _DRAG_START
            if ui.dragging and control.drag:
                control.drag(at)

    def _release(self, at: Point) -> None:
        ui = self._ui
        control, dragged = ui.controls.get(ui.pressed or ""), ui.dragging
        ui.pressed, ui.dragging = None, False
        if control and dragged:
            if control.drop and control.usable:
                control.drop(self._press_at, at)
        elif control and not control.entry and control.seen.collidepoint(at):
            if control.action is None and control.drag:
                control.drag(at)
            self._use(control)
        self._before_click = None

    def _use(self, control: Control) -> None:
        if control.why_not:
            self.refused, self.refusals = control.key, self.refusals + 1
            self._play_sound("nope")
        elif control.entry:
            self._focus(control)
        elif control.action:
            self._play_sound("click")
            control.action()

    def _focus(self, control: Control) -> None:
        if control.entry and self._ui.focus != control.key:
            control.entry.select_all()
        self._ui.focus = self._placed = self.pointed = control.key

    def _hotkey(self, name: str, quietly: bool = False) -> bool:
        claimants = (c for c in self._ui.controls.values() if name in c.keys)
        control = max(claimants, key=lambda c: c.usable, default=None)
        if control and not (quietly and control.why_not):
            self._use(control)
        return control is not None

    def _field_takes(self, name: str) -> bool:
        entry = self.typist.entry
        if entry is None or not entry.composing:
            return entry is not None and entry.press(name)
        # On a Mac, keys arrive here before the input method has had them.
        leaving = name in ("tab", "shift+tab") or (name in self.shortcuts and len(name) > 1)
        if leaving or name == "return":
            self.typist.keep_composition(self.now)
        elif name == "escape":
            self.typist.drop_composition()
        return not leaving

    def _key(self, name: str, scene: Receiver) -> None:
        ui = self._ui
        focused = ui.controls.get(ui.focus or "")
        if name in ("tab", "shift+tab", *_ARROWS):
            self._navigate(name, focused)
        elif name in ("return", "space"):
            self._activate(focused, scene)
        elif name == "escape":
            self.let_go()
            if focused and focused.entry:
                ui.focus = None
            else:
                scene.back()
        elif is_digit(name.removeprefix("shift+")):
            ui.keyboard, self.pointed = True, None
            if not self._hotkey(name) and scene.busy:
                scene.hurry()
        elif name in _PAGES and (pane := self._pane_for(name, None)):
            pane.move(_PAGES[name] * _PAGE_SHARE * pane.box.h)
        elif not self._hotkey(name) and (act := (self.shortcuts | scene.shortcuts()).get(name)):
            act()

    def _activate(self, focused: Control | None, scene: Receiver) -> None:
        ui = self._ui
        ui.keyboard, self.pointed = True, None
        still_hurrying = self.now - self._hurried_at < _DOUBLE_CLICK_SECONDS
        if focused and focused.entry:
            ui.focus = None
        elif scene.busy and not (focused and focused.usable):
            self._hurried_at = self.now
            scene.hurry()
        elif focused and not self._just_finished(scene) and not still_hurrying:
            self._use(focused)

    def _navigate(self, name: str, focused: Control | None) -> None:
        ui = self._ui
        controls = list(ui.controls.values())
        shown, ui.keyboard = ui.keyboard or (focused and focused.entry), True
        if not controls or (focused and not shown):
            return
        if focused is None:
            self._focus(next((c for c in controls if c.usable), controls[0]))
        elif name not in _ARROWS:
            stops = [c for c in controls if c is focused or (c.tabs and not c.why_not)]
            self._focus(stops[(stops.index(focused) + (1 if name == "tab" else -1)) % len(stops)])
        elif focused.nudge and name in ("left", "right"):
            focused.nudge(_ARROWS[name][0])
        else:
            self._step(focused, controls, _ARROWS[name])

    def _step(self, focused: Control, controls: list[Control], way: Point) -> None:
        """Up and down move a scroll bar, and go through a pane's controls before leaving it."""
        bars = {pane.key: pane for pane in self._ui.panes}
        if focused.key in bars and bars[focused.key].move(way[1] * SCROLL_STEP):
            return
        fellows = [c for c in controls if c.panes == focused.panes and c.panes and way[1]]
        in_view = [c for c in controls if c.seen]
        if found := neighbour(focused, fellows, way) or neighbour(focused, in_view, way):
            self._focus(found)
