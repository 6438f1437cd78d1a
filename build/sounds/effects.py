"""The short sounds, and how loud each one is."""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from random import Random

from sounds.synth import (
    A3,
    A4,
    A5,
    C4,
    C5,
    C6,
    D4,
    D5,
    E4,
    E5,
    G3,
    G4,
    G5,
    Part,
    Signal,
    bend,
    bubbles,
    chime,
    echo,
    fade,
    frames,
    hertz,
    highpass,
    knock,
    lowpass,
    marimba,
    mix,
    ring,
    swish,
    tone,
)

CEILING = 0.7


def click(rng: Random) -> Signal:
    return mix([(0, 1, knock(620, 0.013)), (0, 0.3, swish(rng, 0.015, 1500, 1200))])


def nope(_: Random) -> Signal:
    return mix([(0, 1, knock(262, 0.028)), (0.11, 0.9, knock(220, 0.034))])


def flip(rng: Random) -> Signal:
    return mix([(0, 1, swish(rng, 0.12, 700, 1900, 0.7)), (0.1, 0.5, knock(420, 0.012))])


def place(rng: Random) -> Signal:
    return mix([(0, 1, knock(270, 0.028)), (0, 0.7, swish(rng, 0.05, 1100, 600, 0.1))])


def deal(rng: Random) -> Signal:
    return mix([(0, 1, swish(rng, 0.15, 1800, 800, 0.3)), (0.11, 0.25, knock(330, 0.012))])


def shuffle(rng: Random) -> Signal:
    parts = [(0.5, 0.6, swish(rng, 0.2, 1300, 700)), (0.68, 0.5, knock(300, 0.018))]
    for i in range(18):
        card = swish(rng, 0.03, 1200 + 35 * i, 1000, 0.15)
        gain = 0.4 + 0.7 * math.sin(math.pi * i / 18)
        parts.append((0.034 * i - 0.0004 * i * i + rng.uniform(0, 0.004), gain, card))
    return mix(parts)


def tick(_: Random) -> Signal:
    return knock(1050, 0.0048)


def green(_: Random) -> Signal:
    return mix([(0, 0.8, marimba(C5, 0.07)), (0.09, 1, marimba(G5))])


def red(_: Random) -> Signal:
    return mix([(0, 1, marimba(E4, 0.07)), (0.12, 1, marimba(C4))])


def lost(rng: Random) -> Signal:
    return mix(
        [
            (0, 1, ring(hertz(A4), 0.13, 0.02, glide=0.45)),
            (0.1, 0.3, swish(rng, 0.45, 700, 300)),
            (0.25, 0.45, bubbles(rng, 5, 0.42, 240, 460)),
        ]
    )


def token(_: Random) -> Signal:
    return mix([(0, 1, knock(784, 0.02)), (0.06, 0.6, knock(1047, 0.022))])


def star(_: Random) -> Signal:
    return chime(C6, 0.07)


def turn(_: Random) -> Signal:
    return echo(mix([(0, 0.8, marimba(G4)), (0.13, 1, marimba(C5, 0.12))]))


def row(rng: Random) -> Signal:
    return mix(
        [
            (0, 0.35, knock(200, 0.02)),
            (0.01, 1, swish(rng, 0.36, 380, 850, 0.35)),
            (0.14, 0.3, bubbles(rng, 5, 0.28, 400, 900)),
        ]
    )


def hint(_: Random) -> Signal:
    return echo(mix((0.07 * i, 0.7 + 0.15 * i, chime(n)) for i, n in enumerate((D5, G5, A5))))


def win(_: Random) -> Signal:
    tune = ((0, G4), (0.13, C5), (0.26, E5), (0.39, G5), (0.65, E5), (0.78, G5))
    parts: list[Part] = [(when, 0.9, marimba(note, 0.12)) for when, note in tune]
    parts += [(0, 0.5, marimba(C4, 0.2)), (0.52, 0.5, marimba(G3, 0.2))]
    parts += [(1.04 + 0.02 * i, 0.42, chime(n, 0.3)) for i, n in enumerate((C4, G4, E5, C6))]
    return echo(mix(parts))


def lose(_: Random) -> Signal:
    parts = [(0.24 * i, 0.9, marimba(note, 0.16)) for i, note in enumerate((G4, E4, D4))]
    parts += [(0.78 + 0.03 * i, 0.5, marimba(n, 0.26)) for i, n in enumerate((A3, C4, E4))]
    return echo(mix(parts))


