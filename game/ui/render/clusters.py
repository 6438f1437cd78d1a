"""What a reader sees as one character, which may be many code points."""

import unicodedata

JOINER, NON_JOINER = "\u200d", "\u200c"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SPACING_MARKS = "\u0e33\u0eb3\uff9e\uff9f"
"""Marks that Unicode files as letters."""
_LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"
"""The viramas that tie two consonants into one sign."""
_HANGUL_FOLLOWERS = {
    "CHOSEONG": ("CHOSEONG", "JUNGSEONG", "SYLLABLE"),
    "JUNGSEONG": ("JUNGSEONG", "JONGSEONG"),
    "JONGSEONG": ("JONGSEONG",),
    "SYLLABLE": ("JONGSEONG",),
}
_LONGEST = 32
"""No character of a real script has more code points."""


def _hangul_part(char: str) -> str:
    script, _, rest = unicodedata.name(char, "").partition(" ")
    return rest.partition(" ")[0] if script == "HANGUL" else ""


def _continues(cluster: str, char: str) -> bool:
    kind, last = unicodedata.category(char), cluster[-1]
    if kind[0] == "M" or char in JOINER + NON_JOINER + _SPACING_MARKS or ord(char) in _SKIN_TONES:
        return True
    if ord(char) in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(last) in _FLAG_LETTERS
    if kind == "Lo" and cluster.rstrip(JOINER).endswith(tuple(_LINKERS)):
        return True
    if last == JOINER:
        return kind[0] == "S" or kind == "Cn"
    return _hangul_part(char) in _HANGUL_FOLLOWERS.get(_hangul_part(last), ())


def stops(text: str) -> list[int]:
    """Every place between two whole characters, with both ends."""
    found = [0]
    for place in range(1, len(text)):
        if not _continues(text[found[-1] : place], text[place]):
            found.append(place)
    return [*found, len(text)] if text else found


def opening(text: str, most: int) -> str:
    """The whole characters among the first `most` code points."""
    if most >= len(text) or text.isascii():
        return text[:most]
    start = max(0, most - _LONGEST)
    return text[: start + stops(text[start : most + 1])[-2]]
