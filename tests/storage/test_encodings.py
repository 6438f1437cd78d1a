"""Sets in old code pages, and under any name."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.disk.decoding import decode_text
from game.storage.disk.errors import FileError
from game.storage.saves.records import read_record
from game.storage.sets.shelf import SetShelf, is_set, read_set
from tests.engine.helpers import house_text, seeded
from tests.positions import FAULTS


def saved_as(folder, name, encoding):
    path = folder / "set.toml"
    path.write_bytes(house_text("hooked").replace("House set", name).encode(encoding))
    return path


@pytest.mark.parametrize(
    "name", ["Étang", "Forêt", "Müller's Bäche", "La Cañada", "Søen", "Lagoa São João"]
)
def test_western_names_are_read_rightly(tmp_path, name):
    assert read_set(saved_as(tmp_path, name, "cp1252")).name == name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Łódź", "Jezioro Gopło", "Řeka", "Gdańsk", "Třeboň")),
        ("Озеро", "cp1251"),
        ("Λίμνη", "cp1253"),
        ("Balık Gölü", "cp1254"),
        ("釣り", "shift_jis"),
    ],
)
def test_other_code_pages_are_known_to_be_in_doubt(tmp_path, name, encoding):
    assert decode_text(saved_as(tmp_path, name, encoding).read_bytes()).is_windows_1252


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_record_is_the_same_in_any_form_of_unicode(tmp_path, encoding):
    record = json.loads((FAULTS / "lake-12345-hard.json").read_bytes())
    record["set"]["name"] = "Łódź 釣り"
    text = json.dumps(record, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    (path := tmp_path / "record").write_bytes(text.encode(encoding))
    assert read_record(path).match.rules.set.name == "Łódź 釣り" and not is_set(path)


@seeded(60)
@given(st.lists(st.text("é🐟釣Ж§¶×ł½ÅÄÖ—★«» a", min_size=1, max_size=50), min_size=1))
def test_utf_8_is_read_as_such_however_odd_its_names(names):
    text = house_text("hooked") + "".join(f"# {name}\n" for name in names)
    assert decode_text(text.encode()) == (text, False)


def test_a_record_in_a_code_page_is_refused_with_a_request_for_utf_8(tmp_path):
    (path := tmp_path / "record").write_bytes('{"name": "Bodø"}'.encode("cp1252"))
    with pytest.raises(FileError, match="UTF-8"):
        read_record(path)


def test_a_set_is_known_by_its_content(home):
    (home / "sets").mkdir(parents=True)
    shutil.copy(FAULTS / "pond.txt", home / "sets")
    (home / "sets" / "notes.txt").write_text("Buy worms.")
    shelf = SetShelf(home)
    assert shelf.choices("hooked")[-1].name == "Étang" and shelf.notices() == []
    shutil.copy(FAULTS / "lake-12345-hard.json", home / "lake.toml")
    assert is_set(FAULTS / "pond.txt") and not is_set(home / "lake.toml")
