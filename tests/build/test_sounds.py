"""The committed sounds are audible, never clip and never click."""

import wave
from array import array
from itertools import pairwise
from pathlib import Path

import pytest

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 22_050
NAMES = sorted(path.stem for path in SOUNDS.glob("*.wav"))


def read(name: str) -> list[float]:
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


def test_the_ambience_loops_without_a_click_or_a_gap() -> None:
    samples = read("ambience")
    before, after = samples[-RATE // 10 :], samples[: RATE // 10]
    largest_step = max(abs(b - a) for side in (before, after) for a, b in pairwise(side))
    assert abs(after[0] - before[-1]) <= largest_step
    levels = [sum(map(abs, side)) / len(side) for side in (before, after)]
    assert min(levels) > max(0.003, max(levels) / 2)
