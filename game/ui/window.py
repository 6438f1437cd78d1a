"""The desktop window: opening it, its size, and pointer positions in its pixels."""

import os
import sys

import pygame

from game.ui.render.art import rasterise, source

MINIMUM_SIZE = (1024, 640)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.update(SDL_VIDEO_X11_WMCLASS="tackle-box", SDL_VIDEO_WAYLAND_WMCLASS="tackle-box")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"Tackle Box cannot open a window: {error}.") from None
    # Without a display, SDL falls back to a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError(
            "Tackle Box found no display to open its window on. Start it from a desktop, or "
            "see --help for the commands that need none."
        )
    if pygame.display.get_driver() == "x11":
        # Otherwise SDL loads OpenGL and opens the window a second time, only to copy pixels.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(400, 45)


def opening_size(desktop: tuple[int, int], remembered: tuple[int, int] | None) -> tuple[int, int]:
    """The remembered size if the desktop has room, else a 16:9 window on most of it."""
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        w, h = remembered
    else:
        w = int(min(desktop[0] * 0.86, desktop[1] * 0.82 * 16 / 9))
        h = w * 9 // 16
    return min(desktop[0], max(MINIMUM_SIZE[0], w)), min(desktop[1], max(MINIMUM_SIZE[1], h))


def show_error(title: str, message: str) -> None:
    """Tell the console and, since a double-clicked program has none, a dialog."""
    if sys.stderr:
        print(message, file=sys.stderr)
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        try:
            pygame.display.message_box(title, message, message_type="error")
        except pygame.error:
            return


class Window:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = min(size[0], MINIMUM_SIZE[0]), min(size[1], MINIMUM_SIZE[1])
        width, _, body = source("app-icon")
        self._window.set_icon(rasterise(body, (64, 64), f"scale({64 / width})"))
        self._hand = False
        self.fullscreen = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In window units, which a HiDPI screen shows with several pixels each."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on != self.fullscreen:
            self.fullscreen = on
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        for event in events:
            if event.type in _MOUSE_EVENTS:
                density = self.surface.width / max(1, self.size[0])
                event.dict["pos"] = event.pos[0] * density, event.pos[1] * density
        return events

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            try:
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )
            except pygame.error:
                return  # This driver has no system cursors.

    def present(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
