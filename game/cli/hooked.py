"""What the commands say of Hooked."""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from game.cli.reports import Reports
from game.cli.text import columns, counted
from game.coach.hooked.trip.marks import trip_options
from game.coach.hooked.words import reason
from game.engine import TackleBoxError
from game.engine.hooked import limits
from game.engine.hooked.odds import landing_odds
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.species import water_of
from game.engine.hooked.state import TripOptions
from game.engine.words import label, player_names, stored_set_name
from game.i18n import and_list
from game.storage.hooked.log import HookedLog
from game.storage.hooked.trip import TripLog, marks_of, stars_of
from game.storage.logbook.pages import Page
from game.storage.sets.shelf import bundled_sets

_MARKS = ("bronze", "silver", "gold")


def _set_summary(found: HookedSet) -> Iterator[str]:
    tiles = counted(sum(fish.count for fish in found.fish), "fish tile")
    yield f"For every two players: {tiles}, {found.bait} bait and {counted(found.lures, 'lure')}."
    yield f"A catch box holds {found.box} fish."
    yield f"Spinner: {' '.join(f'{wedge:+}' for wedge in found.spinner)}\n"
    odds = landing_odds(found.track, found.spinner)
    rows = [("Slot", "Landed without bait", "Fish")]
    for slot in range(1, found.track + 1):
        here = ", ".join(
            f"{fish.count} x {label(fish.name, fish.id)} ({counted(fish.stars, 'star')})"
            for fish in found.fish
            if fish.slot == slot
        )
        rows.append((str(slot), f"{float(odds[slot]):7.2%}", here))
    yield from columns(rows)


def _marks(rules: HookedRules) -> dict[str, int]:
    trip = rules.options.trip
    return dict(zip(_MARKS, trip.marks, strict=True)) if trip else {}


def _length(trip: TripOptions) -> str:
    return f"{counted(trip.days, 'day')} with {trip.daylight} daylight"


def _conditions(rules: HookedRules) -> list[str]:
    if trip := rules.options.trip:
        return [f"a Trip of {_length(trip)}"]
    return ["clear water"] if rules.options.clear_water else []


def _introduction(rules: HookedRules, names: Sequence[str]) -> str:
    everyone = and_list(player_names(names, rules.players))
    if trip := rules.options.trip:
        marks = ", ".join(f"{name} {stars}" for name, stars in _marks(rules).items())
        return f"A Trip of {_length(trip)} for {everyone}. Marks: {marks}."
    water = " in clear water" if rules.options.clear_water else ""
    starts = zip(player_names(names, rules.players), rules.options.head_start or (), strict=False)
    extra = "".join(f" {name} starts with {bait} bait." for name, bait in starts if bait)
    return f"{everyone} play with {rules.options.stacks} stacks{water}.{extra}"


def _add_flags(parser: argparse.ArgumentParser) -> None:
    usual = limits.STACKS.high
    parser.add_argument(
        "--stacks",
        type=int,
        choices=limits.STACKS.values(),
        default=usual,
        help=f"default: {usual}",
    )
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument("--clear-water", action="store_true", help="top tiles lie face up")
    ways.add_argument(
        "--trip",
        metavar="DAYS",
        type=int,
        choices=limits.DAYS.values(),
        help=f"a Trip of {limits.DAYS} days; only a Trip takes a single seat",
    )


def _options(flags: argparse.Namespace, game_set: HookedSet, seats: int) -> dict[str, object]:
    table = {"players": seats, "stacks": flags.stacks}
    if flags.trip:
        is_ours = any(game_set == choice.set for choice in bundled_sets("hooked"))
        trip = trip_options(game_set, seats, flags.trip, water_of(game_set) if is_ours else "")
        return table | {"trip": msgspec.to_builtins(trip)}
    if not limits.PLAYERS.allows(seats):
        raise TackleBoxError(f"--seats: Hooked takes {limits.PLAYERS} seats, or one with --trip")
    return table | {"clear_water": flags.clear_water}


def _totals(pages: Sequence[tuple[str, Page]]) -> dict[str, object]:
    logs = [(name, page.of(HookedLog)) for name, page in pages]
    played = [{"name": name, "games": log.games, "wins": log.wins} for name, log in logs]
    trips = [
        {"name": name, "trips": log.trips, "best": _best_trips(log)}
        for name, page in pages
        if name and (log := page.of(TripLog)).trips
    ]
    games = [each for each in played if each["name"] and each["games"]]
    return {"hooked": games, "trips": trips} if trips else {"hooked": games}


def _best_trips(log: TripLog) -> list[dict[str, Any]]:
    return [
        {
            "set": stored_set_name(trip.set_name),
            "days": kind.days,
            "players": trip.players,
            "stars": stars_of(trip),
            "mark": (None, *_MARKS)[marks_of(trip)],
            "helped": kind.helped,
        }
        for kind, trip in log.worth_showing().items()
    ]


def _logbook(page: Page) -> Iterator[str]:
    if (log := page.of(HookedLog)).games:
        yield f"Hooked: won {log.wins} of {counted(log.games, 'game')}"
    for own in log.sets.values():
        if own.best is not None:
            kind = "quick game" if own.quick else "score"
            yield f"  Best {kind} with {stored_set_name(own.name)}: {own.best}"
    if (trips := page.of(TripLog)).trips:
        yield f"Trips: {trips.trips}"
    for best in _best_trips(trips):
        crew = "alone" if best["players"] == 1 else f"as a crew of {best['players']}"
        notes = [counted(best["stars"], "star"), best["mark"], best["helped"] and "with help"]
        heading = f"Best with {best['set']}, {counted(best['days'], 'day')}, {crew}"
        yield f"  {heading}: {', '.join(filter(None, notes))}"


REPORTS = Reports(
    set_summary=_set_summary,
    introduction=_introduction,
    reason=reason,
    seats=limits.CREW,
    default_seats="expert,novice",
    options=_options,
    totals=_totals,
    logbook=_logbook,
    add_flags=_add_flags,
    conditions=_conditions,
    marks=_marks,
)
