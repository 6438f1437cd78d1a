"""Sets in old code pages, and under any name."""

import shutil

import pytest

from game.storage.disk.errors import FileError
from game.storage.sets.shelf import SetShelf, is_set, read_set
from tests.engine.helpers import house_text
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
def test_other_code_pages_are_refused_with_a_request_for_utf_8(tmp_path, name, encoding):
    with pytest.raises(FileError, match=r"line 3: .*UTF-8"):
        read_set(saved_as(tmp_path, name, encoding))


def test_the_polish_set_is_not_garbled():
    with pytest.raises(FileError, match="UTF-8"):
        read_set(FAULTS / "windows-1250.toml")


def test_a_set_is_known_by_its_content(home):
    (home / "sets").mkdir(parents=True)
    shutil.copy(FAULTS / "pond.txt", home / "sets")
    (home / "sets" / "notes.txt").write_text("Buy worms.")
    shelf = SetShelf(home)
    assert shelf.choices("hooked")[-1].name == "Étang" and shelf.notices() == []
    shutil.copy(FAULTS / "lake-12345-hard.json", home / "lake.toml")
    assert is_set(FAULTS / "pond.txt") and not is_set(home / "lake.toml")
