"""Notices stay until they have been read, and no longer."""


def test_one_that_was_seen_goes_with_its_screen_and_the_next_gets_its_turn(ui):
    ui.ctx.notify("First")
    ui.ctx.notify("Second")
    ui.tick(0.1, frames=15)
    ui.hooked()
    assert ui.stage.notices.texts == ["Second"]
    ui.tick(0.1, frames=40)
    assert "notice" not in ui.ui.controls


def test_one_that_comes_with_a_change_of_screen_is_shown_there(ui):
    ui.ctx.notify("News")
    ui.hooked()
    assert ui.ui.controls["notice"].value == "News"


def test_reading_aloud_and_a_change_of_language_keep_what_is_unread(ui):
    ui.ctx.notify("Unread")
    ui.key("f2", "f2")
    assert ui.stage.notices.texts == ["Reading aloud is off. F2 turns it on.", "Unread"]
    ui.set(language="de")
    ui.tick()
    assert "Unread" in ui.stage.notices.texts