def reel_in(tension: int, rng: Random) -> Signal:
    """A ratchet over a humming line. Tension, from 1 to 3, makes it faster and higher."""
    seconds, teeth, pitch = 0.33, 4 + 4 * tension, 480 + 220 * tension
    parts: list[Part] = [
        (seconds * i / teeth, 0.7 if i % 2 else 1, knock(pitch * (1 + 0.15 * i / teeth), 0.0045))
        for i in range(teeth)
    ]
    hum = tone(bend(seconds, pitch / 3, pitch / 2.6), (1, 0.5, 0.3))
    parts += [
        (0, 0.03 * tension, fade(hum, 0.1, 0.1)),
        (0, 0.22, swish(rng, seconds + 0.02, pitch, 1.5 * pitch)),
    ]
    return mix(parts)


def run_out(tension: int, rng: Random) -> Signal:
    """The drag buzzes as the spool is torn round, and slows as the fish does."""
    seconds, speed, pitch = 0.36 + 0.06 * tension, 40 + 28 * tension, 700 + 280 * tension
    parts: list[Part] = []
    when = 0.0
    while when < seconds:
        pull = math.sin(math.pi * (when / seconds) ** 0.6)
        parts.append((when, 0.25 + 0.6 * pull, knock(pitch * (0.8 + 0.3 * pull), 0.0025)))
        when += 1 / (speed * (0.45 + 0.55 * pull))
    whine = tone(bend(seconds, 0.5 * pitch, 0.72 * pitch, 0.64 * pitch, 0.48 * pitch), (1, 0.3))
    parts += [
        (0, 0.05 * tension, fade(whine, 0.08, seconds / 2)),
        (0, 0.35, swish(rng, seconds, 1.4 * pitch, pitch, 0.25)),
    ]
    return mix(parts)


def fish_splash(size: int, rng: Random) -> Signal:
    """Size, from 1 to 3, makes it deeper and longer, with more water falling back."""
    seconds, depth = 0.05 + 0.3 * size, math.pow(0.66, size - 2)
    parts: list[Part] = [
        (0, 0.4 + 0.2 * size, ring(190 * depth, 0.02 * size, 0.008, glide=2.6)),
        (0.01, 1, swish(rng, 0.7 * seconds, 1500 * depth, 650 * depth, 0.07)),
        (0.04, 0.3, swish(rng, seconds, 2100, 1300, 0.15)),
        (0.08, 0.4, bubbles(rng, 3 * size * size + 2, seconds, 500 * depth, 1300 * depth)),
    ]
    parts += [
        (0.19 * slap, 0.6 / slap, swish(rng, 0.35, 1200 * depth, 600 * depth, 0.1))
        for slap in range(1, size)
    ]
    return mix(parts)


def snap(rng: Random) -> Signal:
    """A crack, the loose end whipping away, and a twang that sags as the line goes slack."""
    sag = bend(0.7, 520, 330, 270, 240, 225, 215)
    wobbling = [pitch * (1 + 0.035 * math.sin(i / 230)) for i, pitch in enumerate(sag)]
    string = tone(wobbling, (1, 0.7, 0.5, 0.3, 0.2, 0.1))
    twang = [x * math.exp(-4.5 * i / len(string)) for i, x in enumerate(string)]
    return mix(
        [
            (0, 1.3, knock(1900, 0.004)),
            (0, 1.6, swish(rng, 0.03, 2800, 2000, 0.08)),
            (0.015, 0.45, swish(rng, 0.16, 2600, 800, 0.2)),
            (0.02, 0.34, fade(twang, 0.004, 0.2)),
        ]
    )


def fanfare(_: Random) -> Signal:
    def horn(note: int, seconds: float) -> Signal:
        pitches = [hertz(note)] * frames(seconds)
        return fade(tone(pitches, (1, 0.55, 0.3, 0.14, 0.06)), 0.02, 0.7 * seconds)

    call = ((0, C5), (0.1, G4), (0.2, C5), (0.3, D5))
    parts: list[Part] = [(when, 0.6, horn(note, 0.11)) for when, note in call]
    parts += [(when, 0.5, marimba(note, 0.05)) for when, note in call]
    parts += [(0.43, gain, horn(n, 0.58)) for n, gain in ((C4, 0.2), (E5, 0.3), (G5, 0.45))]
    return echo(mix([*parts, (0.5, 0.35, chime(C6, 0.1))]))


def last_slot(_: Random) -> Signal:
    """Two heartbeats under a trembling semitone that is left hanging."""
    parts: list[Part] = [
        (0.055 * i, 0.15 + 0.035 * i, marimba(G4 + i % 2, 0.035)) for i in range(12)
    ]
    for when in (0, 0.42):
        parts += [(when, 0.8, knock(131, 0.035)), (when + 0.14, 0.6, knock(110, 0.04))]
    return mix(parts)


