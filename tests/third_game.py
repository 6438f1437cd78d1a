"""Worms: a whole game that the program knows only through its five registries.

Two players take turns to dig. Each dig finds one to three worms, and the first to have enough wins.
"""

from typing import NamedTuple

from msgspec import Struct, field
from pygame import FRect

from game.app.games import SCENES
from game.cli.games import REPORTS
from game.cli.reports import Reports
from game.coach.coach import Coach
from game.coach.games import COACHES
from game.engine import SetError, make_rules, new_match
from game.engine.dealer import roll
from game.engine.game import Game
from game.engine.games import GAMES
from game.engine.limits import Limit
from game.engine.rules import Event, Rules, Standing, happen
from game.engine.schema import convert
from game.engine.steps import Step, Verb, declare_verbs
from game.engine.words import player_names
from game.scenes.match.board import Board
from game.scenes.match.play import Play
from game.scenes.match.replay import Replay
from game.scenes.match.results import GameResults
from game.scenes.match.tutorial import Beat, Tutorial
from game.scenes.menus.setup import Setup
from game.scenes.shell.dialog import MenuEntry
from game.scenes.shell.game_scenes import (
    Book,
    Course,
    Figure,
    GameScenes,
    Listing,
    LogbookTab,
    Section,
    Topic,
    WayScenes,
)
from game.storage.games import KEEPERS
from game.storage.info import Result, Seat
from game.storage.keeper import GameSettings, Keeper
from game.storage.sets import house_set
from game.ui.layout import Space, Text
from game.ui.render.art import art
from game.ui.render.text import text
from game.ui.widgets.buttons import button

declare_verbs(dig=Verb(), found=Verb(number="place", chance=True))
SEATS = (Seat("Ann", "maya"), Seat("Robot", "ben", "novice"))


class WormSet(Struct, frozen=True):
    format: int
    game: str
    name: str
    enough: int


class Options(Struct, frozen=True):
    pass


class State(Struct, frozen=True):
    worms: tuple[int, int] = (0, 0)
    digs: int = 0
    digging: bool = False


class Found(Event, frozen=True):
    player: int
    worms: int


class WormRules(Rules):
    game, undo_past_chance, players = "worms", False, 2

    def __init__(self, game_set, options):
        self.set, self.options = game_set, options

    def start(self):
        return State()

    def legal(self, state):
        if self.is_over(state):
            return []
        return [Step("found", n=n) for n in (1, 2, 3)] if state.digging else [Step("dig")]

    def chance_due(self, state):
        return state.digging

    def is_over(self, state):
        return bool(self.winners(state))

    def to_move(self, state):
        return state.digs % 2 + 1

    def winners(self, state):
        return [n for n, worms in enumerate(state.worms, 1) if worms >= self.set.enough]

    def progress(self, state):
        return Standing(self.to_move(state), state.worms)

    def turns(self, states):
        return states[-1].digs

    def summary(self, state):
        return {"worms": state.worms}

    def _advance(self, state, step, moments):
        if step.verb == "dig":
            return State(state.worms, state.digs, digging=True)
        player = self.to_move(state)
        worms = tuple(had + step.n * (n == player) for n, had in enumerate(state.worms, 1))
        event = Found(player, step.n)
        return happen(moments, event, state, worms=worms, digs=state.digs + 1, digging=False)


class Soil(NamedTuple):
    seed: int

    def answer(self, state):
        return Step("found", n=roll(self.seed, "worms", state.digs, 3) + 1)

    def saved(self):
        return {"seed": self.seed}


class Advice(NamedTuple):
    step: Step
    certain: bool


def dig(rules, state):
    return Step("dig")


def narrate(rules, moment, names):
    return f"{player_names(names, 2)[moment.event.player - 1]} finds {moment.event.worms}."


class WormSettings(GameSettings, kw_only=True):
    set: str = field(default="", name="worms_set")


class WormLog:
    games = 0

    def count(self, credit):
        self.games += credit.first and credit.summary.game == "worms"


