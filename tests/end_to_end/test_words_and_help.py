"""On every screen, all text can be translated and passes the announcer."""

import re

import msgspec
import pytest

from game import i18n
from game.scenes.common.people.faces import FACES
from game.storage.sets import bundled_sets, house_set
from tests import pseudo
from tests.end_to_end.screens import SCREENS, TOURS
from tests.positions import LARGEST_HOOKED, LARGEST_LESSONS, LONG_NAMES

each_tour = pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)


def own_words():
    """What comes from a set or from a player, and so is never translated."""
    sets = [house_set("hooked"), house_set("lessons"), LARGEST_HOOKED, LARGEST_LESSONS]
    waters = [choice.set for game in ("hooked", "lessons") for choice in bundled_sets(game)]
    text = msgspec.json.encode([sets, waters]).decode()
    names = re.findall(r'"name":"([^"]*)"', text)
    species = [
        each
        for cards in (*sets[1::2], *waters[-3:])
        for each in (*cards.species, *(c.id for c in cards.lake))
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


def test_no_two_screens_share_a_help_topic():
    topics = [screen.help_topic for name, screen in SCREENS.items() if name != "Help"]
    assert len(set(topics)) == len(topics)


def test_events_prompts_notices_and_the_focus_pass_the_announcer(ui):
    said = []
    ui.stage.announcer.listeners.append(said.append)
    ui.hooked(steps=("draw 1", "tile trout"))
    ui.key("tab", "s")
    ui.drop(ui.ctx.home / "missing.json")
    assert {each.kind for each in said} == {"event", "prompt", "notice", "focus"}
