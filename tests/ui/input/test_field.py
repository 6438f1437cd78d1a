"""The text field, through real events on a setup screen."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui import desktop
from game.ui.input.editing import Entry
from game.ui.render.graphemes import stops
from game.ui.render.sprites import drawing_on, px
from game.ui.render.text import measure
from game.ui.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.field import field


class Form(Scene):
    help_topic = "general/title"

    def __init__(self):
        self.entries = Entry("Mary Ann Lee", 40), Entry("", 40)
        self.left, self.submitted = False, None

    def back(self):
        self.left = True

    def submit(self):
        self.submitted = self.entries[0].value

    def draw(self, ui):
        for n, entry in enumerate(self.entries):
            field(ui, f"field {n}", pygame.FRect(100, 100 + 200 * n, 400, 70), "Name", entry, "")
        button(ui, "ok", pygame.FRect(100, 500, 400, 70), "OK", self.submit, primary=True)


@pytest.fixture
def form(ui, monkeypatch):
    for module in ("keys", "editing"):
        monkeypatch.setattr(f"game.ui.input.{module}.on_a_mac", lambda: False)
    ui.stage.push(Form())
    ui.tick(0.5, frames=2)
    ui.entry = ui.top.entries[0]
    return ui


def after(ui, text):
    """The point in the first field just after this much of its text."""
    with drawing_on(ui.ui.medium):
        return px(116 + measure(text, 30, body=True)), px(135)


@pytest.mark.parametrize(("clicks", "result"), [(1, "Mary A*nn Lee"), (2, "Mary * Lee"), (3, "*")])
def test_clicks_place_the_caret_and_select(form, clicks, result):
    for _ in range(clicks):
        form.press(after(form, "Mary A"))
        form.tick(0.1)
    form.type("*")
    assert form.entry.value == result


def test_a_drag_selects_either_way_and_beyond_the_box(form):
    form.drag(after(form, "Ma"), after(form, "Mary An"))
    assert form.entry.selected == "ry An"
    form.drag(after(form, "Mary"), (0, 0))
    assert form.entry.selected == "Mary"


def test_shift_and_a_click_extend_the_selection(form, monkeypatch):
    form.press(after(form, "Mary "))
    form.tick(0.5)
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    form.press(after(form, "Mary Ann"))
    form.tick()
    assert form.entry.selected == "Ann"


def test_a_long_text_scrolls_and_clicks_follow_it(form):
    form.fill("field 0", "W" * 30 + "end")
    assert "Wend" in form.words()
    first = form.entry.scroll
    form.tick(0.5)
    form.press(after(form, "WW"))
    form.tick()
    assert form.entry.cursor == first + 2 and form.entry.scroll == first > 0
    form.key("home")
    assert "end" not in form.words()


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("home", "*Mary Ann Lee"),
        ("shift+left shift+left", "Mary Ann L*"),
        ("shift+home right", "Mary Ann Lee*"),
        ("ctrl+shift+left left", "Mary Ann *Lee"),
        ("ctrl+left ctrl+left", "Mary *Ann Lee"),
        ("home ctrl+right shift+end", "Mary*"),
        ("shift+backspace", "Mary Ann Le*"),
        ("ctrl+backspace", "Mary Ann *"),
        ("home ctrl+delete delete", "*Ann Lee"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "Lee*Mary Ann "),
        ("ctrl+shift+left ctrl+c end shift+insert", "Mary Ann LeeLee*"),
        ("ctrl+a delete ctrl+z end", "Mary Ann Lee*"),
        ("backspace backspace ctrl+z", "Mary Ann Lee*"),
        ("ctrl+backspace ctrl+backspace ctrl+z ctrl+z ctrl+y", "Mary Ann *"),
        ("[7] [6] [.]", "M*ry Ann Lee"),
    ],
)
def test_editing_keys(form, keys, result):
    form.click("field 0")
    form.key("end", *keys.split())
    form.type("*")
    assert form.entry.value == result


@pytest.mark.parametrize(
    ("keys", "result"), [("alt+backspace", "Mary Ann "), ("cmd+shift+left delete", "")]
)
def test_a_mac_moves_by_option_and_cmd(form, monkeypatch, keys, result):
    monkeypatch.setattr("game.ui.input.editing.on_a_mac", lambda: True)
    form.click("field 0")
    form.key("end", *keys.split())
    assert form.entry.value == result


@pytest.mark.parametrize(
    "character", ["e\u0301", "👨‍👩‍👧", "👍🏽", "🇫🇷", "❤️", "क्षि", "น้ำ", "\u1100\u1175\u11b7"]
)
def test_a_character_of_many_parts_is_one(form, character):
    form.fill("field 0", character * 3)
    form.key("backspace", "left", "delete")
    assert form.entry.value == character
    full = Entry("", 2 * len(character) - 1)
    full.type(character * 2)
    assert full.value == character


HEBREW = "אבג דה"


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("home left", 1),
        ("home right", 0),
        ("end right right", 4),
        ("home ctrl+left", 3),
        ("end ctrl+right", 4),
        ("ctrl+a left", 6),
        ("ctrl+a right", 0),
    ],
)
def test_arrows_go_the_way_they_point_in_a_right_to_left_name(form, keys, place):
    form.fill("field 0", HEBREW)
    form.key(*keys.split())
    assert form.entry.span == (place, place)


def test_a_right_to_left_name_begins_at_its_right_edge(form):
    form.fill("field 0", HEBREW)
    assert form.ui.controls["field 0"].caret.x == 116
    form.tick(0.5)
    form.drag(after(form, HEBREW), after(form, HEBREW[3:]))
    assert (form.entry.anchor, form.entry.selected) == (0, HEBREW[:3])
    form.key("end", "backspace")
    assert form.entry.value == HEBREW[:-1]


def test_a_long_right_to_left_name_scrolls_the_other_way(form):
    form.fill("field 0", "ש" * 40)
    assert form.entry.scroll > 0
    form.tick(0.5)
    form.drag(after(form, ""), (1000, after(form, "")[1]))
    assert form.entry.span == (0, 40)


def test_altgr_types_and_commands_do_not(form):
    form.fill("field 0", "m")
    for name, text in [("altgr+0", "@"), ("ctrl+alt+e", "€"), ("alt+s", "s"), ("m", "m")]:
        form.key(name, text=text)
    form.key("ctrl+с", text="с", scancode=pygame.KSCAN_C)
    assert form.entry.value == "m@€m" and not form.ctx.settings.muted


def test_a_paste_is_one_line_within_the_limit(form):
    form.click("field 1")
    desktop.copy("a\tb\n" + "c" * 99)
    form.key("ctrl+v")
    assert form.top.entries[1].value == "a b " + "c" * 36


def test_esc_leaves_the_field_and_then_the_screen(form):
    form.fill("field 0", "Jo")
    form.key("escape")
    assert (form.top.left, form.ui.focus, form.entry.value) == (False, "ok", "Jo")
    form.key("escape")
    assert form.top.left


@pytest.mark.parametrize("handed_over", [None, "before", "after"])
@pytest.mark.parametrize("end", ["return", "tab", "f1", "ok", "field 0", "field 1"])
def test_a_composition_is_kept_once(form, end, handed_over):
    scene = form.top
    form.fill("field 0", "김")
    form.compose("민")
    if handed_over == "before":
        form.post(pygame.TEXTINPUT, text="민")
    if end in form.ui.controls:
        form.press(form.centre(end))
    else:
        form.tap(end)
    if handed_over == "after":
        form.post(pygame.TEXTINPUT, text="민")
    form.tick(0.5, frames=2)
    assert [entry.value for entry in scene.entries] == ["김민", ""]
    assert scene.submitted == ("김민" if end == "ok" else None)


def test_what_an_input_method_hands_over_wins_over_what_it_showed(form):
    form.click("field 0")
    form.key("ctrl+a")
    form.compose("ni hao")
    form.tap("return", "nihao")
    form.tick()
    assert form.entry.value == "nihao"


def test_a_composition_is_underlined_and_owns_the_keys(form):
    form.fill("field 0", "a")
    plain = len(form.ui.items)
    form.compose("ka")
    form.key("backspace", "left", "up")
    assert "aka" in form.words() and len(form.ui.items) > plain
    form.key("escape")
    assert (form.entry.value, form.entry.composing, form.ui.focus) == ("a", "", "field 0")


def test_a_long_composition_arrives_in_pieces(form):
    form.click("field 1")
    form.post(pygame.TEXTEDITING, text="あ" * 10, start=0, length=10)
    form.post(pygame.TEXTEDITING, text="いい", start=10, length=2)
    form.key("return")
    assert form.top.entries[1].value == "あ" * 10 + "いい"


def test_text_input_is_on_only_in_a_field(launch, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    ui = launch()
    ui.stage.push(Form())
    ui.click("field 0")
    off, caret, on = calls
    assert (off, on) == ("off", "on")
    entry = ui.top.entries[0]
    assert caret.inflate(4, 0).collidepoint(after(ui, entry.value[: entry.cursor]))
    ui.key("f1")
    assert calls[-1] == "off"
    ui.key("escape")
    assert calls[-1] == "on"
    ui.key("return")
    assert calls[-1] == "off"


_EDITS = st.sampled_from(
    ["left", "shift+left", "ctrl+shift+right", "home", "backspace", "ctrl+delete", "ctrl+z"]
) | st.tuples(st.text(max_size=6))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(_EDITS, max_size=20))
def test_any_edits_stay_in_bounds_and_can_be_undone(edits):
    entry = Entry("Zoë Lee", 12, 3)
    for edit in edits:
        entry.press(edit) if isinstance(edit, str) else entry.type(*edit)
        assert 0 <= min(entry.span) <= max(entry.span) <= stops(entry.value)[-1] <= 12
    for _ in edits:
        entry.press("ctrl+z")
    assert entry.value == "Zoë Lee"
