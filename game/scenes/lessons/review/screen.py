"""The review of a finished game."""

from collections.abc import Sequence
from functools import partial

from game.coach.lessons.facts import Finding
from game.coach.lessons.review import review
from game.engine.lessons.goal import FamilyMember
from game.engine.lessons.rules import LessonsRules
from game.i18n import _, sentences
from game.scenes.lessons.board.family import face_of
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.coach_words import finding_words, idea_words
from game.scenes.lessons.review.diagram import diagram
from game.scenes.lessons.review.winning_line import WinningLine
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.waiting import nothing_yet
from game.storage.saves.records import SavedGame
from game.ui.layout import Button, Column, Element, Grid, Heading, Note, Picture, Row, Share, Text
from game.ui.layout.overflow import page_turner
from game.ui.widgets.pager import Pager


class Review(Dialog):
    help_topic = "lessons/review"

    def __init__(self, ctx: Context, game: SavedGame) -> None:
        super().__init__(ctx, _("Review"))
        self._game = game
        self._search = ctx.thinker.submit(review, game.match.rules, game.match.steps)
        self.findings: list[Finding] | None = None
        self.pager = Pager(turned=self.pane.rewind)

    @property
    def waiting(self) -> bool:
        return self.findings is None

    def update(self, dt: float) -> None:
        if self.findings is None and self._search.done():
            self.findings = [f for f in self._search.result() if f.index >= self._game.match.floor]
            if self.findings:
                self.width, self.tall = 1800, True
            self.ctx.stage.refresh()

    def content(self) -> Element:
        if self.findings is None:
            return nothing_yet(_("Looking back over the game…"))
        if not self.findings:
            return nothing_yet(
                _("No sure win was found, going by what you knew at the time. Luck had its say.")
            )
        [finding], match = self.pager.cut(self.findings, 1), self._game.match
        rules, lake = match.rules, match.states[finding.index].lake
        assert isinstance(rules, LessonsRules)
        lines = (diagram(rules, lake, finding, is_better=better) for better in (False, True))
        return Column(_verdict(finding, rules.member), Grid(lines, 2, gap=20))

    def buttons(self) -> Sequence[Element]:
        if self.findings is None:
            return ()
        retry = partial(Button, picture="undo", style="gold", primary=True)
        if not self.findings:
            steps = enumerate(self._game.match.steps)
            last = max((i for i, step in steps if step.verb in ("insert", "replace")), default=0)
            return [retry("retry", _("Retry the last turn"), partial(self._retry, last))]
        at = self.pager.cut(self.findings, 1)[0].index
        buttons = [
            Button(f"line {at}", _("Show the win"), partial(self._show_win, at), picture="eye"),
            retry(f"retry {at}", _("Retry from here"), partial(self._retry, at)),
        ]
        return [page_turner(self.pager), *buttons] if self.pager.pages > 1 else buttons

    def _retry(self, index: int) -> None:
        self.ctx.play(self.ctx.library.fork(self._game, index))

    def _show_win(self, index: int) -> None:
        self.ctx.stage.push(WinningLine(self.ctx, self._game, index))


def _verdict(finding: Finding, member: FamilyMember) -> Element:
    heading = _("Well fished!")
    if finding.idea:
        name, idea = idea_words(finding.idea)
        heading = _("{idea}: {words}", idea=name, words=idea)
    note = sentences(wish_sentence(member), _("This goes only by what you knew then."))
    words = Column(
        Heading(heading, said=True),
        Text(finding_words(finding), said=True),
        Note(note, said=True),
        gap=2,
    )
    return Row(Picture(f"portrait-{face_of(member)}", 120), Share(words), gap=20, wrap=False)
