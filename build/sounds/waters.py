"""A loop of ambience for each water."""

import math
from collections.abc import Callable, Iterable, Iterator
from random import Random

from sounds.synth import (
    Part,
    Signal,
    at_level,
    bend,
    bubbles,
    echo,
    fade,
    frames,
    highpass,
    knock,
    mix,
    ring,
    swish,
    tone,
)

SECONDS = 20.0
LONG_SECONDS = 30.0
"""For the waters whose calls and creaks would soon be recognised."""


def wrapped(parts: Iterable[Part], seconds: float, decibels: float) -> Signal:
    """What runs past the end comes round to the start, so there is no seam."""
    loop = [0.0] * frames(seconds)
    for i, x in enumerate(highpass(mix(parts), 40)):
        loop[i % len(loop)] += x
    return at_level(loop, decibels)


def spread(rng: Random, count: int) -> list[float]:
    """Moments all through a long loop, a little uneven."""
    return [LONG_SECONDS * (i + rng.uniform(0, 0.5)) / count for i in range(count)]


def bed(rng: Random, gain: float, low: float, high: float) -> Iterator[Part]:
    """Overlapping swells of noise between two pitches, which never fall silent."""
    for i in range(10):
        swell = swish(rng, 9, rng.uniform(low, high), rng.uniform(low, high), 0.5)
        yield LONG_SECONDS * i / 10, gain * rng.uniform(0.75, 1), swell


def birdsong(pitches: Iterable[float], pace: float, glide: float) -> Signal:
    notes = (ring(pitch, pace / 3, pace / 3, glide) for pitch in pitches)
    return echo(mix((pace * i, 1, note) for i, note in enumerate(notes)))


def lake(rng: Random) -> Signal:
    """Overlapping gusts and waves, and a far bird."""
    parts: list[Part] = []
    for i in range(8):
        gust = swish(rng, 7.5, rng.uniform(250, 500), rng.uniform(250, 500), 0.5)
        parts.append((SECONDS * i / 8, rng.uniform(0.18, 0.3), gust))
    for i in range(9):
        when = SECONDS * (i + rng.uniform(0, 0.45)) / 9
        size = rng.uniform(0.55, 1)
        parts += [
            (when, 0.7 * size, swish(rng, rng.uniform(1.3, 1.9), 240, 620)),
            (when + 0.5, 0.16 * size, swish(rng, 1.7, 1300, 800, 0.25)),
            (when + 0.45, 0.3 * size, bubbles(rng, 7, 0.6, 220, 520)),
            (when + 0.8, 0.1 * size, bubbles(rng, 8, 1.2, 550, 1200)),
        ]
    parts += [
        (3.6, 0.17, birdsong((2500, 2100), 0.34, 0.95)),
        (10.9, 0.13, birdsong((2200, 2300, 2300, 2250, 2150), 0.11, 1.3)),
        (15.8, 0.09, birdsong((2450, 2050), 0.36, 0.95)),
    ]
    return wrapped(parts, SECONDS, -34)


def frog(pitch: float, croaks: int) -> Signal:
    """Each croak is a quick train of pulses in a hollow throat."""
    pulses = [
        (0.017 * i, math.sin(math.pi * (i + 1) / 11), knock(pitch * (1 + 0.018 * i), 0.005))
        for i in range(10)
    ]
    return echo(mix((0.29 * i, 1 - 0.12 * i, mix(pulses)) for i in range(croaks)))


def cricket(rng: Random, pitch: float, chirps: int) -> Signal:
    chirp = mix((0.032 * i, 1, ring(pitch, 0.006, 0.006)) for i in range(3))
    return mix(
        (0.4 * i + rng.uniform(0, 0.03), math.sin(math.pi * (i + 1) / (chirps + 1)), chirp)
        for i in range(chirps)
    )


def pond(rng: Random) -> Signal:
    """Still air in the reeds, frogs that answer one another, and crickets."""
    parts = [*bed(rng, 0.1, 220, 420), *bed(rng, 0.008, 1800, 2600)]
    for when in spread(rng, 6):
        parts += [
            (when, rng.uniform(0.2, 0.32), frog(rng.uniform(330, 390), rng.randint(2, 3))),
            (when + rng.uniform(1.1, 2), 0.14, frog(rng.uniform(560, 720), rng.randint(1, 4))),
        ]
    parts += [(when, 0.055, cricket(rng, rng.uniform(3300, 3900), 13)) for when in spread(rng, 5)]
    parts += [(when + 3, 0.17, echo(bubbles(rng, 2, 0.3, 350, 700))) for when in spread(rng, 4)]
    return wrapped(parts, LONG_SECONDS, -36.5)


