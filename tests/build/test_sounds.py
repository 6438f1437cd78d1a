"""The committed sounds are audible, never clip and never click, and fit their purposes."""

import math
import wave
from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pygame
import pytest

from sounds import effects, score

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 22_050
NAMES = sorted(path.stem for path in SOUNDS.glob("*.wav"))
LOOPS = ["ambience", *(f"ambience-{water}" for water in ("pond", "stream", "reef", "ice"))]


@cache
def decode(name: str) -> array:
    """With the decoder that the game uses."""
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        return array("h", pygame.mixer.Sound(SOUNDS / f"{name}.ogg").get_raw())
    finally:
        pygame.mixer.quit()


def decibels(samples) -> float:
    return 10 * math.log10(sum(x * x for x in samples) / len(samples))


def brightness(samples: list[float]) -> float:
    """It rises with pitch, whatever the loudness."""
    return decibels([b - a for a, b in pairwise(samples)]) - decibels(samples)


def rises(values) -> bool:
    return all(a < b for a, b in pairwise(values))


def read(name: str) -> list[float]:
    if name not in NAMES:
        return [x / 32768 for x in decode(name)]
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return [x / 32768 for x in array("h", file.readframes(file.getnframes()))]


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_and_leaves_headroom(name: str) -> None:
    assert 0.1 < max(map(abs, read(name))) < 0.71


@pytest.mark.parametrize("name", [name for name in NAMES if name != "ambience"])
def test_an_effect_starts_and_ends_in_silence(name: str) -> None:
    samples = read(name)
    assert max(map(abs, samples[:3] + samples[-20:])) < 0.002


def test_the_tick_is_short_enough_for_a_fast_spinner() -> None:
    assert len(read("tick")) < 0.03 * RATE


@pytest.mark.parametrize("name", LOOPS)
def test_the_ambience_loops_without_a_click_or_a_gap(name: str) -> None:
    samples = read(name)
    before, after = samples[-RATE // 10 :], samples[: RATE // 10]
    largest_step = max(abs(b - a) for side in (before, after) for a, b in pairwise(side))
    assert abs(after[0] - before[-1]) <= largest_step
    levels = [sum(map(abs, side)) / len(side) for side in (before, after)]
    assert min(levels) > max(0.003, max(levels) / 2)


@pytest.mark.parametrize("name", LOOPS)
def test_every_water_is_soft(name: str) -> None:
    samples = read(name)
    assert -37 < decibels(samples) < -33
    assert max(map(abs, samples)) < 0.25


@pytest.mark.parametrize("kind", ["reel", "run"])
def test_more_tension_is_higher_and_louder(kind: str) -> None:
    steps = [read(f"{kind}-{tension}") for tension in (1, 2, 3)]
    assert rises(map(brightness, steps)) and rises(map(decibels, steps))


def test_a_bigger_fish_makes_a_longer_and_deeper_splash() -> None:
    steps = [read(f"splash-{size}") for size in (1, 2, 3)]
    assert rises(map(len, steps)) and rises(map(brightness, reversed(steps)))


@pytest.mark.parametrize("name", effects.EFFECTS)
def test_an_effect_is_what_its_recipe_makes(name: str) -> None:
    effect, level = effects.EFFECTS[name]
    made = effects.master(effect(Random(name)), level)
    assert max(abs(a - b) for a, b in zip(made, read(name), strict=True)) < 0.0001


def test_the_music_is_long_and_unbroken_and_comes_round_in_silence() -> None:
    samples = decode("music")
    assert len(samples) > 180 * RATE
    assert max(map(abs, samples)) < 0.5 * 32768
    assert max(map(abs, samples[:200] + samples[-200:])) < 30
    starts = range(0, len(samples) - 8 * RATE, 2 * RATE)
    levels = [decibels(samples[start : start + 2 * RATE : 7]) for start in starts]
    assert max(levels) - min(levels) < 16


def test_a_bar_of_the_wrong_length_is_refused() -> None:
    assert score.read_bar("C -:2 A4:3 C5:1").tune == [(0, 2, 3), (3, 5, 1)]
    with pytest.raises(ValueError, match="has 5 quavers"):
        score.read_bar("C A4:3 C5:2")


def test_compressed_sounds_are_vorbis_since_the_windows_build_has_no_opus() -> None:
    assert {path.read_bytes()[28:35] for path in SOUNDS.glob("*.ogg")} == {b"\x01vorbis"}
