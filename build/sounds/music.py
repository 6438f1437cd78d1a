"""Plays the score on a music box, a harp and a flute, over soft chords."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from sounds.score import FORM, QUAVERS, Bar, Passage, read_bar
from sounds.synth import (
    RATE,
    Part,
    Signal,
    at_level,
    fade,
    frames,
    hertz,
    highpass,
    lowpass,
    mix,
    ring,
    tone,
)

QUAVER_SECONDS = 0.36
DECIBELS = -25


@cache
def box(note: int, quavers: int) -> Signal:
    """A steel tooth, whose bright overtone dies at once."""
    decay = 0.42 + 0.07 * quavers
    modes = ((1, 0.85, 1), (1.002, 0.15, 1), (2, 0.14, 0.5), (4, 0.06, 0.2), (6.27, 0.025, 0.06))
    return mix((0, gain, ring(hertz(note) * n, decay * life, 0.004)) for n, gain, life in modes)


@cache
def harp(note: int, quavers: int) -> Signal:
    decay = 0.42 + 0.07 * quavers
    gains = enumerate((1, 0.45, 0.22, 0.1, 0.05), 1)
    return mix((0, gain, ring(hertz(note) * n, decay / n**0.7, 0.006)) for n, gain in gains)


@cache
def flute(note: int, quavers: int) -> Signal:
    """Its vibrato grows as a note is held."""
    seconds = quavers * QUAVER_SECONDS + 0.1
    times = (i / RATE for i in range(frames(seconds)))
    pitches = (hertz(note) * (1 + 0.003 * min(t, 1) * math.sin(math.tau * 4.8 * t)) for t in times)
    return fade(tone(pitches, (0.42, 0.09, 0.04)), 0.11, 0.45 * seconds)


@cache
def pad(note: int) -> Signal:
    """A bar's length of two voices a little apart, which melts into the next bar."""
    count = frames(QUAVERS * QUAVER_SECONDS + 0.7)
    voices = ((0.999, 1.0), (1.002, 0.45))
    both = mix((0, gain, tone([hertz(note) * n] * count, (1, 0.25, 0.08))) for n, gain in voices)
    return fade(both, 0.7, 0.9)


INSTRUMENTS = {"box": box, "harp": harp, "flute": flute}


def under(bar: Bar) -> int:
    """The highest note of the chord that is a third or more below the whole tune."""
    lowest = min((note.pitch for note in bar.tune), default=bar.chord[-1] + 3)
    choices = [*bar.chord, *(pitch + 12 for pitch in bar.chord)]
    return max(pitch for pitch in choices if pitch <= lowest - 3)


def play_bar(bar: Bar, passage: Passage) -> Iterator[Part]:
    """Its parts, which start at a count of quavers rather than of seconds."""
    yield 0, 0.4, harp(bar.bass, QUAVERS)
    for pitch in bar.chord[:3]:
        yield 0, 0.04, pad(pitch)
    for quaver, string in enumerate(passage.harp):
        if string != ".":
            yield quaver + 0.04, 0.2 if quaver % 2 else 0.25, harp(bar.chord[int(string) - 1], 2)
    for note in bar.tune:
        stress = 1 if note.start == 0 else 0.78 if note.start % 2 else 0.88
        yield note.start, stress, INSTRUMENTS[passage.lead](note.pitch, note.quavers)
    if passage.second:
        yield 2, 0.3, INSTRUMENTS[passage.second](under(bar), 4)


def perform(rng: Random) -> Iterator[Part]:
    """Each passage swells to its middle and slows at its end, and no two notes are quite alike."""
    now = 0.1
    for passage in FORM:
        bars = [read_bar(text) for text in passage.bars.split("|")]
        for n, bar in enumerate(bars):
            progress = n / (len(bars) - 1)
            slowing = 0.25 * progress**2 if passage is FORM[-1] else 0.07 * progress**8
            quaver = QUAVER_SECONDS * (1 + slowing)
            strength = passage.strength * (0.88 + 0.12 * math.sin(math.pi * progress))
            for start, gain, signal in play_bar(bar, passage):
                when = now + start * quaver + rng.uniform(0, 0.012)
                yield when, gain * strength * rng.uniform(0.92, 1), signal
            now += QUAVERS * quaver


def repeats(signal: Signal, delay: int, feedback: float) -> Signal:
    """Echoes without end, `delay` frames apart and each `feedback` times the last."""
    out = [0.0] * delay
    for start in range(0, len(signal) - delay, delay):
        block = zip(signal[start : start + delay], out[start:], strict=True)
        out += [feedback * (x + y) for x, y in block]
    return out[: len(signal)]


def in_a_room(signal: Signal) -> Signal:
    dry = signal + [0.0] * frames(2)
    dull = highpass(lowpass(dry, 2400), 120)
    walls = (911, 1123, 1361, 1579, 1847, 2111)
    wet = mix((0, 1, repeats(dull, delay, 0.001 ** (delay / frames(1.8)))) for delay in walls)
    return mix([(0, 1, dry), (0, 0.09, wet)])


def music(rng: Random) -> Signal:
    """It dies away at its end, so it can begin again without a seam."""
    return at_level(fade(in_a_room(mix(perform(rng))), 0.05, 2), DECIBELS)
