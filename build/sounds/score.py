"""The notes of the music: a slow waltz in C.

A bar is a chord and then its tune. `E5:3` is the E above the C in the middle of the treble staff,
held for three of the bar's six quavers, and `-` is a rest.
"""

from typing import NamedTuple

QUAVERS = 6
_STEPS = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "Bb": 1, "B": 2}

# The bass note and four above it. Neighbouring chords share what notes they can.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Em": "E3 G3 B3 E4 G4",
    "F": "F2 A3 C4 F4 A4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Gsus": "G2 G3 C4 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Bb": "Bb2 Bb3 D4 F4 Bb4",
}

OPENING = "C -:6 | Fmaj7 -:6 | C -:6 | Gsus -:6"
QUESTION = """
    C G4:2 E5:3 D5:1 | Em B4:4 G4:2 | Fmaj7 A4:2 C5:1 D5:1 E5:2 | C G5:4 E5:2 |
    Dm F5:2 A5:3 G5:1 | Am E5:3 D5:1 C5:2 | Fmaj7 A4:2 C5:2 E5:2 | G D5:6"""
ANSWER = """
    C G4:2 E5:3 D5:1 | Em B4:2 E5:2 G5:2 | F A5:3 G5:1 F5:1 A5:1 | C G5:4 E5:2 |
    Dm F5:3 E5:1 D5:2 | G B4:2 D5:3 B4:1 | C C5:6 | C -:6"""
QUESTION_ADORNED = """
    C G4:1 C5:1 E5:2 G5:1 E5:1 | Em B4:3 A4:1 G4:2 | Fmaj7 A4:1 C5:1 E5:1 D5:1 E5:1 A5:1 |
    C G5:3 A5:1 G5:1 E5:1 | Dm F5:1 A5:1 D6:2 C6:1 A5:1 | Am E5:2 A5:1 E5:1 C5:2 |
    Fmaj7 A4:1 C5:1 E5:2 A5:2 | G G5:2 D5:4"""
ANSWER_ADORNED = """
    C G4:1 C5:1 E5:2 G5:1 E5:1 | Em B4:1 E5:1 G5:2 B5:2 | F C6:3 A5:1 F5:1 A5:1 |
    C G5:2 C6:2 E5:2 | Dm F5:1 A5:1 F5:1 E5:1 D5:2 | G B4:1 D5:1 G5:3 D5:1 | C E5:2 C5:4 |
    Em -:4 B4:2"""
CLOUDS = """
    Am E5:1 A5:1 B5:1 C6:3 | Em B5:2 G5:2 E5:2 | F C5:1 F5:1 G5:1 A5:3 | C G5:2 E5:2 C5:2 |
    Dm A4:1 D5:1 E5:1 F5:3 | Am E5:2 C5:2 A4:2 | Dm D5:3 E5:1 F5:2 | Em E5:6"""
CLEARING = """
    Am E5:1 A5:1 B5:1 C6:3 | Em B5:3 A5:1 G5:2 | F C5:1 F5:1 G5:1 A5:3 | C G5:3 E5:1 G5:2 |
    Dm F5:2 A5:2 D6:2 | F C6:3 A5:1 F5:2 | Gsus G5:6 | G -:2 D5:2 B4:2"""
STILL_WATER = """
    Fmaj7 C5:4 E5:2 | Em B4:6 | Dm A4:4 D5:2 | C G4:6 |
    Fmaj7 A4:4 C5:2 | Em E5:4 B4:2 | Bb D5:6 | Gsus D5:4 -:2"""
RIPPLES = """
    Fmaj7 C5:2 E5:2 A5:2 | Em G5:4 E5:2 | Dm F5:4 D5:2 | Am E5:6 |
    Bb D5:4 F5:2 | F C5:4 A4:2 | Gsus C5:6 | G B4:4 -:2"""
CLOSE = """
    Fmaj7 A4:2 C5:1 D5:1 E5:2 | C G5:4 E5:2 | Bb F5:3 D5:3 | F C5:4 A4:2 |
    C G4:2 E5:3 D5:1 | Gsus D5:6 | C C5:6"""

# What the harp plays on each quaver: a note of the chord, counted from the lowest, or nothing.
SPARSE, WALTZ, ROCKING, FLOWING = "1..3..", "..2.3.", "1.323.", "123432"


class Passage(NamedTuple):
    bars: str
    lead: str
    harp: str
    strength: float
    second: str = ""
    """An instrument that holds a note of each chord below the tune."""


FORM = (
    Passage(OPENING, "box", ROCKING, 0.8),
    Passage(QUESTION, "box", WALTZ, 0.9),
    Passage(ANSWER, "box", ROCKING, 0.95),
    Passage(QUESTION_ADORNED, "harp", WALTZ, 0.95),
    Passage(ANSWER_ADORNED, "harp", ROCKING, 1, "flute"),
    Passage(CLOUDS, "box", FLOWING, 0.9),
    Passage(CLEARING, "box", FLOWING, 1.05, "flute"),
    Passage(STILL_WATER, "flute", SPARSE, 0.75),
    Passage(RIPPLES, "flute", ROCKING, 0.85, "box"),
    Passage(QUESTION, "box", FLOWING, 1, "flute"),
    Passage(ANSWER_ADORNED.replace("Em -:4 B4:2", "Am -:6"), "box", FLOWING, 1.05, "flute"),
    Passage(CLOSE, "box", SPARSE, 0.8),
)


class Note(NamedTuple):
    pitch: int
    start: int
    quavers: int


class Bar(NamedTuple):
    bass: int
    chord: list[int]
    tune: list[Note]


def pitch_of(name: str) -> int:
    """Semitones from A4."""
    return _STEPS[name[:-1]] + 12 * (int(name[-1]) - 4)


def read_bar(text: str) -> Bar:
    symbol, *words = text.split()
    bass, *chord = map(pitch_of, CHORDS[symbol].split())
    tune, start = [], 0
    for name, quavers in (word.split(":") for word in words):
        if name != "-":
            tune.append(Note(pitch_of(name), start, int(quavers)))
        start += int(quavers)
    if start != QUAVERS:
        raise ValueError(f"The bar {text.strip()!r} has {start} quavers.")
    return Bar(bass, chord, tune)
