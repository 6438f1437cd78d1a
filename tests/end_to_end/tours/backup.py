"""Backing up, importing and restoring."""

from contextlib import closing

from game.storage.anglers.roster import Angler, fresh_id
from game.storage.backup.packing import back_up
from game.storage.library import Library
from tests.end_to_end.touring import Screen, tour
from tests.storage.backups import own_set

FILES = RECORD, SET, BACKUP = "friend.json", "friend.toml", "friend.zip"


def place(ui, key):
    """Where `own_places` has it."""
    (path := ui.ctx.home.with_name(key)).mkdir(exist_ok=True)
    return path


def fill_downloads(ui):
    """With a friend's backup, set and game. The friend knows a Maya too."""
    downloads, friend = place(ui, "downloads"), ui.ctx.home.with_name("friend")
    (downloads / "2025").mkdir(exist_ok=True)
    (downloads / RECORD).write_bytes(ui.friends_game().read_bytes())
    (downloads / SET).write_bytes(own_set(friend).read_bytes())
    with closing(Library(friend)) as library:
        library.anglers.change(lambda roster: roster.put(Angler(fresh_id(), "Ivy", "ivy")))
    (downloads / BACKUP).unlink(missing_ok=True)
    return back_up(friend, downloads / BACKUP).path


@tour()
def backing_up(ui):
    (place(ui, "documents") / "2026").mkdir(exist_ok=True)
    place(ui, "desktop")
    ui.click("settings", "back up")
    yield "back up"
    ui.click("open 2026")
    yield "back up, with no folders"


@tour()
def restoring(ui):
    path = fill_downloads(ui)
    ui.enrol("Ivy", "nana")
    ui.click("settings", "import")
    yield "import"
    ui.click(f"open {path.name}")
    yield "what will come in"
    ui.click("start")
    yield "restored"
    ui.key("escape")
    path.write_bytes(path.read_bytes()[:-40])
    ui.drop(path)
    yield "a backup that is cut short"


TOURS = (backing_up, restoring)

SCREENS = {
    "BackUpDialog": Screen(backing_up, "general/backup"),
    "ImportDialog": Screen(restoring, "general/import"),
    "RestoreDialog": Screen(restoring, "general/restore"),
}
