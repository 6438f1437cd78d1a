"""The family's best Trips in the logbook: by water and length, alone and as a crew."""

from functools import partial

from game.engine.hooked.trip.words import mark_name
from game.engine.words import set_name
from game.i18n import _, and_list, ngettext, notes
from game.scenes.hooked.trip.board.crew_box import MEDALS
from game.scenes.match.opening import continue_game
from game.scenes.medals.owners import owners_of
from game.scenes.pieces.people.seating import players_in
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import View
from game.storage.hooked.trip import TripKind, TripLog, marks_of, stars_of
from game.storage.logbook.pages import Logbook
from game.storage.logbook.summary import Summary
from game.ui.layout import CardButton, Column, Element, Label, Name, Note, Picture, Row, Share
from game.ui.theme import STRAW


def best_trips(ctx: Context, logbook: Logbook) -> list[View]:
    family = TripLog()
    for owner in owners_of(logbook):
        for kind, trip in logbook.page(owner).of(TripLog).best.items():
            family.consider(kind, trip)
    best = sorted(family.worth_showing().items(), key=lambda each: (each[1].set_name, each[0]))
    return [partial(_entry, ctx, kind, trip) for kind, trip in best]


def _entry(ctx: Context, kind: TripKind, trip: Summary) -> Element:
    mark, water = marks_of(trip), set_name(trip.set_name)
    about = notes(
        ngettext("{count} day", "{count} days", kind.days),
        _("as a crew") if kind.as_crew else _("alone"),
        _("assisted") if kind.helped else None,
    )
    names = and_list(player.short for player in players_in(ctx.roster, trip))
    medal = Picture(MEDALS[mark - 1] if mark else "icon-star", 56)
    score = Column(medal, Label(str(stars_of(trip)), 30), gap=0, align="centre")
    shown = Row(score, Share(Column(Name(water), Note(about), Note(names), gap=0)), wrap=False)
    stars = ngettext("{count} star", "{count} stars", stars_of(trip))
    value = notes(stars, mark_name(mark) if mark else None, about, names)
    replay = partial(continue_game, ctx, trip)
    return CardButton(f"trip {trip.id}", water, replay, shown, colour=STRAW, pad=12, value=value)
