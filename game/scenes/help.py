"""Help, from any screen: rules, rulings, components, controls and credits."""

import tomllib
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from pygame import FRect

from game import __version__
from game.paths import ASSETS
from game.scenes.context import Context, Topic
from game.scenes.dialog import Dialog, footer
from game.ui.art import icon
from game.ui.frame import Ui
from game.ui.shapes import flat
from game.ui.sprites import Sprite, sized
from game.ui.text import paragraph, text
from game.ui.theme import MINT, TEAL, WHITE
from game.ui.widgets import button, choices, pager, row

_A_PAGE = 6
_GENERAL = "general"


@lru_cache(maxsize=4)
def _file(name: str) -> dict[str, list[dict[str, str]]]:
    return tomllib.loads((ASSETS / "help" / f"{name}.toml").read_text("utf-8"))


def written_topics(
    name: str, pictures: Mapping[str, Callable[[], Sprite]], **values: object
) -> dict[str, list[Topic]]:
    """The sections of a file in assets/help. A picture is one of `pictures`, or an art file."""
    return {
        section: [
            Topic(
                entry["heading"].format(**values),
                entry["words"].format(**values),
                pictures.get(entry["picture"]) or partial(_drawing, entry["picture"]),
            )
            for entry in entries
        ]
        for section, entries in _file(name).items()
    }


def _drawing(name: str) -> Sprite:
    return icon(name, 170 if "-" in name else 100)


class Help(Dialog):
    heading = "Help"
    size = (1780, 980)

    @classmethod
    def open(cls, ctx: Context) -> None:
        if not isinstance(ctx.stage.top, cls):
            ctx.stage.push(cls(ctx))

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        in_use = [s.game_set for s in ctx.stage.scenes if hasattr(s, "game_set")]
        self._sets = {game_set.game: game_set for game_set in in_use}
        self._open_book(in_use[-1].game if in_use else next(iter(ctx.games)))

    def _open_book(self, book: str) -> None:
        self.book = book
        if book == _GENERAL:
            self.sections = written_topics(book, {}, version=__version__, folder=self.ctx.home)
        else:
            game_set = self._sets.get(book) or self.ctx.chosen_set(book).set
            self.sections = self.ctx.games[book].help(game_set)
        self._open_section(next(iter(self.sections)))

    def _open_section(self, section: str) -> None:
        self.section = section
        self._turn(0)

    def _turn(self, page: int) -> None:
        self.page = page
        self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx = self.ctx
        books = [(game.id, game.title) for game in ctx.games.values()] + [(_GENERAL, "Tackle Box")]
        left, right = row(FRect(box.x, box.y, box.w, 66), [1, 1], 70)
        choices(ui, "book", left, books, self.book, self._open_book)
        sections = [(section, section) for section in self.sections]
        choices(ui, "section", right, sections, self.section, self._open_section, 26)
        topics = self.sections[self.section]
        for n, topic in enumerate(topics[self.page * _A_PAGE :][:_A_PAGE]):
            cell = row(FRect(box.x, box.y + 84 + n // 2 * 238, box.w, 226), [1, 1])[n % 2]
            _draw_topic(ui, topic, cell)
        foot = footer(box, height=68)
        pager(ui, footer(box, 400, 68), self.page, -(-len(topics) // _A_PAGE), self._turn)
        done = FRect(foot.right - 240, foot.y, 240, foot.h)
        button(ui, "done", done, "Done", self.back, style="gold", primary=True)


def _draw_topic(ui: Ui, topic: Topic, box: FRect) -> None:
    ui.put(flat(box.w, box.h, WHITE, 18, 0.6), box.center)
    frame = ui.put(flat(210, box.h - 20, MINT, 14), (box.x + 10, box.centery), "left")
    if topic.picture:
        picture = topic.picture()
        fit = min((frame.w - 14) / picture.w, (frame.h - 12) / picture.h)
        ui.put(picture if fit >= 1 else sized(fit, topic.picture), frame.center)
    left, room = frame.right + 20, box.right - frame.right - 36
    ui.put(text(topic.heading, 30, TEAL, width=room), (left, box.y + 32), "left")
    ui.put(paragraph(topic.words, 24, room, box.h - 64), (left, box.y + 56), "topleft")
