"""The review of a finished game."""

from functools import partial

from pygame import FRect

from game.coach.lessons.facts import Finding
from game.i18n import _
from game.scenes.common.context import Context
from game.scenes.common.dialog import Dialog, draw_card, footer, pager_place
from game.scenes.common.waiting import draw_empty
from game.scenes.lessons.coach_words import finding_words
from game.scenes.lessons.winning_line import WinningLine
from game.storage.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Block, Icon, Line, Spot, row, shift
from game.ui.render.shapes import badge
from game.ui.theme import BROWN, CREAM, GREEN, PINE, RED
from game.ui.widgets.buttons import SMALLER, button
from game.ui.widgets.pager import Pager

_A_PAGE = 4
_WIDTH, _EMPTY_HEIGHT, _AROUND_FINDINGS, _PAGER_ROOM = 1560, 440, 170, 70
_NOTE = Line(26, BROWN, (0, 16), body=True)
_FINDINGS = Band(56, 126, pitch=140)
_MARK_SIZE, _MARK_AT, _TICK = 72, (58, 0), Icon(44, PINE)
_WORDS, _BESIDE_WORDS = Block(28, at=(116, 0), anchor="left", height=110), 760
_BUTTONS = Spot(-620, -36, 600, 74)
_NOTHING = Block(32, BROWN, (0, 110), height=160, align="centre")
_FOOTER_WIDTH, _FOOTER_SHARES = 800, (1.4, 1)


class Review(Dialog):
    help_topic = "lessons/review"
    size: tuple[float, float] = (_WIDTH, _EMPTY_HEIGHT)

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        from game.coach.lessons.review import review

        super().__init__(ctx, _("Review"))
        self._game = game
        self._search = ctx.thinker.submit(review, game.match.rules, game.match.steps)
        self.findings: list[Finding] | None = None
        self.pager = Pager()

    @property
    def waiting(self) -> bool:
        return self.findings is None

    def update(self, dt: float) -> None:
        if self.findings is None and self._search.done():
            self.findings = [f for f in self._search.result() if f.index >= self._game.match.floor]
            if count := len(self.findings):
                height = _AROUND_FINDINGS + _FINDINGS.pitch * min(count, _A_PAGE)
                self.size = (_WIDTH, height + _PAGER_ROOM if count > _A_PAGE else height)
            self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.findings is None:
            draw_empty(ui, box, _("Looking back over the game…"))
            return
        if not self.findings:
            self._draw_nothing_found(ui, box)
            return
        note = _("Each moment is judged only on what you knew then.")
        _NOTE.put(ui, box.midtop, note, box.w)
        ui.ask(note)
        for n, finding in enumerate(self.pager.cut(self.findings, _A_PAGE)):
            self._draw_finding(ui, _FINDINGS.of(box, n), finding)
        self.pager.draw(ui, pager_place(box))

    def _retry(self, index: int) -> None:
        self.ctx.play(self.ctx.library.fork(self._game, index))

    def _show_win(self, index: int) -> None:
        self.ctx.stage.push(WinningLine(self.ctx, self._game, index))

    def _draw_nothing_found(self, ui: Ui, box: FRect) -> None:
        words = _("No sure win was found, going by what you knew at the time. Luck had its say.")
        _NOTHING.put(ui, box.midtop, words, box.w)
        ui.ask(words)
        steps = enumerate(self._game.match.steps)
        last = max((i for i, step in steps if step.verb in ("insert", "replace")), default=0)
        retry, done = row(footer(box, _FOOTER_WIDTH), _FOOTER_SHARES)
        button(
            ui, "retry", retry, _("Retry the last turn"), partial(self._retry, last), picture="undo"
        )
        button(ui, "done", done, _("Done"), self.back, style="gold", primary=True)

    def _draw_finding(self, ui: Ui, box: FRect, finding: Finding) -> None:
        draw_card(ui, box)
        mark, words, at = shift(box.midleft, _MARK_AT), finding_words(finding), finding.index
        if finding.kind == "taken":
            ui.put(badge("", _MARK_SIZE, GREEN, CREAM, PINE), mark)
            _TICK.put(ui, mark, "check")
        else:
            ui.put(badge("!", _MARK_SIZE, RED, CREAM, CREAM), mark)
        _WORDS.put(ui, box.midleft, words, box.w - _BESIDE_WORDS)
        retry, line = row(_BUTTONS.at(box.midright), [1, 1])
        button(
            ui,
            f"retry {at}",
            retry,
            _("Retry from here"),
            partial(self._retry, at),
            picture="undo",
            style="gold",
            size=SMALLER,
            value=words,
            primary=True,
        )
        label, show = _("Show the win"), partial(self._show_win, at)
        button(ui, f"line {at}", line, label, show, picture="eye", size=SMALLER, value=words)
