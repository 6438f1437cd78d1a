"""Files past the limits, and mutated files, give our own errors and no others."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Match, TackleBoxError
from game.storage.anglers.roster import Roster
from game.storage.disk.errors import FileError
from game.storage.info import MAX_RECORD_BYTES
from game.storage.logbook.pace import Pace
from game.storage.logbook.pages import Logbook
from game.storage.saves.records import decode_record, read_record
from game.storage.saves.summarising import summarise_file
from game.storage.sets.shelf import MAX_SET_BYTES, read_set
from game.storage.settings import SettingsStore
from tests.engine.helpers import hooked, house_data, house_text, seeded

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = [path.read_bytes() for path in sorted(FIXTURES.glob("*-*.json"))]
GAMES = st.sampled_from(["hooked", "lessons"])


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("mutants")


@pytest.mark.parametrize(
    ("read", "good", "limit", "words"),
    [
        (read_set, house_text("hooked").encode(), MAX_SET_BYTES, "256 kB"),
        (read_record, RECORDS[0], MAX_RECORD_BYTES, "8 MB"),
    ],
    ids=["set", "record"],
)
def test_the_size_limits(tmp_path, read, good, limit, words):
    path = tmp_path / "big"
    path.write_bytes(good.ljust(limit))
    assert read(path)
    path.write_bytes(good.ljust(limit + 1))
    with pytest.raises(FileError, match=f"the limit is {words}"):
        read(path)


def test_too_many_steps_are_refused_before_one_is_played(monkeypatch):
    monkeypatch.delattr(Match, "apply")
    record = hooked().record() | {"steps": ["draw 1"] * 200_001}
    with pytest.raises(FileError, match="the limit is 200,000"):
        decode_record(Path("long.json"), json.dumps(record).encode())


DEEP = {
    "json lists": (read_record, "[" * 100_000),
    "json objects": (read_record, '{"a":' * 40 + "1" + "}" * 40),
    "toml lists": (read_set, "a = " + "[" * 100_000),
    "toml tables": (read_set, "a = " + "{a = " * 40 + "1" + "}" * 40),
    "dotted key": (read_set, "a." * 100_000 + "a = 1"),
    "dotted heading": (read_set, "[" + '"a".' * 50_000 + "a]"),
}


@pytest.mark.parametrize("kind", DEEP)
def test_deep_nesting_is_refused(tmp_path, kind):
    read, text = DEEP[kind]
    (path := tmp_path / "deep").write_text(text)
    with pytest.raises(FileError, match="nested too deeply"):
        read(path)


VALUES = st.recursive(
    st.booleans()
    | st.integers(-2, 14)
    | st.sampled_from([2**63, -(10**40), 1.5, "", "hooked", "lessons", "puzzle", "spin", "trout"])
    | st.sampled_from(["0001-01-01T00:00:00Z", "2030-01-01T00:00:00", "`", " - at `$.x`", "\ud800"])
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def with_a_value_changed(draw, data, values=VALUES):
    """The data with one value, at any depth, replaced, removed or given another key."""
    copy = data.copy()
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    if data[key] and isinstance(data[key], dict | list) and draw(st.integers(0, 4)):
        copy[key] = draw(with_a_value_changed(data[key], values))
    elif draw(st.integers(0, 3)):
        copy[key] = draw(values)
    else:
        value = copy.pop(key)
        if isinstance(copy, dict) and draw(st.booleans()):
            copy[draw(values.filter(lambda name: isinstance(name, str)))] = value
    return copy


@st.composite
def with_bytes_changed(draw, content):
    place = draw(st.integers(0, len(content)))
    pieces = st.binary(max_size=4) | st.sampled_from([bytes([c]) for c in b"\"'[]{},=.\\#\n-9"])
    return (
        content[:place] + draw(pieces) + content[place + draw(st.sampled_from([0, 1, 9, 9999])) :]
    )


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value)


def as_set_file(data):
    return "\n".join(f"{as_toml(key)} = {as_toml(value)}" for key, value in data.items()).encode()


def mutants(content):
    changed = with_a_value_changed(json.loads(content), VALUES | st.none())
    return changed.map(lambda data: json.dumps(data).encode()) | with_bytes_changed(content)


def opens_or_is_refused_clearly(read, path):
    try:
        return read(path)
    except TackleBoxError as error:
        assert str(error).startswith(f"{path}: ") and str(error).isprintable()
        assert len(error.cause) < 400
    return None


@seeded(400)
@given(content=st.one_of(*map(mutants, RECORDS)))
def test_mutated_records(content):
    id = content.partition(b'"id": "2' if b'"id": "2' in content else b'"id":"2')[2][:23]
    path = Path(f"2{id.decode()}.json" if id.replace(b"-", b"").isalnum() else "mutant.json")
    if game := opens_or_is_refused_clearly(lambda p: decode_record(p, content), path):
        assert decode_record(path, game.snapshot().encode()).match.states == game.match.states
    if row := opens_or_is_refused_clearly(lambda p: summarise_file(p, content), path):
        assert len(Logbook([row], Roster(), {row.game: ()}, Pace()).games) == bool(row.result)


@seeded(400)
@given(
    content=GAMES.map(house_data).flatmap(with_a_value_changed).map(as_set_file)
    | GAMES.map(house_text).map(str.encode).flatmap(with_bytes_changed)
)
def test_mutated_sets(scratch, content):
    (path := scratch / "mutant.toml").write_bytes(content)
    found = opens_or_is_refused_clearly(read_set, path)
    assert found is None or found.game in ("hooked", "lessons")


@seeded(100)
@given(content=mutants((FIXTURES / "settings.json").read_bytes()))
def test_mutated_settings(scratch, content):
    (scratch / "settings.json").write_bytes(content)
    store = SettingsStore(scratch)
    store.settings.effects_volume = 99
    store.save()
    newer = any("newer version" in notice for notice in store.notices())
    assert newer or SettingsStore(scratch).settings == store.settings
