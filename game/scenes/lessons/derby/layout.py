"""Where everything is on the Derby's board: a smaller lake, with the anglers seated beside it."""

from functools import lru_cache

from pygame import FRect

from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import RAMP
from game.scenes.lessons.board.layout import Layout
from game.ui.render.pen import Point


class DerbyLayout(Layout):
    lake_zoom = 0.84
    boat_zoom = 0.66
    rival_zoom = 0.42

    def __init__(self, w: float, h: float) -> None:
        super().__init__(w, h)
        self.horizon -= 44
        self.cards_top += 34
        self.pitch = min(250, (w - 616) / LAKE_SIZE)
        self.goal = FRect(12, 16, 730, 200)
        self.next_goal = FRect(750, 16, 296, 200)
        self.round = FRect(w - 862, 18, 470, 118)
        self.tools = FRect(w - 380, 20, 368, 64)
        self.caption = FRect(w - 862, 16, 850, 200)
        self.seat_tip = FRect(w - 1160, 6, 1150, 298)

    def seat(self, player: int, players: int) -> FRect:
        """Turns go round the table clockwise, from its top left."""
        top, bottom = 230, self.prompt.top - 10
        left = player == 1 or player == 4
        box = FRect(12 if left else self.w - 298, top, 286, min(560, bottom - top))
        if players == 2:
            return box
        box.h = round(min(270, (bottom - top - 14) / 2))
        return box if player <= 2 else box.move(0, box.h + 14)

    def rival(self, position: int, place: int, count: int) -> Point:
        """The centre of one of the `count` waiting boats at a position."""
        across = (place - (count - 1) / 2) * (64 if count == 3 else 90)
        return self.x(position) + across, self.cards_top - 182 + (12 if place == 1 else 0)

    def ramp_tag(self) -> Point:
        return self.x(RAMP) + 24, self.cards_top + 6

    def ramp_art(self) -> FRect:
        return FRect(self.x(RAMP) - 112, self.cards_top - 112, 180, 102)

    def area(self, name: str) -> FRect:
        own = {"next-goal": self.next_goal, "claim": self.tools.move(0, 146)}
        own |= {f"seat-{n}": self.seat(n, 2) for n in (1, 2)}
        return own[name].copy() if name in own else super().area(name)


derby_layout = lru_cache(maxsize=8)(DerbyLayout)
