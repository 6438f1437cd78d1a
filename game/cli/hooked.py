"""What the commands say of Hooked."""

import argparse
from collections.abc import Iterator, Sequence

from game.cli.reports import Reports
from game.cli.text import columns, counted
from game.coach.hooked.reasons import HookedAdvice, Why
from game.engine.hooked import limits
from game.engine.hooked.odds import landing_odds
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.sets import HookedSet
from game.engine.hooked.state import HookedState
from game.engine.hooked.words import tile_name
from game.engine.words import label, player_names, stored_set_name
from game.i18n import and_list, percent
from game.storage.hooked.log import HookedLog
from game.storage.logbook.pages import Page

_REASONS = {
    Why.ONLY_SPIN: "Spin to reel it in. You can land it {chance} of the time.",
    Why.ANY_STACK: "Any stack is as good as another.",
    Why.SAVE_LURE: "Save your lure: it is worth a point. Any stack is as good as another.",
    Why.SPEND_LURE: "Picking from two tiles is worth more now than the lure's point.",
    Why.TILES_ALIKE: "Both tiles are the same.",
    Why.BETTER_TOKEN: "The {token} is a sure point, and helps you more than the other tile.",
    Why.BETTER_FISH: "The {fish} helps you most: {stars}, landed {chance} of the time.",
    Why.SPIN_LANDS: "This spin lands the fish, so save your bait.",
    Why.SPEND_BAIT: (
        "Bait takes your chance of landing it from {chance} to {respun}. That is worth it."
    ),
    Why.RESPIN_NO_BETTER: (
        "This spin leaves your chance at {chance}. Spinning again would be no better."
    ),
    Why.SAVE_BAIT: (
        "Bait would lift your chance from {chance} to {respun}, but it is worth more saved."
    ),
    Why.KEEP_WINS: "This fish fills your box and wins the game!",
    Why.KEEP_LOSES: "This fish would fill your box and end the game while you are behind.",
    Why.TAKE_TIE: "This fish fills your box for a shared win. Playing on looks riskier.",
    Why.REFUSE_TIE: "This fish would only tie the game. Playing on looks better.",
    Why.WORTH_KEEPING: "It adds {stars} and brings you closer to a full box.",
    Why.SAVE_SPACE: "It is worth {stars}. Save the space in your box for a bigger fish.",
}


def _reason(rules: HookedRules, state: HookedState, advice: HookedAdvice) -> str:
    tile = advice.step.id or state.fish or ""
    return _REASONS[advice.why].format(
        token=tile,
        fish=tile_name(rules, tile),
        stars=counted(rules.fish[tile].stars, "star") if tile in rules.fish else "",
        chance=percent(advice.chance),
        respun=percent(advice.respun),
    )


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


def _introduction(rules: HookedRules, names: Sequence[str]) -> str:
    everyone = and_list(player_names(names, rules.players))
    starts = zip(player_names(names, rules.players), rules.options.head_start or (), strict=False)
    extra = "".join(f" {name} starts with {bait} bait." for name, bait in starts if bait)
    return f"{everyone} play with {rules.options.stacks} stacks.{extra}"


def _add_flags(parser: argparse.ArgumentParser) -> None:
    usual = limits.STACKS.high
    parser.add_argument(
        "--stacks",
        type=int,
        choices=limits.STACKS.values(),
        default=usual,
        help=f"default: {usual}",
    )


def _totals(pages: Sequence[tuple[str, Page]]) -> dict[str, object]:
    logs = [(name, page.of(HookedLog)) for name, page in pages]
    played = [{"name": name, "games": log.games, "wins": log.wins} for name, log in logs]
    return {"hooked": [each for each in played if each["name"] and each["games"]]}


def _logbook(page: Page) -> Iterator[str]:
    if (log := page.of(HookedLog)).games:
        yield f"Hooked: won {log.wins} of {counted(log.games, 'game')}"
    for own in log.sets.values():
        kind = "quick game" if own.quick else "score"
        yield f"  Best {kind} with {stored_set_name(own.name)}: {own.best}"


REPORTS = Reports(
    set_summary=_set_summary,
    introduction=_introduction,
    reason=_reason,
    seats=limits.PLAYERS,
    default_seats="expert,novice",
    options=lambda flags, _set, seats: {"players": seats, "stacks": flags.stacks},
    totals=_totals,
    logbook=_logbook,
    add_flags=_add_flags,
)