def stream(rng: Random) -> Signal:
    """Thousands of bubbles over a steady rush. The small ones are many and faint."""
    parts = [*bed(rng, 0.13, 350, 600), *bed(rng, 0.06, 1200, 2000)]
    for when in spread(rng, 3600):
        pitch = 380 * math.pow(6, rng.random())
        bubble = ring(pitch, rng.uniform(4, 9) / pitch, 0.002, rng.uniform(1.2, 1.7))
        parts.append((when, (0.04 + 0.3 * rng.random() ** 3) * math.sqrt(500 / pitch), bubble))
    parts += [(when, 0.2, bubbles(rng, 6, 0.5, 220, 480)) for when in spread(rng, 17)]
    return wrapped(parts, LONG_SECONDS, -35)


def gull(pitch: float, cries: int) -> Signal:
    """One long cry and then shorter ones, each leaping up and sliding down."""

    def cry(seconds: float, top: float) -> Signal:
        pitches = bend(seconds, 0.75 * top, top, 0.95 * top, 0.85 * top, 0.68 * top)
        return fade(tone(pitches, (0.7, 1, 0.45, 0.15)), 0.04, 0.6 * seconds)

    rest = [(0.3 + 0.28 * i, 0.85**i, cry(0.2, pitch * 0.98**i)) for i in range(1, cries)]
    return echo(mix([(0, 1, cry(0.45, pitch)), *rest]))


def reef(rng: Random) -> Signal:
    """Each wave gathers, breaks and hisses back down the sand, with gulls far off."""
    parts = list(bed(rng, 0.3, 180, 340))
    for when in spread(rng, 4):
        size = rng.uniform(0.75, 1)
        parts += [
            (when, 0.55 * size, swish(rng, 4, 180, 520, 0.65)),
            (when + 2, 0.6 * size, swish(rng, 3.5, 950, 500, 0.2)),
            (when + 2.4, 0.24 * size, swish(rng, 5.5, 1700, 2700, 0.2)),
            (when + 3.6, 0.05 * size, bubbles(rng, 40, 3, 900, 2200)),
        ]
    parts += [(6.2, 0.09, gull(1150, 4)), (15, 0.05, gull(1320, 2)), (22.4, 0.07, gull(1060, 5))]
    return wrapped(parts, LONG_SECONDS, -34)


def whistle(rng: Random, seconds: float, pitch: float) -> Signal:
    """Wind over an edge: a cluster of wandering tones that rises and falls with the gust."""
    gust = bend(seconds, 0.8 * pitch, 1.1 * pitch, pitch, 0.75 * pitch)
    parts = []
    for _ in range(6):
        wander = bend(seconds, *(rng.uniform(0.95, 1.05) for _ in range(40)))
        parts.append((0, 0.4, tone(a * b for a, b in zip(gust, wander, strict=True))))
    return fade(mix(parts), seconds / 2, seconds / 2)


def creak(rng: Random, pitch: float) -> Signal:
    """Ice that sticks and slips, ever faster."""
    parts, when, slips = [], 0.0, rng.randint(22, 34)
    for i in range(slips):
        gain = math.sin(math.pi * (i + 1) / (slips + 1)) * rng.uniform(0.6, 1)
        parts.append((when, gain, knock(pitch * (1 + 0.3 * i / slips), 0.006)))
        when += (0.05 - 0.037 * i / slips) * rng.uniform(0.85, 1.15)
    return echo(mix(parts))


def ice(rng: Random) -> Signal:
    """Wind over the sheet, which creaks, and sings when a crack runs through it far away."""
    parts = [*bed(rng, 0.24, 200, 520), *bed(rng, 0.015, 1500, 2600)]
    for when in spread(rng, 4):
        parts += [
            (when, 0.08, whistle(rng, 7, rng.uniform(480, 720))),
            (when, 0.25, swish(rng, 6, 400, 800, 0.45)),
        ]
    parts += [(when + 2, 0.42, creak(rng, rng.uniform(190, 330))) for when in spread(rng, 4)]
    song = echo(fade(tone(bend(0.6, 1700, 700, 380, 250, 190, 160)), 0.02, 0.55))
    return wrapped([*parts, (7.1, 0.09, song), (21.5, 0.06, song)], LONG_SECONDS, -35.5)


WATERS: dict[str, Callable[[Random], Signal]] = {
    "ambience-pond": pond,
    "ambience-stream": stream,
    "ambience-reef": reef,
    "ambience-ice": ice,
}
"""Besides the lake."""
