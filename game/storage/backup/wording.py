"""What a restore brings in, as a list for the window and the command line."""

from typing import NamedTuple

from game.engine.words import label
from game.i18n import _, and_list, ngettext
from game.storage.backup.restoring import Plan

_MOST_NAMED = 6


class Line(NamedTuple):
    picture: str
    words: str


def contents(plan: Plan) -> list[Line]:
    """Never empty, unless the plan is."""
    lines = [*_games(plan), *_anglers(plan), *_sets(plan)]
    if plan.settings:
        lines.append(Line("settings", _("The settings that you have not chosen here")))
    if not (lines or plan.is_empty):
        lines.append(Line("eye", _("Notes on who has played what")))
    return lines


def _games(plan: Plan) -> list[Line]:
    lines = []
    if count := plan.new_games:
        lines.append(Line("logbook", ngettext("{count:,} game", "{count:,} games", count)))
    if count := plan.further_games:
        words = ngettext(
            "{count:,} game that is here already, brought up to date",
            "{count:,} games that are here already, brought up to date",
            count,
        )
        lines.append(Line("continue", words))
    if count := plan.games_apart:
        words = ngettext(
            "{count:,} game that went another way, kept beside yours",
            "{count:,} games that went another way, kept beside yours",
            count,
        )
        lines.append(Line("copy", words))
    if count := len(plan.unreadable):
        words = ngettext(
            "{count:,} save that cannot be read, put aside",
            "{count:,} saves that cannot be read, put aside",
            count,
        )
        lines.append(Line("folder", words))
    return lines


def _anglers(plan: Plan) -> list[Line]:
    names = [label(angler.name) or _("Angler") for angler in plan.people.newcomers]
    if len(names) > _MOST_NAMED:
        return [Line("players", ngettext("{count:,} angler", "{count:,} anglers", len(names)))]
    words = ngettext("Angler: {names}", "Anglers: {names}", len(names), names=and_list(names))
    return [Line("players", words)] if names else []


def _sets(plan: Plan) -> list[Line]:
    lines = []
    if count := plan.new_in("sets"):
        lines.append(Line("cards", ngettext("{count:,} set", "{count:,} sets", count)))
    if count := plan.new_in("drafts"):
        lines.append(Line("pencil", ngettext("{count:,} draft", "{count:,} drafts", count)))
    if count := plan.new_in("deleted-sets"):
        words = ngettext("{count:,} deleted set", "{count:,} deleted sets", count)
        lines.append(Line("trash", words))
    return lines
