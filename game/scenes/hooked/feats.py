"""A Trip's result, in a few words."""

from game.engine.hooked.trip.rules import TripRules
from game.engine.hooked.trip.words import mark_name
from game.i18n import ngettext, notes
from game.storage.info import Feat


def feat_words(rules: TripRules, feat: Feat) -> str:
    passed = rules.trip.marks_passed(feat.stars)
    stars = ngettext("{count} star", "{count} stars", feat.stars)
    return notes(stars, mark_name(passed) if passed else None)
