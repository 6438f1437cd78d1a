"""The help dialog. It opens at the topic that the screen beneath names."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.help.general import general_sections
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import FULL_PAGE, Dialog, draw_card, footer
from game.scenes.shell.game_scenes import Book, Section, Topic, title_of
from game.ui.input.control_canvas import Ui
from game.ui.render.art import icon
from game.ui.render.places import Band, Block, Line, row
from game.ui.render.shapes import flat, ring
from game.ui.render.sprites import Sprite, sized
from game.ui.theme import GOLD, MINT, TEAL
from game.ui.widgets.buttons import button, choices
from game.ui.widgets.pager import PAGER_SIZE, Pager

_GENERAL = "general"
_TABS, _TABS_APART, _SECTION_SIZE = Band(0, 66), 70, 26
_TOPICS, _ACROSS, _A_PAGE = Band(84, 226, 238), 2, 6
_FOOT_HEIGHT, _DONE_WIDTH = 68, 240
_FRAME_WIDTH, _FRAME_INSET, _FRAME_RADIUS, _FRAME_PADDING = 210, 10, 14, (14, 12)
_ART_SIZE, _ICON_SIZE = 170, 100
_HEADING = Line(30, TEAL, (20, 32), "left")
_WORDS = Block(24, at=(20, 56), anchor="topleft", height=162)
_BESIDE_WORDS = 36
_MARK_RADIUS, _MARK_EDGE = 18, 7


def open_help(ctx: Context) -> None:
    if not isinstance(ctx.stage.top, Help):
        ctx.stage.push(Help(ctx, ctx.stage.top.help_topic))


class Help(Dialog):
    size = FULL_PAGE

    def __init__(self, ctx: Context, wanted: str) -> None:
        super().__init__(ctx, _("Help"))
        self.help_topic = wanted
        in_use = (scene.game_set for scene in ctx.stage.scenes if hasattr(scene, "game_set"))
        self._sets = {game_set.game: game_set for game_set in in_use}
        self.pager = Pager(turned=ctx.stage.refresh)
        book, id = wanted.split("/")
        self._open_book(book)
        self.topic: Topic | None = None
        """The one that was asked for, unless that was a whole section."""
        for section in self.sections.values():
            ids = [topic.id for topic in section.topics]
            if id in (section.id, *ids):
                self._open_section(section.id)
            if id in ids:
                self.topic, self.pager.page = (
                    section.topics[ids.index(id)],
                    ids.index(id) // _A_PAGE,
                )

    def _book_of(self, game: str) -> Book:
        return self.ctx.games[game].help(self._sets.get(game) or self.ctx.chosen_set(game).set)

    def _open_book(self, book: str) -> None:
        self.book = book
        if book == _GENERAL:
            sections = general_sections([*map(self._book_of, self.ctx.games)], self.ctx.home)
        else:
            sections = self._book_of(book).sections
        self.sections: dict[str, Section] = {section.id: section for section in sections}
        self._open_section(sections[0].id)

    def _open_section(self, section: str) -> None:
        self.section, self.pager.page = section, 0
        self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        books = [*((game, title_of(game)) for game in self.ctx.games), (_GENERAL, _("Tackle Box"))]
        left, right = row(_TABS.of(box), [1, 1], _TABS_APART)
        choices(ui, "book", left, books, self.book, self._open_book)
        sections = [(section.id, section.title) for section in self.sections.values()]
        choices(ui, "section", right, sections, self.section, self._open_section, _SECTION_SIZE)
        shown = self.pager.cut(self.sections[self.section].topics, _A_PAGE)
        for n, topic in enumerate(shown):
            _draw_topic(ui, topic, _TOPICS.cell(box, n, _ACROSS), marked=topic == self.topic)
        for topic in [self.topic] if self.topic and self.topic in shown else shown:
            ui.ask(topic.heading, topic.words)
        self.pager.draw(ui, footer(box, PAGER_SIZE[0], _FOOT_HEIGHT))
        done = footer(box, _DONE_WIDTH, _FOOT_HEIGHT).move_to(right=box.right)
        button(ui, "done", done, _("Done"), self.back, style="gold", primary=True)


def _drawing(name: str) -> Sprite:
    return icon(name, _ART_SIZE if "-" in name else _ICON_SIZE)


def _draw_topic(ui: Ui, topic: Topic, box: FRect, marked: bool) -> None:
    draw_card(ui, box)
    if marked:
        ui.put(ring(box.w, box.h, GOLD, _MARK_RADIUS, _MARK_EDGE), box.center)
    ground = flat(_FRAME_WIDTH, box.h - 2 * _FRAME_INSET, MINT, _FRAME_RADIUS)
    frame = ui.put(ground, (box.x + _FRAME_INSET, box.centery), "left")
    make = partial(_drawing, topic.picture) if isinstance(topic.picture, str) else topic.picture
    picture = make()
    fit = min((frame.w - _FRAME_PADDING[0]) / picture.w, (frame.h - _FRAME_PADDING[1]) / picture.h)
    ui.put(picture if fit >= 1 else sized(fit, make), frame.center)
    corner, room = (frame.right, box.y), box.right - frame.right - _BESIDE_WORDS
    _HEADING.put(ui, corner, topic.heading, room)
    _WORDS.put(ui, corner, topic.words, room)
