"""Synthesise the game's effects, ambience and music into assets/sounds.

Each sound draws its noise from a generator seeded with its own name, so a run repeats the last
one and changing one sound leaves the others alone.
"""

from pathlib import Path
from random import Random

from sounds.effects import EFFECTS, master
from sounds.files import write_ogg, write_wav
from sounds.music import music
from sounds.waters import WATERS, lake

TARGET = Path(__file__).resolve().parent.parent / "assets" / "sounds"


def main() -> None:
    TARGET.mkdir(parents=True, exist_ok=True)
    for name, (effect, decibels) in EFFECTS.items():
        write_wav(TARGET / f"{name}.wav", master(effect(Random(name)), decibels))
    write_wav(TARGET / "ambience.wav", lake(Random("ambience")))
    for name, make in {**WATERS, "music": music}.items():
        write_ogg(TARGET / f"{name}.ogg", make(Random(name)))


if __name__ == "__main__":
    main()
