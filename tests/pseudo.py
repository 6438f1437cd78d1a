"""A language for tests: every letter is accented, and every message is 40% longer.

It holds only the messages that Babel can extract, so whatever a translator would never be given
stays in plain letters and is found.
"""

import gettext
import io
import re
import string
from functools import cache

from babel.messages import Catalog

from catalogues import compiled, template

_ACCENTS = str.maketrans(
    string.ascii_letters, "áƀçđéƒğħíĵķłɱñöþǫřšţüʋŵχýžÁßÇĐÉƑĞĦÍĴĶŁΜÑÖÞǪŘŠŢÜƲŴΧÝŽ"
)


def accented(message):
    parts = re.split(r"({[^{}]*})", message)
    words = "".join(part if n % 2 else part.translate(_ACCENTS) for n, part in enumerate(parts))
    return words + "".join(" ·"[n % 5 > 0] for n in range(round(0.4 * len(message))))


@cache
def catalogue():
    messages = Catalog("en")
    for entry in filter(lambda entry: entry.id, template()):
        words = tuple(map(accented, entry.id)) if entry.pluralizable else accented(entry.id)
        messages.add(entry.id, words, context=entry.context)
    return gettext.GNUTranslations(io.BytesIO(compiled(messages)))


def untranslated(texts, names, folder):
    """The texts with a word in plain letters that is no part of a name or of the folder's path."""
    known = {word for name in names for word in re.findall("[a-z]+", name.lower())}

    def is_known(word, cut):
        return word in known or (cut and any(whole.startswith(word) for whole in known))

    return sorted(
        text
        for text in {text.replace(folder, "") for text in texts if text.strip(" ·") not in folder}
        if not all(is_known(*found) for found in re.findall("([a-z]+)(…?)", text.lower()))
    )
