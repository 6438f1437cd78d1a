"""The games that the engine knows, and the ways to begin or reopen one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from game.engine.dealer import Dealer
from game.engine.errors import IllegalStepError, MalformedStepError, RecordError, SetError, quoted
from game.engine.hooked import words as hooked_words
from game.engine.hooked.dealer import HookedDealer
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet, parse_hooked_set
from game.engine.hooked.state import HookedOptions
from game.engine.lessons import words as lessons_words
from game.engine.lessons.dealer import LessonsDealer
from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.sets import LessonsSet, parse_lessons_set
from game.engine.lessons.state import LessonsOptions
from game.engine.match import Match
from game.engine.rules import Moment, Rules, S
from game.engine.schema import check_format, convert, nearest
from game.engine.steps import parse_step

GameSet = HookedSet | LessonsSet

MAX_STEPS = 200_000


@dataclass(frozen=True)
class Game:
    title: str
    parse_set: Callable[[object], GameSet]
    options: type[Struct]
    rules: Callable[[Any, Any], Rules[Any]]
    dealer: Callable[[Any, int, int | None], Dealer[Any]]
    """From the rules, a seed and perhaps a lake number."""
    describe: Callable[[Any, Moment[Any], Sequence[str]], str]


GAMES = {
    "hooked": Game(
        "Hooked",
        parse_hooked_set,
        HookedOptions,
        HookedRules,
        lambda rules, seed, _: HookedDealer(rules, seed),
        hooked_words.describe,
    ),
    "lessons": Game(
        "Fishing Lessons",
        parse_lessons_set,
        LessonsOptions,
        LessonsRules,
        LessonsDealer,
        lessons_words.describe,
    ),
}


class _Record(Struct):
    format: int
    game: str
    seed: int
    options: dict[str, Any]
    set: dict[str, Any]
    steps: list[str]
    lake_number: int | None = None


class _Named(Struct):
    game: str


def parse_set(data: object) -> GameSet:
    """Check the content of a set file of either game. Raises `SetError`."""
    check_format(data, SetError)
    name = convert(data, _Named, SetError).game
    if name not in GAMES:
        raise SetError("game", f"cannot be {quoted(name)}; {nearest(name, GAMES)}")
    return GAMES[name].parse_set(data)


def make_rules(game_set: GameSet, options: Mapping[str, object]) -> Rules[Any]:
    """The rules for a set, with the options as a record holds them. Raises `RecordError`."""
    game = GAMES[game_set.game]
    try:
        chosen = convert(dict(options), game.options, RecordError)
    except RecordError as error:
        raise RecordError(f"options.{error.field}".rstrip("."), error.problem) from None
    return game.rules(game_set, chosen)


def new_match(rules: Rules[S], seed: int, *, lake_number: int | None = None) -> Match[S]:
    """A game before its first step; `settle()` makes the opening deal."""
    return Match(rules, GAMES[rules.game].dealer(rules, seed, lake_number))


def open_record(data: object) -> Match[Any]:
    """Replay a record, as parsed from JSON. Raises `RecordError` or `NewerFormatError`."""
    check_format(data, RecordError)
    record = convert(data, _Record, RecordError)
    if record.game not in GAMES:
        raise RecordError("game", f"cannot be {quoted(record.game)}; {nearest(record.game, GAMES)}")
    if len(record.steps) > MAX_STEPS:
        raise RecordError("steps", f"has {len(record.steps):,} steps; the limit is {MAX_STEPS:,}")
    try:
        game_set = GAMES[record.game].parse_set(record.set)
    except SetError as error:
        raise RecordError(f"set.{error.field}".rstrip("."), error.problem) from None
    rules = make_rules(game_set, record.options)
    match = new_match(rules, record.seed, lake_number=record.lake_number)
    for number, text in enumerate(record.steps, 1):
        try:
            match.apply(parse_step(text))
        except (MalformedStepError, IllegalStepError) as error:
            raise RecordError(f"step {number}", str(error)) from None
    if isinstance(match.dealer, LessonsDealer):
        match.dealer = match.dealer.agreeing_with(match.steps, match.state)
    return match


def describe(rules: Rules[S], moment: Moment[S], names: Sequence[str] = ()) -> str:
    """An event in plain words; empty for one that needs none."""
    return GAMES[rules.game].describe(rules, moment, names)


def trace_line(rules: Rules[S], state: S) -> dict[str, object]:
    """A state as `replay --trace` prints it."""
    return {
        "legal": sorted(map(str, rules.legal(state))),
        "state": None if rules.chance_due(state) else rules.summary(state),
    }
