"""Sees that an editor's draft reaches the disk, and asks before one that has not is lost."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Question
from game.scenes.workshop.sheet import Worksheet
from game.ui.scene import Scene

_KEEP_SECONDS = 1


class DraftGuard:
    def __init__(self, ctx: Context, editor: Scene, sheet: Worksheet) -> None:
        self._ctx, self._editor, self._sheet, self._draft = ctx, editor, sheet, sheet.draft
        self._since_kept = 0.0
        self._question: Question | None = None
        ctx.quit_guards.append(self._may_quit)

    def update(self, dt: float) -> None:
        # The disk may have room again, or another copy of the program may have taken the file.
        self._since_kept += dt
        if self._since_kept > _KEEP_SECONDS:
            self._since_kept = 0
            self._draft.keep()

    def leave(self, go: Callable[[], None]) -> None:
        if not self._is_safe():
            self._ask(go)
            return
        self._release(go)
        if self._draft.is_changed:
            self._ctx.notify(_("Your changes are kept as a draft. Save them to play with them."))

    def _may_quit(self) -> bool:
        """An editor can be swept away, as by a dropped record, with its draft still unwritten."""
        is_at_stake = self._editor in self._ctx.stage.scenes or self._draft.is_failing
        if not is_at_stake or self._is_safe():
            return True
        self._ask(self._ctx.quit)
        return False

    def _is_safe(self) -> bool:
        self._sheet.take_typing()
        self._draft.keep()
        return not self._draft.is_failing

    def _ask(self, go: Callable[[], None]) -> None:
        if self._question in self._ctx.stage.scenes:  # Closing a window sends two events.
            return
        words = _("The draft cannot be written to disk, so leaving would lose your changes.")
        answers = [
            Answer("stay", _("Stay"), style="gold"),
            Answer("leave", _("Leave"), partial(self._release, go), "red"),
        ]
        self._question = Question(self._ctx, _("Lose the changes?"), words, answers)
        self._ctx.stage.push(self._question)

    def _release(self, go: Callable[[], None]) -> None:
        if self._may_quit in self._ctx.quit_guards:
            self._ctx.quit_guards.remove(self._may_quit)
        go()