def result(rules, state, blank):
    winners = tuple(rules.winners(state))
    return Result(blank.finished, blank.assisted, winners=winners, scores=state.worms)


class WormBoard(Board):
    @property
    def names(self):
        return [seat.name for seat in self.seats]

    def perform(self, moment):
        yield from self.timeline.hold(0.1)

    def draw(self, ui, offer):
        ui.put(text(f"Worms {self.shown.worms}", 40), (ui.w / 2, 400))
        if offer.steps:
            button(ui, "dig", FRect(800, 500, 300, 80), "Dig", lambda: offer.take(Step("dig")))

    def draw_prompt(self, ui, offer):
        ui.ask("Dig.")

    def draw_above(self, ui):
        pass

    def area(self, ui, name):
        return FRect(
            200, {"status": 20, "caption": 120, "claim": 300, "prompt": 900}[name], 1400, 100
        )

    def next_click(self, step):
        return "dig"

    def readings(self):
        return []


def begin(ctx, seats=SEATS, **how):
    return ctx.library.begin(new_match(make_rules(house_set("worms"), {}), 1), seats, **how)


class WormResults(GameResults):
    help_topic = "worms/rules"

    def reveal(self):
        yield

    def outcome(self):
        return Text("Dug.", said=True)

    def onward(self):
        return [MenuEntry("rematch", "Rematch", "play", lambda: self.ctx.play(begin(self.ctx)))]


class WormPlay(Play):
    def results(self):
        return WormResults(self.ctx, "Worms", self.game)


class WormSetup(Setup):
    game = "worms"

    def content(self):
        return Space()

    def start(self):
        self.ctx.play(begin(self.ctx))


def tutorial(ctx):
    return Tutorial(ctx, WormBoard(ctx, begin(ctx, tutorial=True)), [Beat("Dig.")], "portrait-nana")


def logbook_tab(ctx, page, owner):
    return lambda: Text(f"Dug in {page.of(WormLog).games}", said=True)


def scenes():
    topic = Topic("Digging", "Dig until you have enough.", "hook")
    plain = WayScenes(
        title="Worms",
        setup=WormSetup,
        course=Course("worms", tutorial),
        play=lambda ctx, game: WormPlay(ctx, WormBoard(ctx, game)),
        replay=lambda ctx, game: Replay(ctx, WormBoard(ctx, game)),
        listing=lambda summary, players: Listing("portrait-maya", f"Worms {summary.scores}", []),
    )
    return GameScenes(
        box=lambda: art("bucket", 400),
        plain=plain,
        photogenic=bool,
        help=lambda game_set: Book([Section("rules", "Rules", [topic])], topic, topic),
        logbook=LogbookTab("Worms", "hook", logbook_tab),
        figures=lambda page: [Figure("Digs", page.of(WormLog).games)],
    )


def register(monkeypatch, folder):
    house = folder / "worms.toml"
    house.write_text('format = 1\ngame = "worms"\nname = "Garden"\nenough = 9\n')
    game = Game(
        title="Worms",
        parse_set=lambda data: convert(data, WormSet, SetError),
        options=Options,
        rules=WormRules,
        dealer=lambda rules, seed, lake: Soil(seed),
        narrate=narrate,
    )
    reports = Reports(
        set_summary=lambda found: [f"First to {found.enough}."],
        introduction=lambda rules, names: "They dig.",
        reason=lambda rules, state, advice: "Digging is all there is.",
        seats=Limit(2, 2),
        default_seats="novice,novice",
        options=lambda flags, game_set, seats: {},
        totals=lambda pages: {"worms": sum(page.of(WormLog).games for _, page in pages)},
        logbook=lambda page: [],
    )
    coach = Coach((dig, dig, dig), lambda rules, state: Advice(Step("dig"), True))
    for registry, entry in (
        (GAMES, game),
        (COACHES, coach),
        (KEEPERS, Keeper(house, WormSettings, result)),
        (REPORTS, reports),
        (SCENES, scenes()),
    ):
        monkeypatch.setitem(registry, "worms", entry)
