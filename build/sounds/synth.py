"""The building blocks: signals, filters and simple voices."""

import math
from collections.abc import Iterable
from itertools import accumulate
from random import Random

RATE = 22_050

# Semitones from A4.
G3, A3 = -14, -12
C4, D4, E4, G4, A4 = -9, -7, -5, -2, 0
C5, D5, E5, G5, A5, C6 = 3, 5, 7, 10, 12, 15

Signal = list[float]
# When a signal starts in seconds, its gain, and the signal.
Part = tuple[float, float, Signal]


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
        span = slice(offset, offset + len(signal))
        out[span] = [y + gain * x for y, x in zip(out[span], signal, strict=True)]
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


def at_level(signal: Signal, decibels: float) -> Signal:
    gain = math.pow(10, decibels / 20) / rms(signal)
    return [gain * x for x in signal]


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


def tone(pitches: Iterable[float], harmonics: Iterable[float] = (1,)) -> Signal:
    """A steady voice that follows a pitch for each frame, with a gain for each harmonic."""
    phases = list(accumulate(math.tau * pitch / RATE for pitch in pitches))
    return mix(
        (0, gain, [math.sin(n * phase) for phase in phases]) for n, gain in enumerate(harmonics, 1)
    )


def bend(seconds: float, *pitches: float) -> list[float]:
    """A pitch for each frame, which passes smoothly through evenly spaced ones."""
    count = frames(seconds)
    places = (divmod(i / count * (len(pitches) - 1), 1) for i in range(count))
    return [
        pitches[int(n)] + (pitches[int(n) + 1] - pitches[int(n)]) * ease(part) for n, part in places
    ]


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
