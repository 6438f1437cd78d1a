"""The palette."""

from functools import lru_cache

import pygame

INK = "#1B2F3A"
BARK = "#46271A"
BROWN = "#65401F"
CREAM = "#FFF6DF"
WHITE = "#FFFFFF"
PAPER = "#F5E2B6"
SAND = "#E4CC9A"
STITCH = "#CDAE74"
WOOD = "#E9AE62"
GOLD = "#FFC83D"
GLOW = "#FFD75A"
TEAL = "#116B75"
MINT = "#CDEBD9"
DEEP = "#0D3B52"
NIGHT = "#10141F"
PLUM = "#3A2F4F"
GREEN = "#C9F08F"
PINE = "#17402A"
RED = "#7D1A2C"
STONE = "#D5CDBB"


@lru_cache(maxsize=512)
def mix(a: str, b: str, share: float) -> str:
    """Colour `a` with a share of colour `b`."""
    red, green, blue, _ = pygame.Color(a).lerp(b, share)
    return f"#{red:02X}{green:02X}{blue:02X}"
