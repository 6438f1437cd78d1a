"""The dialogs that every screen can open."""

from tests.end_to_end.touring import Screen, tour


@tour()
def shell(ui):
    ui.key("escape")
    yield "quit"
    ui.key("escape")
    ui.click("settings")
    yield "settings"


@tour()
def help_pages(ui):
    ui.key("f1")
    for book in ("hooked", "lessons", "general"):
        ui.click(f"book {book}")
        for section in ui.top.sections:
            ui.click(f"section {section}")
            yield f"help {book} {section}"


TOURS = (
    shell,
    help_pages,
)

SCREENS = {
    "Help": Screen(help_pages, "general/title"),
    "Question": Screen(shell, "general/question"),
    "SettingsDialog": Screen(shell, "general/settings"),
}
