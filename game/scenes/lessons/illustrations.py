"""A small picture for each event in the history."""

from game.engine import Moment
from game.engine.lessons import state as events
from game.engine.lessons.rules import LessonsRules
from game.scenes.lessons.board.sceneries import local, scenery_of
from game.scenes.lessons.board.small_lesson import small_lesson
from game.scenes.pieces.fish import fish
from game.scenes.shell.game_scenes import ILLUSTRATION
from game.ui.render.art import fitted, icon
from game.ui.render.sprites import Sprite
from game.ui.theme import TEAL

_SIGN = 36


def illustration(rules: LessonsRules, moment: Moment[events.LessonsState]) -> Sprite | None:
    event, state = moment
    match event:
        case events.LessonDealt():
            return fitted("lesson-card-back", *ILLUSTRATION)
        case events.LessonPlaced(lesson):
            return small_lesson(rules.lessons[lesson], 52, ILLUSTRATION[1])
        case events.Rowed(start, end):
            return icon("anchor" if start == end else "boat", _SIGN, TEAL)
        case events.Flipped(places) if places:
            turned_up = (state.lake[place - 1] for place in places if place in state.face_up)
            if seen := [species for card in turned_up if card for species in rules.fish[card]]:
                return fish(seen[0], *ILLUSTRATION)
            return fitted(local("lake-card-back", scenery_of(rules.set)), *ILLUSTRATION)
        case events.Caught() | events.GameEnded(True):
            return fitted("trophy", *ILLUSTRATION)
        case events.DerbyEnded() if state.catches:
            return fitted("trophy", *ILLUSTRATION)
    return None
