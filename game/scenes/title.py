"""The title screen. It imports other screens only when they open, so that it shows sooner."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.scenes.context import Context, GameCover, Opener
from game.scenes.dialog import Answer, MenuEntry, Question
from game.scenes.game_box import COVER, SPINE
from game.scenes.help import Help
from game.scenes.settings import SettingsDialog, mute_button
from game.storage.library import Summary
from game.ui.art import art
from game.ui.controls import Control
from game.ui.frame import Ui
from game.ui.pen import Sheet
from game.ui.scene import Scene
from game.ui.scenery import Layer, cover
from game.ui.shapes import flat, ribbon, shadowed
from game.ui.sprites import Sprite, cached
from game.ui.text import lettering
from game.ui.theme import BARK, CREAM
from game.ui.timeline import lerp
from game.ui.widgets import button, row

_LEAPING = (
    ("fish-trout", 300, -548, -68, False, 24),
    ("fish-sunfish", 230, -505, 58, False, -8),
    ("fish-pike", 330, 562, -72, True, -20),
    ("fish-perch", 250, 520, 56, True, 8),
)


@cached
def _logo() -> Sprite:
    sheet = Sheet(900, 330, pad=24)
    sheet.put(shadowed(art("logo-box", 900), 5), (0, 0), "topleft")
    left, right = (lettering(part, 146, BARK, "#FFD978") for part in ("Tackle B", "x"))
    x = 450 - (left.w + right.w + 92) / 2
    sheet.put(left, (x, 166), "left")
    sheet.put(right, (x + left.w + 92, 166), "left")
    sheet.put(art("logo-bobber", 104), (x + left.w + 46, 174))
    sheet.put(ribbon("Two tabletop fishing games", 31, CREAM, BARK), (450, 292))
    return sheet.sprite()


def _scenery(ui: Ui, drop: float) -> tuple[Layer, ...]:
    horizon, deck = 520 + drop * 0.8, 846 + drop
    sky = cover("scene-title-sky", ui.w, horizon, reflect=True)
    return (
        sky,
        Layer("scene-title-lake", sky.x, horizon, sky.w, deck - horizon + 100),
        Layer("pines-foreground", -40, deck - 860, 300, 900),
        Layer("pines-foreground", ui.w - 260, deck - 860, 300, 900, mirror=True),
        Layer("reeds", 0, deck - 210, 190, 238),
        Layer("reeds", ui.w - 190, deck - 210, 190, 238, mirror=True),
        Layer("lily-pads", ui.w / 2 - 56, deck - 92, 170, 76),
        Layer("boardwalk", 0, deck, ui.w, max(360, ui.h - deck)),
    )


class Title(Scene):
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._waiting: list[Summary] = []

    def resume(self) -> None:
        self._waiting = self.ctx.library.unfinished()

    def back(self) -> None:
        answers = [Answer("Stay", style="gold"), Answer("Quit", self.ctx.quit)]
        self.ctx.stage.push(Question(self.ctx, "Quit?", "Leave Tackle Box for now?", answers))

    def warm(self, ui: Ui) -> Iterator[object]:
        for game in self.ctx.games.values():
            yield ui.prefetch_scenery(game.scenery(ui))

    def draw(self, ui: Ui) -> None:
        middle, drop = ui.w / 2, (ui.h - 1080) * 0.7
        ui.show_scenery(_scenery(ui, drop))
        ui.put(art("boat-distant", 170), (middle - 14, 574 + drop * 0.85 + 2 * ui.wave(4)))
        logo_y = 172 + drop * 0.4
        if out := ui.glide("leap", 1, 0.7, start=0):
            self._draw_leaping(ui, middle, logo_y, out)
        ui.put(_logo(), (middle, logo_y))
        apart = 484 + (ui.w - 1920) * 0.12
        for n, game in enumerate(self.ctx.covers):
            side = 2 * n - len(self.ctx.covers) + 1
            self._draw_game(ui, game, middle + side * apart, 884 + drop, n)
        self._draw_bar(ui)

    def _draw_leaping(self, ui: Ui, x: float, y: float, out: float) -> None:
        """The fish leap out from behind the logo as the title appears."""
        for n, (name, width, dx, dy, mirror, angle) in enumerate(_LEAPING):
            at = x + lerp(0.5, 1, out) * dx, y + out * dy + 3 * ui.wave(2.4, n / 3)
            ui.put(shadowed(art(name, width, mirror, angle)), at)
        for side in (-1, 1):
            ui.put(art("splash", 250, side > 0), (x + side * 630, y - 70), alpha=out)

    def _draw_game(self, ui: Ui, game: GameCover, x: float, foot: float, n: int) -> None:
        picture, play = game.box(), partial(self._play, game.id)
        cells = row(FRect(x - COVER[0] / 2, foot + 22, COVER[0], 84), [1.2, 0.95, 1.2])
        button(
            ui,
            f"play {game.id}",
            cells[0],
            "Play",
            play,
            picture="play",
            style="gold",
            size=46,
            primary=n == 0,
            keys=(str(n + 1),),
        )
        waiting = [summary for summary in self._waiting if summary.game == game.id]
        learn = partial(self._open, lambda ctx: ctx.games[game.id].tutorial(ctx))
        button(ui, f"learn {game.id}", cells[1], "Learn", learn, picture="learn", size=29)
        button(
            ui,
            f"continue {game.id}",
            cells[2],
            "Continue",
            partial(self._continue, game.id, waiting),
            picture="continue",
            size=29,
            why_not=None if waiting else f"No game of {game.title} is waiting.",
        )
        box = FRect(0, 0, picture.w, picture.h)
        box.midbottom = x + SPINE / 2 * (1 if x < ui.w / 2 else -1), foot
        look = ui.add(Control(f"box {game.id}", box, play, radius=4))
        ui.put(picture, (box.centerx, box.centery - 12 * look.lift))

    def _draw_bar(self, ui: Ui) -> None:
        ctx = self.ctx
        entries: list[MenuEntry] = [
            *(
                (label, picture, partial(self._open_extra, game.id, label))
                for game in ctx.covers
                for label, picture in game.extras
            ),
            ("Logbook", "logbook", self._open_logbook),
            ("Settings", "settings", partial(self._open, SettingsDialog)),
            ("Help", "help", partial(Help.open, ctx)),
            ("Quit", "quit", ctx.quit),
        ]
        bar = FRect(ui.w / 2 - 630, ui.h - 62, 1260, 54)
        ui.put(flat(bar.w + 40, 110, "#2A140A", 24, 0.66), (bar.centerx, bar.y - 12), "top")
        *cells, mute = row(bar, [*(len(label) + 7 for label, _, _ in entries), 5])
        for cell, (label, picture, action) in zip(cells, entries, strict=True):
            button(ui, label, cell, label, action, picture=picture, size=26)
        mute_button(ui, ctx, mute)

    def _continue(self, game: str, waiting: list[Summary]) -> None:
        from game.scenes.game_list import Unfinished, continue_game

        if len(waiting) == 1:
            continue_game(self.ctx, waiting[0])
        else:
            self.ctx.stage.push(Unfinished(self.ctx, game))

    def _open(self, opener: Opener) -> None:
        self.ctx.stage.push(opener(self.ctx))

    def _open_extra(self, game: str, label: str) -> None:
        self._open(self.ctx.games[game].extras[label])

    def _open_logbook(self) -> None:
        from game.scenes.logbook import LogbookDialog

        self._open(LogbookDialog)

    def _play(self, id: str) -> None:
        ctx, game = self.ctx, self.ctx.games[id]
        self._open(game.setup)
        if ctx.mark_offered(id):
            words = "A short tutorial shows you how to play, on the real board."
            answers = [
                Answer("Teach me", lambda: ctx.go(game.tutorial(ctx)), "gold"),
                Answer("Just play"),
            ]
            ctx.stage.push(Question(ctx, f"New to {game.title}?", words, answers))
