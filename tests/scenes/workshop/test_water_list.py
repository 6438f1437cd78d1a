"""Managing sets through the workshop's screens."""

import shutil

import pytest
from msgspec.structs import replace

from game.storage.sets import workshop
from game.storage.sets.shelf import house_set, read_set
from tests.engine.helpers import house_text
from tests.positions import FAULTS, SMALLEST_HOOKED

pytestmark = pytest.mark.usefixtures("unpainted")

MORE = "more own-hooked.toml"


def test_a_saved_copy_is_what_the_next_game_uses(ui):
    ui.click("workshop", "edit ", "tab box", "slots 3", "save")
    ui.click("close", "close", "play hooked", "start")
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
    assert (ui.ctx.home / "exports" / "x.toml").read_bytes() == content
    ui.click(MORE, "delete")
    assert not path.exists()
    assert MORE not in ui.ui.controls
    ui.click("deleted", "back own-hooked.toml")
    assert path.read_bytes() == content
    assert MORE in ui.ui.controls


def test_a_game_outlives_its_set(launch):
    ui = launch()
    ui.edit(SMALLEST_HOOKED)
    ui.click("close", "set own-hooked.toml", "close", "play hooked", "start")
    ui.take(ui.top.match.legal()[0])
    ui.click("menu", "title", "workshop", MORE, "delete")
    ui = launch()
    ui.click("continue hooked")
    assert ui.top.match.rules.set == SMALLEST_HOOKED


def test_our_sets_cannot_be_renamed_or_deleted(ui):
    ui.click("workshop", "game lessons", "more /river")
    assert {"copy", "export", "print"} <= set(ui.ui.controls)
    assert not {"rename", "delete"} & set(ui.ui.controls)


@pytest.mark.parametrize(("answer", "box"), [("draft", 3), ("saved", 10)])
def test_exporting_a_set_with_a_draft_asks_which(ui, answer, box):
    path = ui.edit(house_set("hooked"))
    ui.click("tab box", "slots 3", "close", MORE, "export", answer)
    assert "Home-Lake.toml is in" in ui.words() and "exports" in ui.words()
    assert read_set(ui.ctx.home / "exports" / "Home-Lake.toml").box == box
    assert read_set(path).box == 10


@pytest.mark.parametrize(("answer", "boxes"), [("replace", [3]), ("keep both", [3, 10])])
def test_a_corrected_set_offers_to_replace_the_old_one(ui, tmp_path, answer, boxes):
    old = ui.edit(house_set("hooked")).read_bytes()
    ui.click("close")
    (path := tmp_path / "mended.toml").write_bytes(old.replace(b"box = 10", b"box = 3"))
    ui.drop(path)
    ui.click(answer)
    assert [choice.set.box for choice in ui.ctx.shelf.own("hooked")] == boxes
    assert ui.ctx.chosen_set("hooked").set.box == 3
    assert old in [file.read_bytes() for file in ui.ctx.home.glob("*sets/*")]
    ui.drop(path)
    assert ui.screen == "WaterList"


def test_a_set_in_windows_1252_is_warned_of_until_it_is_saved(ui):
    (ui.ctx.home / "sets").mkdir(parents=True)
    path = shutil.copy(FAULTS / "bodo-windows-1252.toml", ui.ctx.home / "sets" / "bodo.toml")
    ui.click("workshop")
    assert "UTF-8" in ui.ui.controls["set bodo.toml"].value
    ui.click("edit bodo.toml")
    assert "bodo.toml was read as Windows-1252" in ui.ui.controls["remark"].value
    ui.click("save")
    assert "remark" not in ui.ui.controls
    assert "Bodø" in path.read_text(encoding="utf-8")


def test_the_shelf_reads_again_only_when_something_has_changed(ui, monkeypatch):
    path = ui.edit(house_set("hooked"))
    ui.click("close")
    with monkeypatch.context() as patch:
        patch.delattr(workshop, "read_drafts")
        ui.tick(0.1, frames=30)
    path.write_bytes(path.read_bytes().replace(b"House set", b"Ours"))
    ui.tick(0.1, frames=15)
    assert ui.ui.controls["set own-hooked.toml"].label == "Ours"


def listed(ui):
    cards = (control for key, control in ui.ui.controls.items() if key.startswith("set "))
    return [card.label for card in cards]


def test_ours_and_the_players_are_one_list_in_the_order_of_the_names_shown(ui):
    ui.edit(replace(house_set("hooked"), name="éel (copy)"))
    ui.click("close")
    assert listed(ui) == [
        "Coral reef",
        "éel (copy)",
        "Farm pond",
        "Home Lake",
        "Ice hole",
        "Mountain stream",
    ]
    assert "house sets" in ui.words()
    ui.set(language="de")
    ui.tick()
    assert listed(ui) == [
        "Bergbach",
        "éel (copy)",
        "Eisloch",
        "Heimatsee",
        "Hofteich",
        "Korallenriff",
    ]


def test_a_setups_list_closes_on_a_choice_and_the_workshop_stays(ui):
    ui.click("workshop", "game lessons", "set /river")
    assert ui.screen == "WaterList"
    ui.click("close", "play lessons")
    assert ui.ui.controls["set"].label == "Willow River"
    ui.click("set", "set ")
    assert ui.ui.controls["set"].label == "Home Lake"


def test_a_new_copy_of_an_own_set_leaves_that_set_alone(ui):
    content = (path := ui.edit(SMALLEST_HOOKED)).read_bytes()
    ui.click("close", "set own-hooked.toml", "new", "copy", "save", "close")
    assert ui.ctx.chosen_set("hooked").set == replace(
        SMALLEST_HOOKED, name=f"{SMALLEST_HOOKED.name} (copy)"
    )
    assert path.read_bytes() == content
    assert "set my-hooked-set.toml" in ui.ui.controls


def test_a_draft_without_a_set_is_deleted_only_after_a_question(ui):
    ui.click("workshop", "new", "blank", "add", "close", "drop /new", "keep")
    assert "My set" in listed(ui)
    ui.click("drop /new", "delete")
    assert "My set" not in listed(ui) and not list(ui.ctx.home.glob("drafts/*"))


def test_two_new_sets_keep_a_draft_each(ui):
    ui.click("workshop")
    for slots in (3, 4):
        ui.click("new", "blank", "tab box", f"slots {slots}", "close")
    drafts, _unreadable = workshop.Workshop(ui.ctx.home, "hooked").drafts()
    assert sorted(draft.data["box"] for draft in drafts.values()) == [3, 4]
    assert listed(ui).count("My set") == 2


def test_an_imported_set_is_listed_and_chosen(ui):
    folder = ui.ctx.home / "exports"
    folder.mkdir(parents=True)
    (folder / "gift.toml").write_text(house_text("hooked").replace("House set", "Gift"))
    ui.click("workshop", "import", "place exports", "open gift.toml")
    assert ui.screen == "WaterList" and "Gift" in listed(ui)
    assert ui.ctx.chosen_set("hooked").set.name == "Gift"


def test_a_long_list_opens_at_the_chosen_set(ui):
    (folder := ui.ctx.home / "sets").mkdir(parents=True)
    for n in range(30):
        (folder / f"{n}.toml").write_text(house_text("hooked").replace("House set", f"Set {n:02}"))
    ui.ctx.change(ui.ctx.store.games["hooked"], set="29.toml")
    ui.click("workshop")
    chosen = ui.ui.controls["set 29.toml"]
    assert chosen.seen == chosen.box
    ui.click("page up")
    assert listed(ui)[0] == "Coral reef"
