"""A line as pieces that can each be handed to one font, from left to right."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from game.ui.render.direction import Stretch, stretches
from game.ui.render.fonts import BODY, NO_BREAK, font, font_for, font_for_script, has
from game.ui.render.graphemes import JOINER, NON_JOINER, stops
from game.ui.render.scripts import RIGHT_TO_LEFT, is_shaped, script_of

WORD_SPACE = 0.26
_UNKNOWN = "¤"
_MIRRORED = str.maketrans("()[]«»“”", ")(][»«”“")


class Run(NamedTuple):
    path: str
    text: str
    """As the font is given it. A font with a script turns its own letters round."""
    start: int
    script: str = ""
    backwards: bool = False


class _Glyph(NamedTuple):
    path: str
    char: str
    script: str = ""


def advance(run: Run, size: int) -> int:
    if run.text[0] == " ":
        return round(WORD_SPACE * size) * len(run.text)
    return _width(run.text, run.path, size, run.script)


@lru_cache(maxsize=4096)
def _width(word: str, path: str, size: int, script: str) -> int:
    return font(path, size, 0, script).size(word)[0]


def _fallback(char: str, script: str = "") -> _Glyph:
    path = font_for_script(char) if script else font_for(char)
    return _Glyph(path, char, script) if path else _Glyph(BODY, _UNKNOWN)


def _glyphs(text: str, preferred: str) -> Iterator[_Glyph]:
    """One for each code point. The rest of a line keeps its font beside a shaped name."""
    letters: dict[str, str] = {}
    for char in dict.fromkeys(text):
        if char not in (JOINER, NON_JOINER):
            letters[script_of(char)] = letters.get(script_of(char), "") + char
    suits = all(has(preferred, char) for char in letters.pop("", ""))
    paths = {script: font_for_script(chars) for script, chars in letters.items()}
    for start, end in pairwise(stops(text)):
        glyph = _Glyph(BODY, _UNKNOWN)
        for char in text[start:end]:
            script = script_of(char) or glyph.script
            if char in (JOINER, NON_JOINER):
                glyph = glyph._replace(char=char)
            elif (path := paths.get(script)) and has(path, char):
                glyph = _Glyph(path, char, script)
            elif suits and not script:
                glyph = _Glyph(preferred, char)
            else:
                glyph = _fallback(char, script)
            yield glyph


def _runs_in(stretch: Stretch, glyphs: list[_Glyph]) -> list[Run]:
    found, start = [], stretch.start
    for (path, script, _), group in groupby(
        glyphs[start : stretch.end], lambda glyph: (glyph.path, glyph.script, glyph.char == " ")
    ):
        text = "".join(glyph.char for glyph in group)
        if stretch.backwards and not script:
            text = text[::-1].translate(_MIRRORED)
        elif script in RIGHT_TO_LEFT and not stretch.backwards:
            script = ""  # Arabic digits run from the left.
        found.append(Run(path, text, start, script, stretch.backwards))
        start += len(text)
    return found[::-1] if stretch.backwards else found


def _words(text: str, path: str) -> Iterator[Run]:
    start = 0
    for word in text.split(" "):
        if start:
            yield Run(path, " ", start - 1)
        if word:
            yield Run(path, word, start)
        start += len(word) + 1


@lru_cache(maxsize=2048)
def runs(text: str, preferred: str) -> tuple[Run, ...]:
    """The pieces of showable text. A sign stands in for a character that no font has."""
    spaced = text.replace(NO_BREAK, " ")
    if spaced.isascii() or all(has(preferred, char) for char in spaced):
        return tuple(_words(spaced, preferred))
    glyphs = list(_glyphs(spaced, preferred))
    parts = stretches(text) if is_shaped(text) else (Stretch(0, len(text)),)
    return tuple(run for stretch in parts for run in _runs_in(stretch, glyphs))
