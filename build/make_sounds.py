"""Synthesise the game's sounds into assets/sounds.

The palette is wood, paper and water, and the tunes share the key of C so that sounds which
overlap agree. Each sound draws its noise from a generator seeded with its own name, so a run
repeats the last one and changing one sound leaves the others alone.
"""

import math
import struct
import wave
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path
from random import Random

TARGET = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050
CEILING = 0.7
AMBIENCE_SECONDS = 20.0
AMBIENCE_DB = -34.0

# Semitones from A4.
G3, A3 = -14, -12
C4, D4, E4, G4, A4 = -9, -7, -5, -2, 0
C5, D5, E5, G5, A5, C6 = 3, 5, 7, 10, 12, 15

Signal = list[float]
# When a signal starts in seconds, its gain, and the signal.
Part = tuple[float, float, Signal]


# Building blocks


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(note: int) -> float:
    return 440 * math.pow(2, note / 12)


def ease(fraction: float) -> float:
    """Rise smoothly from 0 to 1 and stay there."""
    return 1.0 if fraction >= 1 else math.sin(fraction * math.pi / 2) ** 2


def fade(signal: Signal, attack: float, release: float) -> Signal:
    rise, fall, last = attack * RATE, release * RATE, len(signal) - 1
    return [x * ease(i / rise) * ease((last - i) / fall) for i, x in enumerate(signal)]


def mix(parts: Iterable[Part]) -> Signal:
    out: Signal = []
    for start, gain, signal in parts:
        offset = frames(start)
        out.extend([0.0] * (offset + len(signal) - len(out)))
        for i, x in enumerate(signal, offset):
            out[i] += gain * x
    return out


def lowpass(signal: Signal, cutoff: float) -> Signal:
    step = 1 - math.exp(-math.tau * cutoff / RATE)
    for _ in range(2):
        signal = list(accumulate(signal, lambda y, x: y + step * (x - y), initial=0.0))[1:]
    return signal


def highpass(signal: Signal, cutoff: float) -> Signal:
    return [x - low for x, low in zip(signal, lowpass(signal, cutoff), strict=True)]


def rms(signal: Signal) -> float:
    return math.sqrt(sum(x * x for x in signal) / len(signal))


