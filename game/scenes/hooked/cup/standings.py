"""The standings of a Cup, between its games and at its end."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.hooked import cup
from game.engine.hooked.species import LAKE, WATERS
from game.i18n import _, and_list, comma_list, ngettext
from game.scenes.hooked.board.theme import WINNER
from game.scenes.hooked.waters import name_of
from game.scenes.menus.postcards import draw_postcard
from game.scenes.pieces.people.faces import posed
from game.scenes.pieces.people.seating import players_of
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import MenuEntry
from game.scenes.shell.placed import PlacedDialog, draw_menu, footer
from game.storage.hooked.cup import Series
from game.storage.saves.records import SavedGame
from game.ui.input.control_canvas import Ui
from game.ui.input.controls import Control
from game.ui.render.places import Art, Band, Block, Line, row, shift
from game.ui.render.shapes import flat, plate
from game.ui.theme import BROWN, GOLD, IVORY, STITCH, TEAL

_WIDTH, _AROUND_ROWS, _FEWEST_ROWS, _SIDE_WIDTH, _BESIDE_SIDE = 1700, 420, 3, 380, 410
_HEADLINE = Line(52, TEAL, (0, 40))
_ROWS, _RADIUS, _HEADINGS_Y, _GAME_PITCH, _POINTS_WIDTH = Band(186, 80, 88), 16, 134, 118, 130
_THUMBNAIL, _POINTS_HEADING = Art(112), Line(28, BROWN, (0, 20), width=_POINTS_WIDTH)
_PORTRAIT, _NAME = Art(78, (50, 0)), Line(32, at=(100, 0), anchor="left", body=True)
_EARNED, _POINTS = Line(34), Line(50)
_SCORE_WIDTH, _SCORE, _SCORE_HEADING = 110, Line(30, BROWN), Line(24, BROWN, (0, 20), width=104)
_SIDE_TOP, _CUP = 96, Art(300, (0, 150))
_NEXT = Block(28, at=(0, 256), anchor="top", height=110, align="centre")
_TIE = Block(24, BROWN, (0, 2), "top", 66, "centre")
_BUTTONS_WIDTH, _UNPLAYED_ALPHA = 420, 0.45


class Standings(PlacedDialog):
    help_topic = "hooked/cup"

    def __init__(
        self, ctx: Context, game: SavedGame, series: Series, onward: Sequence[MenuEntry] = ()
    ) -> None:
        """With no way `onward`, it is only closed."""
        super().__init__(ctx, _("The Cup"))
        result = game.info.result
        self._waters = [water if water in WATERS else LAKE for water in series.stages]
        self.games = [*series.earlier, *([result.scores] if result else [])]
        self._seats = players_of(ctx.roster, game)
        self._starter = self._seats[1 if result else 0]
        onward = [entry._replace(action=ctx.unhurried(entry.action)) for entry in onward]
        self._onward = onward or [MenuEntry("done", _("Done"), "check", self.back)]
        self.table = cup.standings(self.games or [[0] * len(self._seats)])
        self._over = len(self.games) == len(self._waters)
        self._champions = cup.champions(self.games) if self._over else []
        self.size = _WIDTH, _AROUND_ROWS + _ROWS.pitch * max(_FEWEST_ROWS, len(self._seats))

    def _headline(self) -> str:
        if not self._over:
            return _("After {played} of {games}", played=len(self.games), games=len(self._waters))
        names = and_list(self._seats[n - 1].short for n in self._champions)
        count = len(self._champions)
        return ngettext("{names} wins the Cup!", "{names} share the Cup!", count, names=names)

    def draw_body(self, ui: Ui, box: FRect) -> None:
        _HEADLINE.put(ui, box.midtop, self._headline(), box.w)
        ui.ask(self._headline())
        table = box.move_to(w=box.w - _BESIDE_SIDE)
        for n, water in enumerate(self._waters):
            at, alpha = (self._x(table, n), box.y + _HEADINGS_Y), _UNPLAYED_ALPHA
            _THUMBNAIL.put(ui, at, f"water-{water}", 1 if n < len(self.games) else alpha)
        _POINTS_HEADING.put(
            ui, (table.right - _SCORE_WIDTH - _POINTS_WIDTH / 2, box.y + _HEADINGS_Y), _("Points")
        )
        _SCORE_HEADING.put(ui, (table.right - _SCORE_WIDTH / 2, box.y + _HEADINGS_Y), _("Score"))
        order = sorted(range(len(self._seats)), key=self.table.__getitem__, reverse=True)
        for rank, n in enumerate(order):
            self._draw_row(ui, _ROWS.of(table, rank), n)
        self._draw_side(ui, (box.right - _SIDE_WIDTH / 2, box.y + _SIDE_TOP))
        cells = row(footer(box, _BUTTONS_WIDTH * len(self._onward)), [1] * len(self._onward))
        draw_menu(ui, cells, self._onward)

    def _x(self, table: FRect, game: int) -> float:
        end = table.right - _SCORE_WIDTH - _POINTS_WIDTH
        return end - _GAME_PITCH * (len(self._waters) - game - 0.5)

    def _draw_row(self, ui: Ui, box: FRect, n: int) -> None:
        seat, won = self._seats[n], n + 1 in self._champions
        strip = plate(box.w, box.h, WINNER, GOLD) if won else flat(box.w, box.h, IVORY, _RADIUS)
        ui.put(strip, box.center)
        _PORTRAIT.put(ui, box.midleft, posed("portrait", seat.portrait, "cheer" if won else ""))
        room = self._x(box, 0) - _GAME_PITCH / 2 - box.x - _NAME.at[0]
        _NAME.put(ui, box.midleft, seat.within(_NAME, room), room)
        earned = [cup.points(scores)[n] for scores in self.games]
        for game in range(len(self._waters)):
            at = self._x(box, game), box.centery
            if game < len(earned):
                _EARNED.put(ui, at, f"+{earned[game]}")
            else:
                ui.put(flat(_RADIUS, _RADIUS, STITCH, _RADIUS / 2), at)
        _POINTS.put(
            ui, shift(box.midright, (-_SCORE_WIDTH - _POINTS_WIDTH / 2, 0)), str(sum(earned))
        )
        _SCORE.put(ui, shift(box.midright, (-_SCORE_WIDTH / 2, 0)), str(self.table[n].score))
        value = _(
            "Points: {points}. Scores: {scores}.",
            points=sum(earned),
            scores=comma_list(scores[n] for scores in self.games) or "–",
        )
        key = f"standing {n}"
        ui.add(
            Control(key, box, tip=value, label=seat.name, role="status", value=value, tabs=False)
        )

    def _draw_side(self, ui: Ui, top: tuple[float, float]) -> None:
        if self._over:
            cup_box = _CUP.put(ui, top, "cup")
            best = max(self.table).points
            if sum(each.points == best for each in self.table) > len(self._champions):
                words = _("The total score broke the tie.")
                _TIE.put(ui, cup_box.midbottom, words, _SIDE_WIDTH)
                ui.ask(words)
            return
        draw_postcard(ui, top, water := self._waters[len(self.games)])
        words = _("{water}\n{name} starts.", water=name_of(water), name=self._starter.short)
        _NEXT.put(ui, top, words, _SIDE_WIDTH)
        ui.ask(words)
