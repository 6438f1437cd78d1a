"""What the commands say of Fishing Lessons."""

import argparse
from collections.abc import Iterator, Sequence

from game.cli.reports import Reports
from game.cli.text import columns, counted
from game.coach.lessons.chances import winning_chance
from game.coach.lessons.facts import DerbyHint, Hint
from game.engine import TackleBoxError
from game.engine.errors import quoted
from game.engine.lessons.derby.rules import DerbyRules
from game.engine.lessons.goal import ways_to_meet
from game.engine.lessons.goal_words import fish_words, goal_words
from game.engine.lessons.limits import PLAYERS
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet
from game.engine.lessons.state import DIFFICULTIES, LessonsState
from game.engine.lessons.words import effect_words, member_name, options_words
from game.engine.schema import nearest
from game.engine.words import label, player_names
from game.i18n import and_list, sentences
from game.scenes.lessons.coach_words import chance_words, derby_reason, reason
from game.storage.info import today
from game.storage.lessons.daily import DailyLog
from game.storage.lessons.derby import DerbyLog
from game.storage.lessons.log import LessonsLog
from game.storage.lessons.puzzles import PuzzleLog
from game.storage.lessons.season import SeasonLog
from game.storage.logbook.pages import Page


def _set_summary(found: LessonsSet) -> Iterator[str]:
    yield from columns([("Lake Card", "Fish"), *((c.id, fish_words(c.fish)) for c in found.lake)])
    yield ""
    lessons = [
        (label(lesson.name, lesson.id), " ".join(map(effect_words, lesson.effects)))
        for lesson in found.lessons
    ]
    yield from columns([("Lesson", "Effects"), *lessons])
    yield ""
    cards = [card.fish for card in found.lake]
    goals = [
        (
            label(member.name, member.id),
            goal_words(member),
            counted(len(ways_to_meet(member, cards)), "way"),
        )
        for member in found.family
    ]
    yield from columns([("Family", "Goal", "Ways to meet it"), *goals])


def _introduction(rules: LessonsRules, names: Sequence[str]) -> str:
    who, goal = member_name(rules.member), goal_words(rules.member)
    if isinstance(rules, DerbyRules):
        table = and_list(player_names(names, rules.players))
        opening = f"{table} play the Derby, our own variant. First, {who} wants {goal}"
    else:
        opening = f"{next(filter(None, names), who)} wants {goal}"
    return f"{opening}. {options_words(rules.options)}."


def _reason(rules: LessonsRules, state: LessonsState, hint: Hint | DerbyHint) -> str:
    if isinstance(hint, DerbyHint):
        return derby_reason(hint)
    chance = None if hint.certain else chance_words(winning_chance(rules, state))
    return sentences(reason(rules, state, hint), chance)


def _add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--family", metavar="ID", help="whose goal (default: the set's first)")
    parser.add_argument(
        "--difficulty", choices=DIFFICULTIES, default="medium", help="default: medium"
    )
    parser.add_argument("--night-fishing", action="store_true", help="replace at most two lessons")
    parser.add_argument("--boat-ramp", action="store_true", help="start and win at card 1")


def _options(flags: argparse.Namespace, game_set: LessonsSet, seats: int) -> dict[str, object]:
    ids = [member.id for member in game_set.family]
    family = ids[0] if flags.family is None else flags.family.strip().lower()
    if family not in ids:
        raise TackleBoxError(f"--family: the set has no {quoted(family)}; {nearest(family, ids)}")
    chosen = {name: vars(flags)[name] for name in ("difficulty", "night_fishing", "boat_ramp")}
    if seats > 1 and flags.difficulty == "hard":
        raise TackleBoxError("--difficulty: the Derby is played on easy or medium")
    return {"family": family, **chosen, "players": seats}


def _conditions(rules: LessonsRules) -> list[str]:
    derby = ["the Derby"] if isinstance(rules, DerbyRules) else []
    return [*derby, member_name(rules.member), options_words(rules.options)]


def _totals(pages: Sequence[tuple[str, Page]]) -> dict[str, object]:
    logs = [page.of(LessonsLog) for _name, page in pages]
    kinds = ("clean", "assisted", "losses")
    derbies = [
        {"name": name, "games": log.games, "wins": log.wins}
        for name, page in pages
        if name and (log := page.of(DerbyLog)).games
    ]
    extras = {"stars": sum(page.of(SeasonLog).total for _name, page in pages), "derby": derbies}
    return {
        "lessons": {kind: sum(getattr(log.total, kind) for log in logs) for kind in kinds},
        "puzzles": sum(len(page.of(PuzzleLog).solved) for _name, page in pages),
        **{key: value for key, value in extras.items() if value},
    }


def _logbook(page: Page) -> Iterator[str]:
    log = page.of(LessonsLog)
    if log.charts:
        clean, total = counted(log.total.clean, "clean win"), log.total
        yield f"Fishing Lessons: {clean}, {total.assisted} with help, {total.losses} lost"
    if solved := page.of(PuzzleLog).solved:
        yield f"Puzzles solved: {len(solved)}"
    if stars := page.of(SeasonLog).total:
        yield f"Season: {counted(stars, 'star')}"
    if (derbies := page.of(DerbyLog)).games:
        wins = counted(derbies.wins, "win")
        yield f"The Derby: {counted(derbies.games, 'game')}, {wins}, best score {derbies.best}"
    if (daily := page.of(DailyLog)).days:
        yield f"Daily streak: {counted(daily.streak(today()), 'day')}"


REPORTS = Reports(
    set_summary=_set_summary,
    introduction=_introduction,
    reason=_reason,
    seats=PLAYERS,
    default_seats="expert",
    options=_options,
    totals=_totals,
    logbook=_logbook,
    add_flags=_add_flags,
    conditions=_conditions,
)
