"""The new species and new medals of a game, as pictures on its results."""

from functools import partial

from game.i18n import _, and_list
from game.scenes.medals.close_up import MedalCloseUp
from game.scenes.medals.owners import owners_of
from game.scenes.medals.picture import medal_picture
from game.scenes.pieces.glance import face
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import Reward
from game.storage.games import KEEPERS
from game.storage.logbook.pages import Logbook
from game.storage.saves.records import SavedGame
from game.ui.layout import Card, CardButton, Element, Heading, Overlay, Picture, Row
from game.ui.theme import STRAW

_W, _H, _FACE = 104, 78, 34


class JustEarned:
    """They are worked out in the background. Call `update` once the results may be known.

    A medal that would give away the end of a Cup is shown by the `ceremony`, and nothing else is.
    """

    def __init__(self, ctx: Context, game: SavedGame, ceremony: bool = False) -> None:
        self._ctx, self._game, self._ceremony = ctx, game, ceremony
        played = not game.info.seats or not all(seat.computer for seat in game.info.seats)
        self._reading = ctx.library.running_logbook() if played else None
        self.rewards: list[Reward] = []

    @property
    def waiting(self) -> bool:
        return self._reading is not None

    def pass_over(self) -> None:
        """Show nothing. What was earned is still in the logbook."""
        self._reading = None

    def update(self) -> None:
        if self._reading and self._reading.done():
            ctx, game, logbook = self._ctx, self._game, self._reading.result()
            finds = () if self._ceremony else ctx.games[game.game].finds(ctx, logbook, game.info.id)
            self.rewards, self._reading = [*self._medals(logbook), *finds], None
            if self.rewards:
                ctx.sound("medal")
                ctx.stage.refresh()

    def _medals(self, logbook: Logbook) -> list[Reward]:
        game, owners, rewards = self._game, owners_of(logbook), []
        for medal in KEEPERS[game.game].medals():
            earned_in = {id: logbook.page(id).medals.get((game.game, medal.id)) for id in owners}
            theirs = [
                owners[id] for id, by in earned_in.items() if by and by.origin == game.info.id
            ]
            if theirs and medal.at_ceremony == self._ceremony:
                picture = partial(medal_picture, medal, _H)
                show = partial(MedalCloseUp, self._ctx, medal, theirs)
                rewards.append(Reward(f"medal {medal.id}", medal.name, picture, theirs, show))
        return rewards

    def element(self) -> Element | None:
        """None until they are known, and if there are none."""
        if not self.rewards:
            return None
        pictures = map(self._picture, self.rewards)
        row = Row(Heading(_("New!"), said=True), *pictures, gap=10, justify="centre")
        return Card(row, STRAW, 1)

    def _picture(self, reward: Reward) -> Element:
        names = and_list(owner.short for owner in reward.owners)
        card = CardButton(
            f"new {reward.key}",
            reward.name,
            lambda: self._ctx.stage.push(reward.open()),
            Picture(reward.picture, _W, _H),
            pad=8,
            tip=_("{name}: {medal}", name=names, medal=reward.name),
            value=names,
        )
        if self._game.players == 1:
            return card
        faces = [face(owner, _FACE) for owner in reward.owners]
        overlap = min(0, _W / len(faces) - _FACE)
        return Overlay(card, Row(*faces, gap=overlap, wrap=False), "centre", "bottom", (0, 10))
