"""A small picture for each event in the history."""

from game.engine import Moment
from game.engine.lessons import state as events
from game.engine.lessons.rules import LessonsRules
from game.scenes.lessons.board.sceneries import local, scenery_of
from game.scenes.lessons.derby import small_lesson
from game.scenes.pieces.fish import fish
from game.scenes.shell.game_scenes import ILLUSTRATION
from game.ui.render.art import fitted, icon
from game.ui.render.sprites import Sprite, sized
from game.ui.theme import TEAL

_SIGN = 36


def illustration(rules: LessonsRules, moment: Moment[events.LessonsState]) -> Sprite | None:
    event, state = moment
    match event:
        case events.LessonDealt():
            return fitted("lesson-card-back", *ILLUSTRATION)
        case events.LessonPlaced(lesson):
            zoom = ILLUSTRATION[1] / small_lesson.SIZE[1]
            return sized(zoom, small_lesson.small_lesson, rules.lessons[lesson])
        case events.Rowed(start, end):
            return icon("anchor" if start == end else "boat", _SIGN, TEAL)
        case events.Flipped(places) if places:
            turned_up = (state.lake[place - 1] for place in places if place in state.face_up)
            if seen := [species for card in turned_up if card for species in rules.fish[card]]:
                return fish(seen[0], *ILLUSTRATION)
            return fitted(local("lake-card-back", scenery_of(rules.set)), *ILLUSTRATION)
        case events.Caught() | events.GameEnded(True) | events.DerbyEnded():
            return fitted("trophy", *ILLUSTRATION)
    return None
