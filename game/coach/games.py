"""The games that have a coach. Each one's code loads on first use."""

from collections.abc import Callable

from game.coach.definition import Coach


def _hooked() -> Coach:
    from game.coach.hooked.definition import COACH

    return COACH


def _lessons() -> Coach:
    from game.coach.lessons.definition import COACH

    return COACH


COACHES: dict[str, Callable[[], Coach]] = {"hooked": _hooked, "lessons": _lessons}
