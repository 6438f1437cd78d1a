"""`python -m game` and `tackle-box`. Ctrl+C ends either without a word."""

import os
import signal
import sys
import time

_INTERRUPTED = 130
_TIDYING_SECONDS = 2


class _CtrlC:
    """The first press unwinds the program, which saves and tidies as it goes. More presses do not
    disturb that, unless it has taken too long."""

    def __init__(self) -> None:
        self.pressed_at: float | None = None
        self.finished = False

    def press(self, *_: object) -> None:
        if self.pressed_at is None:
            self.pressed_at = time.monotonic()
            if not self.finished:
                raise KeyboardInterrupt
        elif time.monotonic() - self.pressed_at > _TIDYING_SECONDS:
            os._exit(_INTERRUPTED)


def main() -> int:
    ctrl_c = _CtrlC()
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, ctrl_c.press)
    try:
        from game import cli  # Here, so that a press while the program loads is quiet too.

        return cli.main()
    except BaseException:
        # A library that is loading may report the press as an error of its own.
        if ctrl_c.pressed_at is None:
            raise
        return _INTERRUPTED
    finally:
        ctrl_c.finished = True


if __name__ == "__main__":
    sys.exit(main())
