"""Tells Western text in Windows-1252 from other text that was read as if it were.

Nothing in a file names its code page: the byte for ñ is also the Polish ń, and that for ø the Czech
ř. So a character is believed only where Western spelling puts it and its rivals' does not.
"""

import re

_VOWEL = "[aeiouyáéíóúäöü]"
_CONSONANT = "[b-df-hj-np-tv-xz]"
_LETTER = r"[^\W\d_]"
_BEYOND_ASCII = r"[^\0-\x7f]"

_BELIEVED = (
    # The same in the Central European and Turkish code pages, given a plain letter near by.
    "(?<=[a-z])[áäéíóôöúüß]{1,2}",
    "[áäéíóôöúüß]{1,2}(?=[a-z])",
    f"(?<={_VOWEL})[šž]|[šž](?={_VOWEL})|\\b[šž](?=[a-z])",
    # Words of one letter.
    r"\b[àåèéø]\b",
    # French and Dutch.
    r"(?<=[a-z])à\b|(?<=\bo)ù\b|œ(?=u|il)",
    r"(?<![aeo])è(?=(?:[bcdfglmnprstvz]|ch|[gq]u|[bcdgtv][lr]|gn)e(?:s|nt|ments?)?\b|s\b)",
    r"(?<!i)ê(?=ts?\b|t(?:re|e|é)|(?:ch|[lmnpv])[eé])",
    r"(?<![ij])â(?=t(?:e|é|re|iss|on)|(?:ch|[cglmnp])[eé]|ques)",
    r"(?<=[ao])î(?=[cnt])|\bî(?=l[eo])|(?<=\bhu)î(?=t)|(?:(?<=o)|(?<=br|fl))û(?=[lnt])",
    r"(?<=[aeiou])ë|(?<=[ao])ï(?=[cdfnqstv])",
    f"ç(?={_VOWEL}|ão|õe)|(?<={_VOWEL})ç",
    # Spanish, Portuguese and Italian.
    f"(?<={_VOWEL})ñ(?={_VOWEL})|(?<=[a-z]ñ)[áéíóú]|¿(?=[^?\\n]{{1,80}}\\?)|¡(?=[^!\\n]{{1,80}}!)",
    r"ã(?=[eo]s?\b)|õ(?=es?\b)|(?<=[lnu])ê(?=s\b)|(?<=\btr)ê(?=s\b)|[âê](?=nci[ao])",
    r"(?<=[lrti])ò\b|(?<=\bpi)ù\b|(?<=ff)è\b",
    # Danish, Norwegian and Swedish.
    f"(?<={_CONSONANT})å(?![bp])|\\bå(?=[a-z])",
    f"(?<!{_VOWEL})ø(?={_CONSONANT}|y)|(?<=[js])ø(?=\\b|e[nr])",
    f"(?<={_CONSONANT})æ(?={_CONSONANT})|\\bæ(?=[bglnr])",
    # Signs, where they cannot be a letter of a word.
    "[’´](?=[a-z])|£(?=[0-9])",
    f"(?<!{_LETTER})[‘“„«]|[’“”»…©®™°€§](?!{_LETTER})|(?<=[0-9])[°×]",
    f"(?<!{_LETTER})[–—•·×½¼¾](?!{_LETTER})|(?<=[a-z])—(?=[a-z])|\xa0(?!{_BEYOND_ASCII})",
)
_CAPITAL_INSIDE_A_WORD = "(?<=[a-zß-ÿ])[À-ÖØ-ÞŠŒŽŸ]"


def first_doubt(text: str) -> int | None:
    """The place of the first character that may have been typed as another."""
    rules = f"(?={_BEYOND_ASCII})(?:(?!{_CAPITAL_INSIDE_A_WORD})(?i:{'|'.join(_BELIEVED)})|(.))"
    return next((found.start() for found in re.finditer(rules, text) if found[1]), None)
