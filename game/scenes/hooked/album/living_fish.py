"""One species, large and swimming in its own water."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.hooked.species import LAKE, species_of
from game.engine.words import fish_label
from game.i18n import _, ngettext
from game.scenes.anglers.cards import face
from game.scenes.hooked.album.facts import FACTS
from game.scenes.hooked.board import swimmer
from game.scenes.hooked.board.pose import Swimmer
from game.scenes.logbook.dialog import LogbookDialog
from game.scenes.pieces.glance import tint
from game.scenes.pieces.life import draw_passing_fish
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Dialog
from game.storage.hooked.log import AlbumFish
from game.ui.input.control_canvas import Ui
from game.ui.layout import Button, Card, Column, Drawn, Element, Grid, Row, Share, Text
from game.ui.render.art import large_art
from game.ui.render.shapes import ring
from game.ui.theme import BARK
from game.ui.timeline import clamp

_LAP_SECONDS = 14


class Catch(NamedTuple):
    """What one angler has kept of a species."""

    owner: str
    player: Player
    fish: AlbumFish


def kept_words(fish: AlbumFish) -> str:
    return ngettext(
        "{count} kept, {length} cm long.",
        "{count} kept, the longest {length} cm.",
        fish.count,
        length=fish.longest,
    )


class LivingFish(Dialog):
    width = 1400
    help_topic = "general/album"

    def __init__(
        self, ctx: Context, species: str, catches: Sequence[Catch], leads_to_album: bool = False
    ) -> None:
        super().__init__(ctx, fish_label(catches[0].fish.name))
        self._species, self._catches, self._leads_to_album = species, catches, leads_to_album
        self._began = ctx.stage.ui.ambient
        self.ambience = species_of(species).water

    def content(self) -> Element:
        fact = FACTS.get(self._species)
        return Column(
            Drawn(self._draw_water, 1000, 520, least=0.85),
            Text(_(fact), 32, align="centre", said=True) if fact else None,
            Grid(map(self._catch, self._catches), 2, cell=520, justify="centre"),
        )

    def _catch(self, catch: Catch) -> Element:
        player, album = catch.player, None
        words = _("{name}: {medal}", name=player.short, medal=kept_words(catch.fish))
        if self._leads_to_album:
            show = partial(self._open_album, catch.owner)
            album = Button(
                f"album {catch.owner}", _("Album"), show, picture="album", value=player.name
            )
        row = Row(face(player, 72), Share(Text(words, 26, said=True)), album, wrap=False)
        return Card(row, tint(player.colour), 1, pad=10)

    def _open_album(self, owner: str) -> None:
        self.ctx.stage.replace(LogbookDialog(self.ctx, "hooked", owner))

    def _draw_water(self, ui: Ui, box: FRect) -> None:
        water = species_of(self._species).water
        scene = "hooked" if water == LAKE else water
        fish = self._swimming(ui, box)
        with ui.clipped(box.inflate(-4, -4)):
            ui.put(
                large_art(f"scene-{scene}-water", max(1440, round(box.w))),
                (box.centerx, box.y - 24),
                "top",
            )
            draw_passing_fish(ui, box.inflate(0, -120), [self._species])
            swimmer.draw_bubbles(ui, fish, 3)
            swimmer.draw(ui, fish)
        ui.put(ring(round(box.w), round(box.h), BARK, 10, 7), box.center)

    def _swimming(self, ui: Ui, box: FRect) -> Swimmer:
        """To and fro, turning at each end. With reduced motion it rests in the middle."""
        large = swimmer.hanging(self._species)
        seconds = 0 if ui.comfort.reduced_motion else ui.ambient - self._began
        lap = math.tau * seconds / _LAP_SECONDS
        reach = (box.w - large.w) / 2 - 20
        at = box.centerx - reach * math.sin(lap), box.centery + 8 * ui.wave(2.4)
        facing = 2 * clamp(0.5 + 4 * math.cos(lap)) - 1
        zoom = large.w / swimmer.picture(self._species).w
        return Swimmer(self._species, at, facing, zoom, hooked=False, leaping=True)
