"""The screens of Fishing Lessons, as the shared screens see them."""

from functools import partial

from game.engine import make_rules, new_match
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.words import fish_words, goal_words
from game.engine.words import label
from game.scenes.context import Context, GameScenes, Topic
from game.scenes.help import written_topics
from game.scenes.lessons import chart, family, lake, lake_card, layout, learn, lesson_card
from game.scenes.lessons.daily import Daily
from game.scenes.lessons.play import LessonsPlay
from game.scenes.lessons.puzzles import Puzzles
from game.scenes.lessons.review import Review
from game.scenes.lessons.setup import LessonsSetup
from game.scenes.lessons.table import LessonsTable
from game.storage.records import SavedGame, Seat
from game.storage.sets import house_set


def _help(game_set: LessonsSet) -> dict[str, list[Topic]]:
    lessons, cards = game_set.lessons, game_set.lake
    pictures = {
        "goal": partial(family.family_card, game_set.family[0]),
        "lesson": partial(lesson_card.card, lessons[0]),
        "flip": partial(
            lesson_card.card, next(x for x in lessons if any(e.flip for e in x.effects))
        ),
        "lake": partial(lake_card.face, cards[-1].fish),
        "seen": partial(lake_card.remembered, cards[0].fish),
        "ghost": partial(lake.ghost, 2, True),
    }
    components = [
        Topic(
            label(x.name, x.id),
            lesson_card.explain(x).partition("\n")[2],
            partial(lesson_card.card, x),
        )
        for x in lessons
    ]
    components += [
        Topic(
            label("", card.id),
            f"A Lake Card with {fish_words(card.fish)}.",
            partial(lake_card.face, card.fish),
        )
        for card in cards
    ]
    components += [
        Topic(
            label(m.name, m.id),
            f"The goal is exactly {goal_words(m.goal)}.",
            partial(family.portrait, m.id, 170),
        )
        for m in game_set.family
    ]
    return {**written_topics("lessons", pictures), "Cards": components}


def _demo(ctx: Context) -> SavedGame:
    options = {"family": "zoe", "difficulty": "hard", "night_fishing": False, "boat_ramp": False}
    match = new_match(make_rules(house_set("lessons"), options), seed=3)
    return ctx.library.begin(match, [Seat("Zoe", "zoe", "expert")])


SCENES = GameScenes(
    id="lessons",
    title="Fishing Lessons",
    scenery=layout.scenery,
    setup=LessonsSetup,
    tutorial=learn.tutorial,
    table=LessonsTable,
    play=LessonsPlay,
    demo=_demo,
    photogenic=lambda state: state.turn >= 4 and bool(state.card) and len(state.face_up) > 1,
    help=_help,
    logbook=chart.Chart,
    describe=chart.describe,
    extras={"Daily lake": Daily, "Puzzles": Puzzles},
    review=Review,
)
