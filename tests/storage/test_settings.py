"""Settings are remembered, and one bad value or file costs as little as it can."""

import json

import pytest

from game.storage.info import Seat
from game.storage.settings import Settings, SettingsStore


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def change(home, **values):
    store = SettingsStore(home)
    for name, value in values.items():
        setattr(store.settings, name, value)
    store.save()
    return store


def test_the_aids_are_on_by_default(home):
    store = SettingsStore(home)
    lessons = store.games["lessons"]
    assert lessons.remembered_cards and lessons.flip_preview and store.games["hooked"].odds
    assert store.notices() == []


def test_changes_are_remembered_even_those_made_in_place(home):
    store = change(home, speed="instant", window_size=(1280, 800))
    store.games["hooked"].set = "é\udc80.toml"
    store.settings.tutorials_offered.append("hooked")
    store.games["hooked"].seats.append(Seat("Женя", "ivy", "expert"))
    store.save()
    assert SettingsStore(home).settings == store.settings != Settings()
    assert SettingsStore(home).games == store.games


@pytest.mark.parametrize(
    "bad",
    [
        {"speed": "warp"},
        {"effects_volume": 101},
        {"fullscreen": "yes"},
        {"window_size": [0, 600]},
        {"hooked_stacks": 9},
        {"hooked_seats": [{"name": "A", "portrait": "", "computer": "genius"}]},
    ],
)
def test_one_bad_setting_costs_only_itself(home, path, bad):
    path.write_text(json.dumps({"muted": True, "from_a_later_release": 1} | bad))
    store = change(home, text_size=125)
    assert store.settings == Settings(muted=True, text_size=125)
    [notice] = store.notices()
    assert next(iter(bad)) in notice
    assert json.loads(path.read_text()).items() >= ({"from_a_later_release": 1} | bad).items()


@pytest.mark.parametrize(
    "content", [b"", b'{"muted": tr', bytes(range(256)), b"[]", b"[" * 9999], ids=len
)
def test_a_damaged_file_is_named_and_kept(home, path, content):
    path.write_bytes(content)
    [notice] = change(home, muted=True).notices()
    assert "settings.json" in notice
    assert [kept.read_bytes() for kept in home.glob("settings-unreadable-*")] == [content]
    assert SettingsStore(home).settings == Settings(muted=True)


def test_a_newer_file_is_never_overwritten(home, path):
    path.write_text(newer := '{"format": 2, "muted": {"music": true}}')
    notices = change(home, muted=True).notices()
    assert notices and all("newer version" in notice for notice in notices)
    assert path.read_text() == newer


def test_two_copies_keep_each_others_changes(home):
    first = change(home, speed="fast")
    change(home, speed="relaxed", muted=True)
    first.settings.text_size = 125
    first.save()
    assert SettingsStore(home).settings == Settings(speed="relaxed", muted=True, text_size=125)


def test_the_larger_text_of_earlier_releases_is_the_middle_size_until_another_is_chosen(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "large_text": true}')
    assert SettingsStore(tmp_path).settings.text_size == 125
    assert change(tmp_path, text_size=100).settings.text_size == 100
