"""Hooked in the logbook: an angler's figures, and the family's Trips, Cups and record fish."""

from functools import partial

from game.engine.hooked.species import LAKE, SPECIES
from game.engine.words import fish_label
from game.i18n import _, and_list, notes
from game.scenes.hooked.album.living_fish import Catch, LivingFish
from game.scenes.hooked.cup.ceremony import Ceremony
from game.scenes.hooked.trip.best import best_trips
from game.scenes.hooked.waters import set_of
from game.scenes.medals.owners import owners_of
from game.scenes.pieces.dates import time_words
from game.scenes.pieces.fish import fish
from game.scenes.pieces.glance import face
from game.scenes.pieces.people.seating import players_in
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Figure, Honours
from game.storage.hooked.cup import CupLog
from game.storage.hooked.honours import FinishedCup, finished_cups, record_holders
from game.storage.hooked.log import HookedLog
from game.storage.hooked.trip import TripLog
from game.storage.logbook.pages import Logbook, Page
from game.storage.logbook.summary import set_key
from game.ui.layout import CardButton, Column, Element, Name, Note, Picture, Row, Share
from game.ui.theme import MINT, STRAW


def figures(page: Page) -> list[Figure]:
    log = page.of(HookedLog)
    house = log.sets.get(set_key(set_of(LAKE)))
    return [
        Figure(_("Games"), log.games),
        Figure(_("Wins"), log.wins),
        Figure(_("Trips"), page.of(TripLog).trips),
        Figure(_("Cups"), page.of(CupLog).wins),
        Figure(_("Species kept"), len(log.species & SPECIES.keys())),
        Figure(_("Best on Home Lake"), house.best if house else None),
    ]


def honours(ctx: Context, logbook: Logbook) -> list[Honours]:
    cups = [partial(_cup, ctx, cup) for cup in finished_cups(logbook.games)]
    owners = owners_of(logbook)
    logs = {owner: logbook.page(owner).of(HookedLog) for owner in owners}
    records = [
        partial(
            _record, ctx, species, [Catch(id, owners[id], logs[id].album[species]) for id in ids]
        )
        for species, ids in record_holders(logs).items()
    ]
    trips = best_trips(ctx, logbook)
    heading = _("Trips and Cups") if trips else _("Cup winners")
    return [
        Honours("cups", heading, "cup", [*trips, *cups], _("Nobody has won a Cup yet.")),
        Honours("records", _("Record fish"), "ruler", records, _("Nobody has kept a fish yet.")),
    ]


def _cup(ctx: Context, cup: FinishedCup) -> Element:
    game, players = cup.last_game, players_in(ctx.roster, cup.last_game)
    winners = [players[number - 1] for number in cup.champions]
    names, when = and_list(winner.short for winner in winners), time_words(game.updated)
    reopen = partial(ctx.attempt, lambda: ctx.stage.push(Ceremony(ctx, ctx.library.load(game.id))))
    words = Share(Column(Name(names), Note(when), gap=0))
    shown = Row(face(winners[0], 68), words, Picture("trophy", 56, 68), wrap=False)
    label = _("Watch the ceremony again")
    return CardButton(
        f"cup {game.id}", label, reopen, shown, colour=STRAW, pad=12, value=notes(names, when)
    )


def _record(ctx: Context, species: str, holders: list[Catch]) -> Element:
    record = holders[0].fish
    name, names = fish_label(record.name), and_list(holder.player.short for holder in holders)
    whose = notes(_("{length} cm", length=record.longest), names)
    words = Share(Column(Name(name), Note(whose), gap=0))
    picture = Picture(partial(fish, species, 110, 68), 110, 68)
    shown = Row(picture, words, face(holders[0].player, 56), gap=10, wrap=False)
    show = partial(ctx.open, lambda ctx: LivingFish(ctx, species, holders))
    return CardButton(f"record {species}", name, show, shown, colour=MINT, pad=12, value=whose)
