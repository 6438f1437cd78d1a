"""An angler while they are being made or changed, and the controls that do it."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from game.engine.limits import HEAD_START
from game.engine.words import label
from game.i18n import _, and_list, pgettext
from game.scenes.anglers.auto_spin import spins_alone
from game.scenes.anglers.cards import ticked
from game.scenes.pieces.people.faces import COLOUR_NAMES, FACES, colour_of, face_of
from game.scenes.shell.context import Context
from game.scenes.shell.game_scenes import title_of
from game.storage.anglers.roster import NAME_LIMIT, Angler, fresh_id
from game.ui.input.controls import Action
from game.ui.input.editing import Entry
from game.ui.layout import (
    Card,
    Clickable,
    Column,
    Element,
    Field,
    Grid,
    Heading,
    Label,
    Note,
    Picture,
    Row,
    Share,
    Stepper,
    Switch,
)
from game.ui.render.shapes import plate
from game.ui.theme import ANGLER_COLOURS, GOLD


def free_face(taken: Iterable[str]) -> str:
    """The first of those that are taken least often."""
    return min(FACES, key=list(taken).count)


def somebody_new(face: str, name: str = "") -> Angler:
    return Angler(fresh_id(), name[:NAME_LIMIT], face, auto_spin=False)


def stand(face: str, colour: str | None = None) -> Element:
    """A whole figure, on their colour."""
    ground = ANGLER_COLOURS[colour_of(face, colour)]
    return Card(Picture(f"angler-{face}", 250, 302), ground, 0.45)


def _round_choice(key: str, name: str, on: bool, choose: Action, picture: Picture) -> Element:
    shown = Card(picture, GOLD, 1 if on else 0, pad=3)
    return Clickable(key, name, choose, ticked(shown, on), on=on)


def face_choices(chosen: str, choose: Callable[[str], object]) -> Element:
    return Grid(
        (
            _round_choice(
                f"face {id}",
                _(face.description),
                id == chosen,
                partial(choose, id),
                Picture(f"portrait-{id}", 88),
            )
            for id, face in FACES.items()
        ),
        len(FACES),
        gap=4,
    )


class AnglerForm:
    def __init__(self, ctx: Context, angler: Angler) -> None:
        self._ctx = ctx
        self.is_new = not ctx.roster.knows(angler.id)
        self.angler = self._was = replace(angler, portrait=face_of(angler.portrait))
        self.name = Entry(angler.name, NAME_LIMIT, selected=True)

    @property
    def why_not_save(self) -> str | None:
        return None if label(self.name.value) else _("Type a name first.")

    @property
    def is_untouched(self) -> bool:
        return self.angler == self._was

    @property
    def has_gone(self) -> bool:
        """They have been merged or removed meanwhile, perhaps by another running copy."""
        return not self.is_new and all(a.id != self.angler.id for a in self._ctx.roster.present)

    def choose(self, **fields: object) -> None:
        self.angler = replace(self.angler, **fields)

    def save(self) -> None:
        """Only what was changed here is written. An emptied name stays as it was."""
        if not self.why_not_save:
            self.choose(name=self.name.value.strip())
        was, now = self._was, self.angler
        self._ctx.library.anglers.change(
            lambda roster: roster.put(now) if self.is_new else roster.edit(was, now)
        )
        self._was, self.is_new = now, False

    def name_field(self) -> Element:
        title = pgettext("of a person", "Name")
        field = Field("name", title, self.name, _("Type a name"))
        namesakes = self._ctx.roster.named(self.name.value)
        twice = any(other.id != self.angler.id for other in namesakes)
        note = Note(_("Another angler has this name too."), said=True) if twice else None
        return Row(Heading(title), Share(field), note)

    def faces(self) -> Element:
        return face_choices(self.angler.portrait, lambda face: self.choose(portrait=face))

    def colours(self) -> Element:
        chosen = colour_of(self.angler.portrait, self.angler.colour)
        discs = (
            _round_choice(
                f"colour {id}",
                _(name),
                id == chosen,
                partial(self.choose, colour=id),
                Picture(partial(plate, 56, 56, ANGLER_COLOURS[id], radius=28), 88, 60),
            )
            for id, name in COLOUR_NAMES.items()
        )
        return Grid(discs, len(COLOUR_NAMES), gap=4)

    def aids(self) -> Element:
        angler = self.angler
        bait = Row(
            Stepper(
                "head start",
                _("Head start"),
                angler.head_start,
                range(HEAD_START.low, HEAD_START.high + 1),
                lambda count: self.choose(head_start=count),
                named=False,
            ),
            Share(Column(Label(_("Head start")), Note(_("Extra bait: our own rule")), gap=0)),
            wrap=False,
        )
        flip = partial(self.choose, pictures=not angler.pictures)
        pictures = Switch(
            "pictures", _("Picture mode"), angler.pictures, flip, _("Nothing to read")
        )
        spins = spins_alone(self._ctx, angler)
        flip = partial(self.choose, auto_spin=not spins)
        auto = Switch("auto-spin", _("Auto-spin"), spins, flip, _("Stops for every real choice"))
        row = Row(pictures, bait, auto, gap=24, justify="fill")
        games = and_list(title_of(id) for id, game in self._ctx.games.items() if game.for_children)
        heading = Heading(_("For a small child, in {game}", game=games), 28)
        return Card(Column(heading, row, gap=6))
