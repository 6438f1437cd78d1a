"""Tutorials and whole games are played with keys alone, from nothing but what is spoken."""

import re

import pytest


class Ear:
    """All that a player who cannot see has: the keyboard and the voice."""

    def __init__(self, ui, voice):
        self._ui, self._voice = ui, voice
        self.last = ""

    def press(self, key):
        before = len(self._voice.heard)
        self._ui.key(key)
        self._ui.rest()
        self.last = "\n".join(self._voice.heard[before:])
        assert self.last, f"nothing was said after {key}"
        return self.last

    def choose(self, pattern):
        """Tab to the control whose words match, and use it."""
        tried = [self.last.rpartition("\n")[2]]
        while not re.match(pattern, tried[-1]):
            tried.append(self.press("tab"))
            assert len(tried) < 60, f"{pattern} was not among {tried}"
        return self.press("return")

    def hand(self):
        return re.findall(r"\d: ([\w -]+)\.", self.press("f8"))


@pytest.fixture
def ear(unpainted, launch, voice):
    ear = Ear(launch(), voice)
    assert "Tackle Box" in ear.press("f2")
    return ear


@pytest.mark.parametrize(
    ("game", "last_words"), [("Hooked", "ready to play"), ("Fishing Lessons", "Easy checks")]
)
def test_a_tutorial(ear, game, last_words):
    said = ear.choose(rf"Learn, button\. {game}")
    for _beat in range(40):
        if last_words in said:
            break
        focus = said.rpartition("\n")[2]
        assert re.search(r", (button|game piece)\.", focus) and "Follow the tutorial" not in focus
        if "in your hand" in focus and "picked up" not in focus:
            assert focus.partition(",")[0] in said.removesuffix(focus)
        said = ear.press("return")
    assert last_words in said
    assert "Start" in ear.choose("Play, button")


def test_a_game_of_hooked(ear):
    ear.choose(r"Play, button\. Hooked")
    said, landed = ear.choose("Start"), 0
    for _move in range(2000):
        if re.search("wins|share the win", said):
            break
        if "draw a tile." in said:
            said = ear.choose("Draw a tile")
        elif fish := re.search(r"spin for the ([\w ]+)!", said):
            assert landed or f"The {fish[1]} is at slot" in ear.press("f5")
            said = ear.choose("Spin, button")
        elif "Keep it" in said:
            said, landed = ear.choose("Keep, button"), landed + 1
        else:
            said = ear.choose("Accept")
    assert landed >= 10 and "The box is full." in said and "Rematch, button" in said


def play_lessons(ear, said, ending):
    """Returns how many lessons were placed."""
    placed = 0
    for _move in range(300):
        if re.search(ending, said):
            return placed
        if "lesson from your hand" in said:
            assert "Card 7:" in ear.press("f5") and "wanted" in ear.press("f6")
            lesson = ear.hand()[-1]
            assert lesson in ear.choose(f"{lesson}, game piece")
            said, placed = ear.choose("Start the row|Insert after"), placed + 1
            assert lesson in said
        else:
            assert "pick a boat" in said
            said = ear.choose(r"Row \d|Stay")
    raise AssertionError(f"the game did not end: {said}")


def test_a_game_of_fishing_lessons(ear):
    ear.choose(r"Play, button\. Fishing Lessons")
    assert 1 <= play_lessons(ear, ear.choose("Start"), "New lake, button") <= 6


def test_a_derby(ear):
    ear.choose("Derby")
    said = ear.choose("Start")
    assert re.search(r"Round 1 of 6.*0 points.*0 points.*Next goal", ear.press("f9"))
    assert play_lessons(ear, said, "Rematch, button") in (6, 12)