def noise(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """A band of noise whose centre slides from `start` to `end` hertz."""
    count = frames(seconds)
    low = band = 0.0
    out = []
    for i in range(count):
        step = 2 * math.sin(math.pi * (start + (end - start) * i / count) / RATE)
        low += step * band
        band += step * (rng.uniform(-1, 1) - low - 0.8 * band)
        out.append(band)
    out = lowpass(out, 1.5 * max(start, end))
    gain = 0.3 / rms(out)
    return [gain * x for x in out]


def swish(rng: Random, seconds: float, start: float, end: float, crest: float = 0.4) -> Signal:
    """Noise that swells until `crest`, a fraction of its length, and then dies away."""
    return fade(noise(rng, seconds, start, end), seconds * crest, seconds * (1 - crest))


def ring(pitch: float, decay: float, attack: float, glide: float = 1.0) -> Signal:
    """A dying sine whose pitch ends at `glide` times its start."""
    count = frames(5 * decay)
    phases = accumulate(
        math.tau * pitch / RATE * (1 + (glide - 1) * i / count) for i in range(count)
    )
    signal = [math.sin(phase) * math.exp(-5 * i / count) for i, phase in enumerate(phases)]
    return fade(signal, attack, decay)


def knock(pitch: float, decay: float) -> Signal:
    """A small block of wood."""
    modes = ((1.0, 1.0), (1.58, 0.5), (2.41, 0.25))
    return mix((0, gain, ring(pitch * ratio, decay / ratio, 0.002)) for ratio, gain in modes)


def marimba(note: int, decay: float = 0.1) -> Signal:
    modes = ((1, 1.0), (2, 0.2), (4, 0.12))
    return mix((0, gain, ring(hertz(note) * n, decay / n, 0.006)) for n, gain in modes)


def chime(note: int, decay: float = 0.16) -> Signal:
    modes = ((1.0, 1.0), (1.004, 0.3), (2.0, 0.18), (3.01, 0.04))
    return mix((0, gain, ring(hertz(note) * n, decay / n, 0.008)) for n, gain in modes)


def bubbles(rng: Random, count: int, seconds: float, low: float, high: float) -> Signal:
    """Drops of water that fade out over `seconds`. A bubble's pitch rises as it surfaces."""
    parts = []
    for i in range(count):
        when = (i + rng.random()) / count
        drop = ring(rng.uniform(low, high), rng.uniform(0.008, 0.02), 0.003, glide=1.8)
        parts.append((when * seconds, rng.uniform(0.5, 1) * (1 - 0.8 * when), drop))
    return mix(parts)


def echo(signal: Signal) -> Signal:
    """Add faint reflections from the far shore."""
    dull = lowpass(signal, 1800)
    return mix([(0, 1, signal), (0.083, 0.16, dull), (0.149, 0.1, dull), (0.241, 0.06, dull)])


# The effects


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


def reel(rng: Random) -> Signal:
    """A ratchet over running line, as long as a fish takes to move one slot."""
    pawl = [(0.026 * i, 0.7 if i % 2 else 1.0, knock(820 + 22 * i, 0.005)) for i in range(8)]
    return mix([*pawl, (0, 0.3, swish(rng, 0.22, 700, 1200))])


def splash(rng: Random) -> Signal:
    return mix(
        [
            (0, 0.7, ring(190, 0.04, 0.008, glide=2.6)),
            (0.01, 1, swish(rng, 0.42, 1500, 700, 0.08)),
            (0.05, 0.3, swish(rng, 0.6, 2000, 1300, 0.15)),
            (0.1, 0.4, bubbles(rng, 14, 0.55, 500, 1300)),
        ]
    )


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


# Each effect with its loudness in dB. The more often a sound is heard, the quieter it is.
EFFECTS: tuple[tuple[Callable[[Random], Signal], float], ...] = (
    (tick, -28),
    (click, -24),
    (flip, -24),
    (deal, -24),
    (shuffle, -24),
    (reel, -24),
    (row, -24),
    (place, -22),
    (token, -22),
    (star, -22),
    (nope, -21),
    (turn, -21),
    (hint, -21),
    (green, -20),
    (red, -19),
    (splash, -19),
    (lost, -19),
    (lose, -18),
    (win, -17),
)


def master(signal: Signal, decibels: float) -> Signal:
    """Soften the highs, silence the ends and bring the loudest 100 ms to `decibels`."""
    signal = fade(highpass(lowpass(signal, 4200), 25), 0.001, 0.005)
    window = frames(0.1)
    energy = [0.0, *accumulate(x * x for x in signal + [0.0] * window)]
    loudest = math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)
    gain = min(math.pow(10, decibels / 20) / loudest, CEILING / max(map(abs, signal)))
    return [gain * x for x in signal]


# The lake


def birdsong(pitches: Iterable[float], pace: float, glide: float) -> Signal:
    notes = (ring(pitch, pace / 3, pace / 3, glide) for pitch in pitches)
    return echo(mix((pace * i, 1, note) for i, note in enumerate(notes)))


def ambience(rng: Random) -> Signal:
    """Overlapping gusts and waves. What runs past the end wraps round, so there is no seam."""
    parts: list[Part] = []
    for i in range(8):
        gust = swish(rng, 7.5, rng.uniform(250, 500), rng.uniform(250, 500), 0.5)
        parts.append((AMBIENCE_SECONDS * i / 8, rng.uniform(0.18, 0.3), gust))
    for i in range(9):
        when = AMBIENCE_SECONDS * (i + rng.uniform(0, 0.45)) / 9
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
    loop = [0.0] * frames(AMBIENCE_SECONDS)
    for i, x in enumerate(highpass(mix(parts), 40)):
        loop[i % len(loop)] += x
    gain = math.pow(10, AMBIENCE_DB / 20) / rms(loop)
    return [gain * x for x in loop]


def write(name: str, signal: Signal) -> None:
    with wave.open(str(TARGET / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * 32767) for x in signal)))


def main() -> None:
    TARGET.mkdir(parents=True, exist_ok=True)
    for effect, decibels in EFFECTS:
        write(effect.__name__, master(effect(Random(effect.__name__)), decibels))
    write("ambience", ambience(Random("ambience")))


if __name__ == "__main__":
    main()
