"""The languages that come with the program: one compiled catalogue for each."""

import gettext
import re
from collections.abc import Iterable
from functools import cache

from game.i18n import Catalogue, pgettext, using
from game.paths import ASSETS

ENGLISH = "en"
FOLDER = ASSETS / "locale"


@cache
def codes() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo")))


def first_known(wishes: Iterable[str]) -> str | None:
    """The first that we have of some languages, each given as `pl`, `pl-PL` or `pl_PL.UTF-8`."""
    plain = (re.split("[-_.@]", wish.strip().lower())[0] for wish in wishes)
    return next((code for code in plain if code == ENGLISH or code in codes()), None)


def catalogue(code: str) -> Catalogue | None:
    """`code` is one of `codes()`."""
    if code == ENGLISH:
        return None
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


@cache
def own_name(code: str) -> str:
    with using(catalogue(code)):
        return pgettext("this language, as it calls itself", "English")