def medal(_: Random) -> Signal:
    notes = (E5, G5, C6, E5 + 12)
    return echo(mix((0.06 * i, 1 - 0.12 * i, chime(n, 0.18)) for i, n in enumerate(notes)))


def morning(_: Random) -> Signal:
    """A bird calls twice and trills, and another answers from further off."""

    def chirp(seconds: float, *pitches: float) -> Signal:
        return fade(tone(bend(seconds, *pitches)), 0.2 * seconds, 0.6 * seconds)

    parts: list[Part] = [(when, 1, chirp(0.14, 1900, 2800, 2400)) for when in (0, 0.22)]
    parts += [(0.48 + 0.07 * i, 0.9 - 0.1 * i, chirp(0.05, 2900 - 70 * i, 2200)) for i in range(5)]
    parts += [(1.0, 0.4, chirp(0.17, 2000, 2150, 2090)), (1.22, 0.35, chirp(0.22, 1800, 1760))]
    return echo(mix(parts))


def tackle(rng: Random) -> Signal:
    """The box's catch clicks, and the piece is lifted out."""
    parts: list[Part] = [
        (0, 0.7, knock(520, 0.012)),
        (0.05, 0.8, knock(330, 0.022)),
        (0.06, 0.25, swish(rng, 0.2, 800, 1900)),
        (0.32, 0.5, chime(C6, 0.12)),
    ]
    parts += [(0.14 + 0.09 * i, 0.8, marimba(note)) for i, note in enumerate((G4, D5, G5))]
    return echo(mix(parts))


def bonus(_: Random) -> Signal:
    return mix([(0, 0.6, knock(hertz(A5), 0.008)), (0.025, 1, chime(E5 + 12, 0.04))])


def mark(_: Random) -> Signal:
    """A quick climb to a ringing chord."""
    climb = (C5, D5, E5, G5, A5)
    parts: list[Part] = [(0.06 * i, 0.7, marimba(note, 0.07)) for i, note in enumerate(climb)]
    parts += [(0.34 + 0.015 * i, 0.5, chime(n, 0.24)) for i, n in enumerate((C5, G5, C6))]
    return echo(mix(parts))


def dusk(_: Random) -> Signal:
    """Slow chimes settle on the home note, and a cricket starts."""
    parts: list[Part] = [(0.3 * i, 0.8, chime(n, 0.26)) for i, n in enumerate((G5, E5, C5))]
    parts += [(0.6, 0.4, marimba(note, 0.28)) for note in (C4, G4)]
    parts += [
        (when + 0.045 * i, 0.16, ring(3100, 0.008, 0.004)) for when in (1.2, 1.6) for i in range(3)
    ]
    return echo(mix(parts))


# Each effect with its loudness in dB. The more often a sound is heard, the quieter it is.
EFFECTS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    "tick": (tick, -28),
    "click": (click, -24),
    "flip": (flip, -24),
    "deal": (deal, -24),
    "shuffle": (shuffle, -24),
    "row": (row, -24),
    "place": (place, -22),
    "token": (token, -22),
    "star": (star, -22),
    "nope": (nope, -21),
    "turn": (turn, -21),
    "hint": (hint, -21),
    "green": (green, -20),
    "red": (red, -19),
    "lost": (lost, -19),
    "lose": (lose, -18),
    "win": (win, -17),
    "medal": (medal, -21),
    "last-slot": (last_slot, -20),
    "snap": (snap, -18),
    "fanfare": (fanfare, -17),
    "morning": (morning, -23),
    "bonus": (bonus, -23),
    "dusk": (dusk, -22),
    "tackle": (tackle, -20),
    "mark": (mark, -18),
    **{f"reel-{n}": (partial(reel_in, n), -26.5 + 1.5 * n) for n in (1, 2, 3)},
    **{f"run-{n}": (partial(run_out, n), -26 + 1.5 * n) for n in (1, 2, 3)},
    **{f"splash-{n}": (partial(fish_splash, n), -24.5 + 2.5 * n) for n in (1, 2, 3)},
}


def master(signal: Signal, decibels: float) -> Signal:
    """Soften the highs, silence the ends and bring the loudest 100 ms to `decibels`."""
    signal = fade(highpass(lowpass(signal, 4200), 25), 0.001, 0.005)
    window = frames(0.1)
    energy = [0.0, *accumulate(x * x for x in signal + [0.0] * window)]
    loudest = math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)
    gain = min(math.pow(10, decibels / 20) / loudest, CEILING / max(map(abs, signal)))
    return [gain * x for x in signal]
