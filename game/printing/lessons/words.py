"""The printed rules of Fishing Lessons and the Derby, and the rest of the leaflet."""

from game.engine.lessons.effects import Either, Move
from game.engine.lessons.limits import LAKE_SIZE
from game.engine.lessons.rules import HAND_SIZE, NIGHT_REPLACEMENTS, TURNS
from game.engine.lessons.sets import LessonsSet
from game.i18n import _, ngettext
from game.printing.kit import Passage
from game.scenes.lessons.help.book import book


def rules(game_set: LessonsSet, players: int) -> list[Passage]:
    passages = [_setting_up(), _turn(), _goal(), _challenges(), _richer_cards(game_set)]
    if players > 1:
        passages.append(_derby())
    return [passage for passage in passages if passage.paragraphs]


def _setting_up() -> Passage:
    words = _(
        "Shuffle the {cards} Lake Cards into a face-down row, and put the boat above the middle "
        "one. Pick a goal from the Family Cards, a difficulty and any challenges. Then shuffle a "
        "deck of lessons and take {hand}.",
        cards=LAKE_SIZE,
        hand=HAND_SIZE,
    )
    return Passage(_("Setting up"), [words])


def _turn() -> Passage:
    return Passage(
        _("Your turn"),
        [
            _(
                "1. Play a lesson into your row. Insert it anywhere, or let it replace a lesson, "
                "which is discarded. The others keep their order."
            ),
            _("2. Run the whole row from left to right, and each lesson from top to bottom."),
            _(
                "Move: row one of the distances, left or right. You must move, but an end of the "
                "lake stops the boat short."
            ),
            _(
                "Flip: turn over the cards that the dark squares show, counted from the boat. Face "
                "down turns up, and face up turns down. Skip any beyond the shore."
            ),
            _(
                "3. If you have not won, draw a lesson. The boat and the lake stay as they are. "
                "Without a win by the end of turn {turns}, you lose.",
                turns=TURNS,
            ),
        ],
    )


def _goal() -> Passage:
    return Passage(
        _("Winning"),
        [
            _(
                "You win at once when a check finds the goal met. The face-up cards must show just "
                "what the Family Card asks for, and each must hold a fish that it wants. Other "
                "fish on them make no difference."
            ),
            _(
                "Easy checks after each whole lesson. Medium checks when the row has run. Hard "
                "checks only when it has run on turn {turns}.",
                turns=TURNS,
            ),
        ],
    )


def _challenges() -> Passage:
    night = ngettext(
        "Night Fishing: you may replace only {count} lesson in the whole game.",
        "Night Fishing: you may replace only {count} lessons in the whole game.",
        NIGHT_REPLACEMENTS,
    )
    ramp = _(
        "Boat Ramp: the boat starts above the leftmost card, and a check succeeds only while it "
        "is there."
    )
    return Passage(_("Challenges"), [night, ramp])


def _richer_cards(game_set: LessonsSet) -> Passage:
    """Only the forms that this set has."""
    effects = [effect for lesson in game_set.lessons for effect in lesson.effects]
    moves, family = [each for each in effects if isinstance(each, Move)], game_set.family
    counts = [count for one in family for count in (*one.goal.values(), one.total, one.cards)]
    forms = (
        (any(move.way for move in moves), _("Left or Right: the boat may go only that way.")),
        (any(0 in move.distances for move in moves), _("A distance of 0: the boat may stay.")),
        (
            any(isinstance(effect, Either) for effect in effects),
            _("Flip one choice: pick one numbered strip each time that the lesson runs."),
        ),
        (
            any(not isinstance(count, int | None) for count in counts),
            _("A range: any number within it will do."),
        ),
        (
            any(one.total is not None for one in family),
            _("Fish in all: count every fish on the face-up cards."),
        ),
        (
            any(one.cards is not None for one in family),
            _("Cards face up: count the Lake Cards, not their fish."),
        ),
        (
            any(one.equal for one in family),
            _("Equal: those species show equally often, and at least once."),
        ),
        (
            any(one.spread == "together" for one in family),
            _("Together: no face-down card lies between two face-up ones."),
        ),
        (
            any(one.spread == "apart" for one in family),
            _("Apart: no two face-up cards are neighbours."),
        ),
        (
            any(one.spread for one in family),
            _("Some deals rule out a goal of together or apart. If yours did, deal again."),
        ),
    )
    return Passage(_("Richer cards: our own"), [words for used, words in forms if used])


def _derby() -> Passage:
    return Passage(
        _("The Derby: our own variant"),
        [
            _(
                "Share one lake, on Easy or Medium. Everyone has a boat, a deck, an open hand and "
                "a row of their own. Boats may share a card, and challenges hold for each angler "
                "alone. Put one goal on show."
            ),
            _(
                "Take turns for {rounds} rounds. Begin yours by drawing until you hold {hand} "
                "lessons, then play and run your row. The goal is checked only for you.",
                rounds=TURNS,
                hand=HAND_SIZE,
            ),
            _(
                "Meeting it is a catch, which ends your turn. Note down a point for every fish on "
                "the face-up cards. Leave the lake as it is, and show the goal with the next "
                "number; the first follows the last. If the lake already meets it, it waits for "
                "the next check."
            ),
            _("The highest score wins, and anglers level on it all win."),
        ],
    )


def contents(game_set: LessonsSet, family_cards: int, players: int) -> list[str]:
    return [
        ngettext("{count} Lake Card.", "{count} Lake Cards.", len(game_set.lake)),
        ngettext(
            "{count} deck of {lessons} lessons.",
            "{count} decks of {lessons} lessons.",
            players,
            lessons=len(game_set.lessons),
        ),
        ngettext("{count} Family Card.", "{count} Family Cards.", family_cards),
        ngettext("{count} boat.", "{count} boats.", players),
    ]


def assembly(players: int) -> list[str]:
    sleeves = _("The cards are poker size, 63.5 by 88.9 mm, and fit ordinary sleeves.")
    decks = _("Sort the lessons into decks by their backs, and find a pencil for the scores.")
    return [sleeves, decks] if players > 1 else [sleeves]


def credits(game_set: LessonsSet) -> list[str]:
    ours = _(
        "The wording and the art here are our own, as are the richer cards and the Derby. The "
        "cards come from a Tackle Box set, and are not the published ones; our house set borrows "
        "one goal and one lesson from the rulebook's examples."
    )
    return [book(game_set).credit.words, ours]
