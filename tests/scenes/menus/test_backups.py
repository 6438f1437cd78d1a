"""Back up, Import and Restore, in the window."""

import os
import shutil
from pathlib import Path
from threading import Event

import pytest

from game.cli import main
from game.storage.backup import browsing
from game.storage.saves.folder import GameFolder
from tests.end_to_end.tours.backup import BACKUP, RECORD, SET, fill_downloads, place
from tests.storage.backups import packed, zipped

pytestmark = pytest.mark.usefixtures("unpainted")

RELEASED = Path(__file__).parents[2] / "fixtures" / "format-2" / "folder"


@pytest.fixture
def released(tmp_path):
    return packed(shutil.copytree(RELEASED, tmp_path / "released"))


def listed(ui):
    ui.rest()
    return [key.removeprefix("open ") for key in ui.ui.controls if key.startswith("open ")]


def choose_by_keyboard(ui, key):
    ui.rest()
    for _ in ui.ui.controls:
        if ui.ui.focus != key:
            ui.key("tab")
    assert ui.ui.focus == key
    ui.key("return")


def test_a_backup_made_in_mid_game_goes_where_it_is_told_and_moves_the_game(launch, tmp_path):
    ui = launch()
    (folder := place(ui, "documents") / "Fishing").mkdir()
    match = ui.hooked()
    ui.take(match.legal()[0])
    ui.rest()
    ui.key("escape")
    ui.click("settings")
    for _ in range(2):
        ui.click("back up", "open Fishing", "start")
        ui.rest()
        told = ui.words()
        ui.key("escape")
    second, first = sorted(folder.iterdir())
    assert f"{second.name} is in" in told and "Fishing" in told

    ui = launch("another computer")
    ui.drop(first)
    ui.rest()
    assert "1 game" in ui.words() and not ui.ctx.library.unfinished()
    ui.click("start")
    ui.rest()
    ui.click("close", "continue hooked")
    assert ui.top.match.steps == match.steps


def test_restored_anglers_settings_and_games_show_at_once(ui, released):
    ui.drop(released)
    ui.click("start")
    ui.rest()
    assert [angler.name for angler in ui.ctx.roster.present] == ["Mei", "Ben"]
    assert (ui.ctx.settings.music_volume, ui.ctx.store.games["hooked"].set) == (50, "/reef")
    ui.key("escape")
    assert ui.ui.controls["continue hooked"].usable
    ui.drop(released)
    ui.rest()
    assert "here already" in ui.words() and "start" not in ui.ui.controls


def test_a_restore_by_keyboard_alone_offers_to_merge_namesakes(ui):
    fill_downloads(ui)
    ours = ui.enrol("Ivy", "nana")
    for key in ("settings", "import", f"open {BACKUP}", "start"):
        choose_by_keyboard(ui, key)
    ui.rest()
    [_, theirs] = ui.ctx.roster.named("Ivy")
    choose_by_keyboard(ui, f"merge {theirs.id}")
    assert ui.ctx.roster.named("Ivy") == [ours] and "share a name" not in ui.words()
    assert len(ui.ctx.shelf.own("hooked")) == 1


def test_a_restore_shows_its_progress_and_can_be_stopped(ui, released, monkeypatch):
    take_in, written, go_on = GameFolder.take_in, [], Event()

    def held_up(*arguments):
        written.append(take_in(*arguments))
        return len(written) != 2 or go_on.wait(60)

    monkeypatch.setattr(GameFolder, "take_in", held_up)
    ui.drop(released)
    ui.click("start")
    ui.until(lambda: len(written) == 2)
    ui.tick()
    assert ui.ui.controls["progress"].value not in ("0%", "100%")
    ui.key("escape")
    go_on.set()
    ui.rest()
    assert ui.screen == "Title" and len(written) == 2 and ui.ctx.roster.present


def test_the_chooser_lists_only_what_we_can_take_with_the_newest_first(ui):
    downloads = fill_downloads(ui).parent
    zipped(downloads / "photos.zip", {"a.jpg": ""})
    for name in ("package.json", "Cargo.toml", "notes.txt", ".hidden.toml"):
        (downloads / name).write_text("{}")
    for age, name in enumerate((SET, BACKUP, RECORD)):
        os.utime(downloads / name, (0, 2e9 - age))
    ui.click("settings", "import")
    assert listed(ui) == [SET, BACKUP, RECORD, "2025"] and not ui.ui.controls["up"].usable
    ui.click("open 2025")
    assert listed(ui) == []
    ui.key("backspace")
    ui.click(f"open {SET}")
    assert ui.ctx.chosen_set("hooked").key == "hooked-friend.toml"
    ui.click("import", f"open {RECORD}")
    assert ui.screen == "HookedPlay"


def test_a_memory_stick_shows_up_and_its_loss_is_told(ui, tmp_path, monkeypatch):
    stick = browsing.Place("stick", "STICK", tmp_path / "stick")
    monkeypatch.setattr(browsing, "drives", lambda: [stick])
    place(ui, "documents")
    ui.click("settings", "back up")
    stick.path.mkdir()
    ui.click("place documents", "place stick")
    ui.rest()
    stick.path.rmdir()
    ui.click("start")
    ui.rest()
    assert ui.screen == "BackUpDialog" and "does not exist" in ui.words()


def test_an_exported_game_is_named_after_its_game_and_can_be_imported(ui):
    ui.lessons()
    ui.ctx.library.store(ui.top.game)
    path = ui.ctx.library.export(ui.top.game.info.id)
    assert path.name.startswith("Fishing-Lessons-")
    ui.ctx.import_file()
    ui.click("place exports")
    assert listed(ui) == [path.name]


def test_a_bad_backup_is_refused_in_whole_sentences(ui, released):
    released.write_bytes(released.read_bytes()[:-40])
    ui.drop(released)
    ui.rest()
    assert "copy it again. Nothing has been changed." in " ".join(ui.words().split())


def test_open_refuses_a_bad_backup_without_a_window(released, capsys):
    released.write_bytes(released.read_bytes()[:-40])
    assert main(["open", str(released)]) == 2 and "cut short" in capsys.readouterr().err
