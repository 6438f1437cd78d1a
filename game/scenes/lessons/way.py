"""Fishing Lessons as it is printed."""

from game.i18n import N_
from game.scenes.lessons import demo
from game.scenes.lessons.listing import solo_listing
from game.scenes.lessons.play import LessonsPlay
from game.scenes.lessons.review.screen import Review
from game.scenes.lessons.setup import LessonsSetup
from game.scenes.lessons.tutorial import tutorial
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Course, WayScenes

PLAIN = WayScenes[Context](
    title=N_("Fishing Lessons"),
    setup=LessonsSetup,
    course=Course("lessons", tutorial),
    play=LessonsPlay,
    replay=Review,
    listing=solo_listing,
    demo=demo.begin,
    replay_label=N_("Review"),
    replay_picture="review",
)
