"""Keeps the translations in step with the source: `python build/catalogues.py`.

It rewrites the template, merges it into each language's .po file, compiles those, and lists their
faults. Give it a code, such as `it`, to begin another language.
"""

import io
import string
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import get_args

from babel.messages import Catalog, Message, extract, mofile, pofile

from game.engine.hooked.sets import HookedSet
from game.engine.lessons.sets import LessonsSet
from game.engine.words import label, set_name
from game.i18n import ANY_NAME, NameKind, forms_in
from game.storage.languages import FOLDER
from game.storage.sets.shelf import bundled_sets, pictured_species

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = FOLDER / "messages.pot"
_BEGUN = datetime(2026, 12, 25, tzinfo=UTC)
"""A fixed date keeps a run that changes nothing from changing the files."""


def _names() -> Iterator[tuple[NameKind, str]]:
    yield from (("fish", label("", id)) for id in sorted(pictured_species()))
    for choice in (*bundled_sets("hooked"), *bundled_sets("lessons")):
        yield "set", set_name(choice.name)
        match choice.set:
            case HookedSet(fish=school):
                yield from (("fish", fish.name) for fish in school)
            case LessonsSet(lake=lake, lessons=lessons):
                yield from (("lesson", lesson.name) for lesson in lessons)
                yield from (("lake card", label("", card.id)) for card in lake)
    yield from (("fish", ANY_NAME), ("lesson", ANY_NAME))


def _empty(code: str | None = None) -> Catalog:
    return Catalog(
        code,
        header_comment="# The words of Tackle Box. See docs/languages.md.",
        project="Tackle Box",
        version="",
        msgid_bugs_address=" ",
        creation_date=_BEGUN,
        revision_date=_BEGUN,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


@cache
def template() -> Catalog:
    """Every message of the source, and every name in our sets."""
    found = _empty()
    for kind, name in _names():
        found.add(name, context=kind, locations=[("assets/sets", 0)])
    for file, _line, id, _comments, context in extract.extract_from_dir(ROOT / "game"):
        message = id[:2] if isinstance(id, tuple) else id
        found.add(message, context=context, locations=[(f"game/{Path(file).as_posix()}", 0)])
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def _texts(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [words or ""] if isinstance(words, str | None) else list(words)


def _fields(text: str, forms: set[str]) -> set[tuple[str, str]]:
    """Each field's name and format. The choice of a name's form is no format."""
    return {
        (f"{name}!{conversion}" if conversion else name, "" if spec in forms else spec or "")
        for _literal, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


def _mismatch(source: Message, texts: list[str], forms: set[str]) -> str | None:
    english = [_fields(text, set()) for text in _texts(source.id)]
    allowed = set().union(*english, {("count", "")} if source.pluralizable else ())
    for number, text in enumerate(texts):
        try:
            found = _fields(text, forms)
        except ValueError as error:
            return str(error)
        # The first form is for one, which a language may say without the number.
        wanted = english[-1] if number else {one for one in english[0] if one[0] != "count"}
        wanted = wanted if source.pluralizable else english[0]
        if wrong := (found - allowed) | (wanted - found):
            names = (f"{{{name}:{spec}}}" if spec else f"{{{name}}}" for name, spec in wrong)
            return f"{', '.join(sorted(names))} is missing or unknown"
    return None


def _forms(catalogue: Catalog) -> dict[str | None, set[str]]:
    """For each kind of name, the forms that any of them has."""
    forms: dict[str | None, set[str]] = {kind: set() for kind in get_args(NameKind)}
    for entry in catalogue:
        if entry.context in forms:
            forms[entry.context] |= forms_in(str(entry.string))[1].keys()
    return forms


def faults(catalogue: Catalog) -> Iterator[str]:
    forms = _forms(catalogue)
    every_form = set().union(*forms.values())
    for source in template():
        if not source.id:
            continue
        id, entry = _texts(source.id)[0], catalogue.get(source.id, source.context)
        texts = _texts(entry.string) if entry and not entry.fuzzy else [""]
        if not all(texts) or len(texts) != (catalogue.num_plurals if source.pluralizable else 1):
            yield f"{id!r} is not translated"
        elif problem := _mismatch(source, texts, every_form):
            yield f"{id!r}: {problem}"
        elif lacking := forms.get(source.context, set()) - forms_in(texts[0])[1].keys():
            yield f"{id!r} lacks the forms {', '.join(sorted(lacking))}"
        elif source.context and texts[0].count(",") != id.count(",") > 5:
            yield f"{id!r} needs as many items as the English has"


def _write(path: Path, catalogue: Catalog) -> None:
    for entry in catalogue:
        # With these, msgfmt would refuse a per cent sign or the form of a name.
        entry.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(codes: list[str]) -> int:
    FOLDER.mkdir(exist_ok=True)
    _write(TEMPLATE, template())
    status = 0
    for code in codes or sorted(path.stem for path in FOLDER.glob("*.po")):
        path = FOLDER / f"{code}.po"
        catalogue = read(path) if path.exists() else _empty(code)
        catalogue.update(template(), no_fuzzy_matching=True)
        _write(path, catalogue)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        for fault in faults(catalogue):
            print(f"{path.name}: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
