"""Where everything is on the Fishing Lessons board."""

from functools import lru_cache

from pygame import FRect

from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import CENTRE, RAMP
from game.scenes.lessons.board.theme import NIGHT_SHADE
from game.ui.input.control_canvas import Ui
from game.ui.render.pen import Point
from game.ui.render.scenery import Layer, cover

LAKE_CARD = (212, 250)
LESSON = (168, 236)
GAP = 38
PILE_ZOOM = 0.6
_ROW_PITCH = 180


class Layout:
    """A taller window gets more sky and water; a wider one spreads the lake."""

    def __init__(self, w: float, h: float) -> None:
        self.w, self.h = w, h
        extra = h - 1080
        self.horizon = 280 + extra * 0.45
        self.cards_top = 424 + extra * 0.72
        self.pitch = min(290, (w - 254) / LAKE_SIZE)
        self.boardwalk = h - 340
        self.prompt = FRect(w / 2 - 760, h - 394, 1520, 96)
        self.mat = FRect(w / 2 - 706, h - 274, 1100, 266)
        spread = min(120, (w - 1920) / 6)
        self.deck = (self.mat.left - 186 - spread, h - 150)
        self.discard = (self.mat.left - 68 - spread * 0.8, h - 150)
        self.hand_x = self.mat.right + 284 + spread
        self.flyway = FRect(0, 150, w, 40 + extra * 0.3)
        self.open_water = FRect(100, self.horizon + 40, w - 200, self.cards_top - self.horizon - 60)
        self.shallows = FRect(0, self.cards_top - 40, w, 20)
        self.goal = FRect(24, 16, 820, 200)
        self.tools = FRect(w - 1056, 20, 1032, 66)
        self.caption = FRect(w - 1056, 16, 844, 200)

    def x(self, position: float) -> float:
        return self.w / 2 + (position - CENTRE) * self.pitch

    def card(self, position: int) -> FRect:
        return FRect((self.x(position) - LAKE_CARD[0] / 2, self.cards_top), LAKE_CARD)

    def mooring(self, position: int) -> FRect:
        """A card and the water above it."""
        return self.card(position).union(FRect(self.x(position), self.cards_top - 116, 1, 1))

    def in_row(self, index: int, gaps: bool = False) -> FRect:
        """With `gaps`, the row is spread out so that a lesson can go between two others."""
        x = GAP + index * (LESSON[0] + GAP) if gaps else index * _ROW_PITCH
        return FRect((self.mat.x + 16 + x, self.mat.y + 16), LESSON)

    def in_hand(self, index: int, count: int) -> Point:
        spread = index - (count - 1) / 2
        return self.hand_x + spread * 176, self.h - 138 + abs(spread) * 6

    def tip_corner(self, lesson: FRect) -> Point:
        """A lesson's tip stays low and beside its card, so that the lake can be seen with it."""
        if lesson.centerx < self.w / 2:
            return lesson.right + 680, self.h - 12
        return min(lesson.left, self.mat.right) - 16, self.h - 12

    def area(self, name: str) -> FRect:
        return {
            "prompt": self.prompt,
            "caption": self.caption,
            "tools": self.tools,
            "claim": self.tools.move(0, 154),
            "goal": self.goal,
            "lake": self.mooring(1).union(self.mooring(LAKE_SIZE)).inflate(40, 90).move(0, -42),
            "row": self.mat,
            "first-lesson": self.in_row(0),
            **{f"card-{n}": self.card(n) for n in range(1, LAKE_SIZE + 1)},
        }[name].copy()

    def scenery(self, night: bool, ramp: bool) -> tuple[Layer, ...]:
        time, shade = ("night", NIGHT_SHADE) if night else ("lessons", None)
        sky = cover(f"scene-{time}-sky", self.w, self.horizon, reflect=True)
        water = self.cards_top - 34
        layers = [
            sky,
            Layer(
                f"scene-{time}-lake", sky.x, self.horizon, sky.w, self.boardwalk - self.horizon + 30
            ),
            Layer("lily-pads", 4, water + 24, 130, 58, shade=shade),
            Layer("lily-pads", self.w - 150, water - 10, 140, 63, shade=shade),
            Layer("reeds", -20, self.boardwalk - 226, 190, 238, shade=shade),
            Layer("reeds", self.w - 170, self.boardwalk - 226, 190, 238, mirror=True, shade=shade),
            Layer("boardwalk", 0, self.boardwalk, self.w, 360, shade=shade),
        ]
        if ramp:
            layers.append(Layer("boat-ramp", self.x(RAMP) - 240, water - 138, 280, 159))
        if night:
            layers += [
                Layer("lantern", x, self.boardwalk - 60, 66, 99) for x in (100, self.w - 166)
            ]
        return tuple(layers)


layout_for = lru_cache(maxsize=8)(Layout)


def scenery(ui: Ui) -> tuple[Layer, ...]:
    return layout_for(ui.w, ui.h).scenery(night=False, ramp=False)
