"""On every screen, all text can be translated and spoken, and F1 opens the screen's own help."""

import re

import msgspec
import pytest

from game import i18n
from game.scenes.common.people.faces import FACES
from game.storage.sets import bundled_sets, house_set
from tests import pseudo
from tests.end_to_end.screens import TOURS
from tests.positions import LARGEST_HOOKED, LARGEST_LESSONS, LONG_NAMES

each_tour = pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)


def own_words():
    """What comes from a set or from a player, and so is never translated."""
    sets = [house_set("hooked"), house_set("lessons"), LARGEST_HOOKED, LARGEST_LESSONS]
    waters = [choice.set for choice in bundled_sets("hooked")]
    text = msgspec.json.encode([sets, waters]).decode()
    names = re.findall(r'"name":"([^"]*)"', text)
    species = [
        each for cards in sets[1::2] for each in (*cards.species, *(c.id for c in cards.lake))
    ]
    typed = [*LONG_NAMES, *FACES, "pond"]
    return [*names, *species, *typed]


def all_text(ui):
    controls = ui.ui.controls.values()
    yield from (words.text for words in ui.ui.words())
    yield from (text for control in controls for text in (control.spoken(), control.tip))


@pytest.fixture
def pseudo_language():
    i18n.use(pseudo.catalogue())
    yield
    i18n.use(None)


@each_tour
def test_all_text_is_translated(pseudo_language, launch, tour):
    ui, texts = launch(), []
    ui.stage.announcer.listeners.append(lambda said: texts.append(said.text))
    for _ in tour(ui):
        ui.rest()
        texts += all_text(ui)
    assert any("·" in text for text in texts)
    found = pseudo.untranslated(texts, own_words(), str(ui.ctx.home))
    assert not found, "\n".join(found)


def unspeakable(ui):
    for control in ui.ui.controls.values():
        if not control.label.strip():
            yield f"{control.key} has no label"
        if control.role != "button" and not control.value.strip():
            yield f"{control.key} has no value"
        if control.role == "button" and not control.action:
            yield f"{control.key} is called a button but does nothing"
    if not ui.ui.prompt:
        yield "there is no prompt"


@each_tour
def test_every_control_has_a_label_a_role_and_a_value(launch, tour):
    ui, found = launch(), []
    for name in tour(ui):
        ui.rest()
        found += [f"{name}: {fault}" for fault in unspeakable(ui)]
    assert not found, "\n".join(found)


def test_f1_opens_each_screens_own_topic(launch):
    topics = {}
    for tour in TOURS:
        ui = launch(home=tour.__name__)
        for _ in tour(ui):
            ui.rest()
            screen = ui.top
            if ui.screen == "Help" or type(screen) in topics:
                continue
            ui.key("f1")
            book, wanted = screen.help_topic.split("/")
            page = ui.top.topic or ui.top.sections[ui.top.section].topics[0]
            assert (ui.top.book, page.id or ui.top.section) == (book, wanted)
            assert page.words in " ".join(ui.words().split())
            topics[type(screen)] = screen.help_topic
            ui.key("escape")
    assert len(set(topics.values())) == len(topics) > 15


def test_events_prompts_notices_and_the_focus_pass_the_announcer(ui):
    said = []
    ui.stage.announcer.listeners.append(said.append)
    ui.hooked(steps=("draw 1", "tile trout"))
    ui.key("tab", "s")
    ui.drop(ui.ctx.home / "missing.json")
    assert {each.kind for each in said} == {"event", "prompt", "notice", "focus"}
