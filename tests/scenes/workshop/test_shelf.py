"""Managing sets through the workshop's screens."""

import pytest

from game.storage.sets.shelf import house_set, read_set
from tests.positions import SMALLEST_HOOKED

pytestmark = pytest.mark.usefixtures("unpainted")

MORE = "more own-hooked.toml"


def test_a_saved_copy_is_what_the_next_game_uses(ui):
    ui.click("play hooked", "workshop", "edit ", "tab box", "slots 3", "save")
    ui.click("close", "done", "start")
    assert ui.top.match.rules.set.box == 3
    assert house_set("hooked").box == 10


def test_a_change_made_outside_is_asked_about(ui):
    path = ui.edit(house_set("hooked"))
    ui.click("tab box", "slots 3")
    path.write_bytes(outside := path.read_bytes().replace(b"bait = 5", b"bait = 9"))
    ui.click("save")
    assert "has been changed since" in ui.words()
    ui.key("escape")
    assert path.read_bytes() == outside
    ui.click("save", "keep both")
    assert path.read_bytes() == outside
    assert read_set(path.with_name("my-hooked-set.toml")).box == 3


def test_rename_copy_export_delete_and_bring_back(ui):
    path = ui.edit(SMALLEST_HOOKED)
    ui.click("close", MORE)
    ui.fill("name", "../{x}")
    ui.click("rename", MORE, "copy", MORE, "export", "done")
    assert read_set(path).name == "../{x}"
    assert read_set(path.with_name("my-hooked-set.toml")).name == "../{x} (copy)"
    content = path.read_bytes()
    assert (ui.ctx.home / "exports" / "hooked-set.toml").read_bytes() == content
    ui.click(MORE, "delete")
    assert not path.exists()
    assert MORE not in ui.ui.controls
    ui.click("deleted", "back own-hooked.toml")
    assert path.read_bytes() == content
    assert MORE in ui.ui.controls


def test_a_game_outlives_its_set(launch):
    ui = launch()
    ui.edit(SMALLEST_HOOKED)
    ui.click("close", "set own-hooked.toml", "start")
    ui.take(ui.top.match.legal()[0])
    ui.click("menu", "title", "play hooked", "workshop", MORE, "delete")
    ui = launch()
    ui.click("continue hooked")
    assert ui.top.match.rules.set == SMALLEST_HOOKED


def test_our_sets_cannot_be_renamed_or_deleted(ui):
    ui.click("play lessons", "workshop", "more /river")
    assert {"copy", "export", "print"} <= set(ui.ui.controls)
    assert not {"rename", "delete"} & set(ui.ui.controls)
