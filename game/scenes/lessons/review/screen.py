"""The review of a finished game."""

from functools import partial

from pygame import FRect

from game.coach.lessons.facts import Finding
from game.coach.lessons.review import review
from game.engine.lessons.rules import LessonsRules
from game.i18n import _, sentences
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.coach_words import finding_words, idea_words
from game.scenes.lessons.review.diagram import draw_diagram
from game.scenes.lessons.review.winning_line import WinningLine
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog, draw_empty, footer
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Band, Block, Line, row
from game.ui.theme import BROWN, TEAL
from game.ui.widgets.buttons import button
from game.ui.widgets.pager import PAGER_SIZE, Pager

_EMPTY, _FULL = (1560, 440), (1760, 1000)
_LELAND, _WORDS_LEFT = Art(160, (80, 78)), 184
_HEADING = Line(38, TEAL, (_WORDS_LEFT, 30), "left")
_WORDS = Line(28, at=(_WORDS_LEFT, 82), anchor="left", body=True)
_NOTE = Line(24, BROWN, (_WORDS_LEFT, 128), "left", body=True)
_DIAGRAMS, _DIAGRAM_GAP = Band(182, 614), 24
_NOTHING = Block(32, BROWN, (0, 110), height=160, align="centre")
_FOOTER_WIDTH, _FOOTER_SHARES = 800, (1.4, 1)


class Review(PlacedDialog):
    help_topic = "lessons/review"
    size: tuple[float, float] = _EMPTY

    def __init__(self, ctx: Context, game: SavedGame) -> None:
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
            self.size = _FULL if self.findings else _EMPTY
            self.ctx.stage.refresh()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.findings is None:
            draw_empty(ui, box, _("Looking back over the game…"))
            return
        if not self.findings:
            self._draw_nothing_found(ui, box)
            return
        [finding] = self.pager.cut(self.findings, 1)
        self._draw_finding(ui, box, finding)
        self.pager.draw(ui, footer(box, PAGER_SIZE[0]).move_to(x=box.x))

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
        rules, at = self._game.match.rules, finding.index
        assert isinstance(rules, LessonsRules)
        heading, words = _("Well fished!"), finding_words(finding)
        if finding.idea:
            name, idea = idea_words(finding.idea)
            heading = _("{idea}: {words}", idea=name, words=idea)
        note = sentences(wish_sentence(rules.member), _("This goes only by what you knew then."))
        _LELAND.put(ui, box.topleft, "portrait-leland")
        for line, text in ((_HEADING, heading), (_WORDS, words), (_NOTE, note)):
            line.put(ui, box.topleft, text, box.w - _WORDS_LEFT)
            ui.ask(text)
        lake = self._game.match.states[at].lake
        played, better = row(_DIAGRAMS.of(box), [1, 1], _DIAGRAM_GAP)
        draw_diagram(ui, played, rules, lake, finding, is_better=False)
        draw_diagram(ui, better, rules, lake, finding, is_better=True)
        show, retry = row(footer(box, _FOOTER_WIDTH).move_to(right=box.right), [1, 1])
        button(
            ui, f"line {at}", show, _("Show the win"), partial(self._show_win, at), picture="eye"
        )
        label, again = _("Retry from here"), partial(self._retry, at)
        button(ui, f"retry {at}", retry, label, again, picture="undo", style="gold", primary=True)
