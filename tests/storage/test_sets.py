"""Set files as people save them, and the folder that holds them."""

import re

import pytest
from msgspec.structs import replace

from game.engine import TackleBoxError
from game.storage.sets.shelf import SetShelf, house_set, read_set
from tests.engine.helpers import house_text

NAME = "Zoë’s café"
GAMES = ["hooked", "lessons"]


def named(game, name=NAME):
    return house_text(game).replace("House set", name)


def in_ids(change):
    ids = r'(?<!name = )"([a-z-]+)"'
    return lambda text: re.sub(ids, lambda found: f'"{change(found[1])}"', text).encode()


SAVED_AS = {
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "upper keys": lambda text: re.sub(r"\w+(?= = )", lambda key: key[0].upper(), text).encode(),
    "spaced keys": lambda text: re.sub(r"(\w+) = ", r'" \1 " = ', text).encode(),
    "upper ids": in_ids(str.upper),
    "spaced ids": in_ids(lambda id: f" {id}\xa0"),
    "full-width ids": in_ids(lambda id: "".join(chr(ord(c) + 0xFEE0) for c in id)),
    "no-break spaces": lambda text: text.replace(" = ", "\xa0=\xa0").encode(),
    "code fence": lambda text: f"```toml\n{text}```\n".encode(),
    "dots in a comment": lambda text: f"# {'.' * 80}\n{text}".encode(),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("how", SAVED_AS)
def test_a_set_is_the_same_however_it_was_saved(tmp_path, game, how):
    (path := tmp_path / "set.toml").write_bytes(SAVED_AS[how](named(game)))
    assert read_set(path) == replace(house_set(game), name=NAME)


@pytest.fixture
def shelf(home):
    shelf = SetShelf(home)
    shelf.folder.mkdir(parents=True)
    return shelf


def test_the_house_set_comes_first_even_without_a_folder(home):
    assert SetShelf(home).choices("hooked")[0] == ("", "House set", house_set("hooked"))


def test_sets_are_listed_by_game_with_distinct_names_and_edits_show(shelf):
    for name, game in (("a.toml", "hooked"), ("b.TOML.txt", "hooked"), ("c.toml", "lessons")):
        (shelf.folder / name).write_text(named(game, "Ours"), encoding="utf-8")
    assert [c.name for c in shelf.own("hooked")] == ["Ours", "Ours (b.TOML.txt)"]
    (shelf.folder / "c.toml").write_text(named("lessons", "Mine"), encoding="utf-8")
    assert [c[:2] for c in shelf.own("lessons")] == [("c.toml", "Mine")]


@pytest.mark.parametrize(
    "content", [b"", b"format = 1\ngame = ", bytes(range(256)), b"game = 3", b"format = 3"]
)
def test_a_damaged_set_is_named_once_and_kept(shelf, content):
    (shelf.folder / "bad.toml").write_bytes(content)
    (shelf.folder / "good.toml").write_text(named("hooked"), encoding="utf-8")
    assert len(shelf.own("hooked")) == 1 and not shelf.own("lessons")
    [notice] = shelf.notices()
    assert "bad.toml" in notice and (shelf.folder / "bad.toml").read_bytes() == content


def test_a_dropped_set_is_copied_in_once_and_overwrites_nothing(shelf, tmp_path):
    path, added = tmp_path / "Наш Set.toml", []
    for name in ("First", "Second", "First"):
        path.write_text(named("hooked", name), encoding="utf-8")
        added.append(shelf.add(path))
    assert added[0] == added[2]
    assert sorted(choice.name for choice in shelf.own("hooked")) == ["First", "Second"]


def test_a_bad_dropped_set_is_not_copied(shelf, tmp_path):
    (path := tmp_path / "bad.toml").write_text(house_text("hooked").replace("box = 10", "box = 0"))
    with pytest.raises(TackleBoxError, match=r"bad\.toml: box"):
        shelf.add(path)
    assert not any(shelf.folder.iterdir())
