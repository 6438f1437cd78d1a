"""`python -m game` and `tackle-box`. Ctrl+C ends either without a word, at any moment.

Python has already loaded the modules named here. Every other is imported under the guard.
"""

import _thread
import os
import sys
import time

_INTERRUPTED = 130
_TIDYING_SECONDS = 2
_RETRY_SECONDS = 0.01


class _CtrlC:
    """The first press unwinds the program, which saves and tidies as it goes. More presses do not
    disturb that, unless it has taken too long."""

    def __init__(self) -> None:
        self.pressed_at: float | None = None
        self.finished = False

    def listen(self) -> None:
        import signal

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            sys.unraisablehook = self._unraisable
            signal.signal(signal.SIGINT, self._press)

    def _press(self, *_: object) -> None:
        if self.pressed_at is None:
            self.pressed_at = time.monotonic()
            if not self.finished:
                raise KeyboardInterrupt
        elif time.monotonic() - self.pressed_at > _TIDYING_SECONDS:
            os._exit(_INTERRUPTED)

    def _unraisable(self, failure: "sys.UnraisableHookArgs") -> None:
        """A press that lands in a finaliser is lost to Python, so it is made again."""
        if failure.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(self._press_again, ())
        elif self.pressed_at is None:
            sys.__unraisablehook__(failure)

    def _press_again(self) -> None:
        time.sleep(_RETRY_SECONDS)
        self.pressed_at = None
        _thread.interrupt_main()


def main() -> int:
    ctrl_c = _CtrlC()
    try:
        try:
            ctrl_c.listen()
            from game import cli

            return cli.main()
        finally:
            ctrl_c.finished = True
    except BaseException as error:
        # A library that is loading may report the press as an error of its own.
        if isinstance(error, KeyboardInterrupt) or ctrl_c.pressed_at is not None:
            return _INTERRUPTED
        raise


if __name__ == "__main__":
    sys.exit(main())
