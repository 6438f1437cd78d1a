"""The season's screen: the map, and the stop that is chosen on it."""

from pygame import FRect

from game.engine.lessons.rules import LessonsRules
from game.engine.lessons.season import MOST_STARS, STOPS, TRIES_TO_PASS, Progress, Stop
from game.engine.lessons.words import options_words
from game.i18n import _, ngettext
from game.scenes.anglers.solo import SoloBench, begun_alone, solo_id, solo_seats
from game.scenes.lessons.begin import begin
from game.scenes.lessons.board.family import FAMILY_CARD, family_card
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.season.stars import star
from game.scenes.lessons.season.trail import SIZE, draw_trail
from game.scenes.lessons.season.words import FAREWELL, TALES, star_words
from game.scenes.lessons.waters import set_of
from game.scenes.match.opening import continue_game
from game.scenes.shell.context import Context
from game.scenes.shell.placed import PlacedDialog, draw_card
from game.scenes.shell.waiting import Reading
from game.storage.lessons.season import Season, SeasonLog
from game.storage.logbook.summary import Summary
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Art, Band, Block, Line, shift
from game.ui.render.shapes import tag
from game.ui.render.sprites import sized
from game.ui.theme import BROWN, STRAW, TEAL
from game.ui.widgets.buttons import button

_MAP_DROP, _BESIDE_MAP, _TALE_GAP = 4, 20, 14
_LELAND, _TALE_LEFT, _BESIDE_TALE = Art(170, (100, -4)), 204, 230
_IDEA = Line(38, TEAL, (_TALE_LEFT, 42), "left")
_STORY = Block(28, at=(_TALE_LEFT, 72), anchor="topleft", height=110)
_TOTAL_SIZE, _TOTAL_AT = 26, (-16, 40)
_OPTIONS = Block(24, BROWN, (0, 338), height=66, align="centre")
_STARS, _STAR, _AFTER_STAR = Band(388, 76, 78), 52, 62
_STAR_WORDS = Block(24, at=(_AFTER_STAR, 0), anchor="left", height=72)
_PLAY_HEIGHT, _PLAY_SIZE = 96, 42


def rules_of(stop: Stop) -> LessonsRules:
    return LessonsRules(set_of(stop.water), stop.options)


class SeasonMap(PlacedDialog, Reading):
    help_topic = "lessons/season"
    size = (1880, 1026)

    def __init__(self, ctx: Context, stop: Stop | None = None) -> None:
        """Without a `stop`, the furthest open one is chosen."""
        super().__init__(ctx, _("A season with Leland"))
        self._bench = SoloBench(ctx)
        self._chosen = {solo_id(ctx): stop}
        """By angler."""
        self._begun: dict[str, list[Summary]] = {}

    def _choose(self, stop: Stop) -> None:
        self._chosen[solo_id(self.ctx)] = stop
        self.ctx.stage.ui.focus = "play" if self.ctx.stage.ui.keyboard else None

    def _unfinished(self, stop: Stop) -> Summary | None:
        if (owner := solo_id(self.ctx)) not in self._begun:
            self._begun[owner] = begun_alone(self.ctx)
        return next(
            (game for game in self._begun[owner] if Season.of(game) == Season(stop.id)), None
        )

    def _play(self, stop: Stop) -> None:
        if begun := self._unfinished(stop):
            continue_game(self.ctx, begun)
        else:
            begin(self.ctx, rules_of(stop), solo_seats(self.ctx), way=Season(stop.id))

    def draw_body(self, ui: Ui, box: FRect) -> None:
        if self.logbook is None:
            self.still_reading(_("Unfolding the map…")).draw(ui, box)
            return
        box, owner = self._bench.draw_on(ui, box).move(0, _MAP_DROP), solo_id(self.ctx)
        progress = self.logbook.page(owner).of(SeasonLog)
        stop = self._chosen.get(owner) or STOPS[progress.furthest]
        draw_trail(ui, box.topleft, progress, stop, self._choose)
        tale = box.move_to(w=SIZE[0], h=box.h - SIZE[1] - _TALE_GAP, bottom=box.bottom)
        _draw_tale(ui, tale, progress, stop)
        side = box.move_to(w=box.w - SIZE[0] - _BESIDE_MAP, right=box.right)
        self._draw_stop(ui, side, progress, stop)

    def _draw_stop(self, ui: Ui, box: FRect, progress: Progress, stop: Stop) -> None:
        member, earned = rules_of(stop).member, progress.stars.get(stop.id, 0)
        ui.put(sized(box.w / FAMILY_CARD[0], family_card, member), box.midtop, "top")
        _OPTIONS.put(ui, box.midtop, options := options_words(stop.options), box.w)
        ui.ask(wish_sentence(member), options, *star_words(stop))
        for n, words in enumerate(star_words(stop)):
            at = _STARS.of(box, n).midleft
            ui.put(star(_STAR, n < earned), at, "left")
            _STAR_WORDS.put(ui, at, words, box.w - _AFTER_STAR)
        closed = ngettext(
            "Win the stop before this one, or try it {count} time.",
            "Win the stop before this one, or try it {count} times.",
            TRIES_TO_PASS,
        )
        label = _("Try again") if stop.id in progress.stars else _("Play")
        button(
            ui,
            "play",
            box.move_to(h=_PLAY_HEIGHT, bottom=box.bottom),
            _("Continue") if self._unfinished(stop) else label,
            lambda: self._play(stop),
            picture="play" if progress.is_open(stop.id) else "lock",
            style="gold",
            size=_PLAY_SIZE,
            primary=True,
            why_not=None if progress.is_open(stop.id) else closed,
        )


def _draw_tale(ui: Ui, box: FRect, progress: Progress, stop: Stop) -> None:
    idea, story = map(_, TALES[stop.id])
    if stop.id == list(STOPS)[-1] and progress.stars.get(stop.id):
        story = _(FAREWELL)
    draw_card(ui, box)
    _LELAND.put(ui, box.midleft, "portrait-leland")
    heading = _("{number}. {idea}", number=list(STOPS).index(stop.id) + 1, idea=idea)
    _IDEA.put(ui, box.topleft, heading, box.w / 2)
    _STORY.put(ui, box.topleft, story, box.w - _BESIDE_TALE)
    total = _("{number} of {total}", number=progress.total, total=MOST_STARS * len(STOPS))
    ui.put(tag(total, _TOTAL_SIZE, STRAW, picture="star"), shift(box.topright, _TOTAL_AT), "right")
    ui.ask(heading, story, _("Stars: {stars}.", stars=total))
