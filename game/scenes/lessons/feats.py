"""A solo result and its par, in a few words."""

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.state import Difficulty
from game.i18n import _
from game.storage.info import Feat


def feat_words(rules: LessonsRules, feat: Feat) -> str:
    if not feat.won:
        return _("The fish got away")
    if rules.options.difficulty == "hard":
        return _("Won with a row of {length}", length=feat.effort)
    return _("Won on turn {turn}", turn=feat.turn)


def par_tag(difficulty: Difficulty, par: int) -> str:
    if difficulty == "hard":
        return _("Par: a row of {length}", length=par)
    return _("Par: turn {turn}", turn=par)
