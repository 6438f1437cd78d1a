"""Making an angler, and renaming, merging or removing one."""

from collections.abc import Callable, Sequence

from game.i18n import _, pgettext
from game.scenes.anglers.form import AnglerForm, free_face, somebody_new, stand
from game.scenes.anglers.picker import ChooseAngler
from game.scenes.pieces.people.seating import everyone
from game.scenes.shell.context import Context
from game.scenes.shell.dialog import Answer, Dialog, Question
from game.storage.anglers.roster import Angler
from game.ui.layout import Button, Column, Element, Row, Share


def new_angler(ctx: Context, then: Callable[[str], object], name: str = "") -> None:
    """`then` is given the id, once the angler is saved."""
    face = free_face({angler.portrait for angler in ctx.roster.present})
    ctx.stage.push(AnglerEditor(ctx, somebody_new(face, name), then))


class AnglerEditor(Dialog):
    """Changes to a saved angler are kept however it is left. A new one has to be saved."""

    width = 1640
    help_topic = "general/angler"

    def __init__(
        self, ctx: Context, angler: Angler, then: Callable[[str], object] = lambda id: None
    ) -> None:
        self.form, self._id, self._then = AnglerForm(ctx, angler), angler.id, then
        super().__init__(ctx, _("New angler") if self.form.is_new else _("Change an angler"))

    def resume(self) -> None:
        if self.form.is_new:
            self.ctx.stage.ui.focus = "name"

    def update(self, dt: float) -> None:
        if self.form.has_gone:
            self.back()

    def content(self) -> Element:
        form = self.form
        fields = Column(form.name_field(), form.faces(), form.colours(), gap=20)
        figure = stand(form.angler.portrait, form.angler.colour)
        return Column(Row(figure, Share(fields), gap=24, wrap=False), form.aids())

    def buttons(self) -> Sequence[Element]:
        if self.form.is_new:
            why_not = self.form.why_not_save
            return [
                Button("save", _("Save"), self._add, style="gold", why_not=why_not, primary=True)
            ]
        alone = _("There is no other angler.") if len(self.ctx.roster.present) < 2 else None
        return [
            Button("merge", _("Merge"), self._merge, picture="merge", why_not=alone),
            Button("remove", _("Remove"), self._ask_to_remove, picture="trash"),
        ]

    def back(self) -> None:
        if not self.form.is_new:
            self.form.save()
        super().back()

    def _add(self) -> None:
        self.form.save()
        self.back()
        self._then(self._id)

    def _merge(self) -> None:
        self.form.save()
        others = everyone(self.ctx.roster)
        name = others.pop(self._id).name
        words = _("If {name} is here twice, choose the angler to keep.", name=name)
        self.ctx.stage.push(ChooseAngler(self.ctx, _("Merge"), words, others, self._ask_to_merge))

    def _ask_to_merge(self, into: str) -> None:
        def merge() -> None:
            self.ctx.library.anglers.change(lambda roster: roster.merge(self._id, into))
            self.back()

        players = everyone(self.ctx.roster)
        words = _(
            "Every game of {name} will belong to {other}. This cannot be undone.",
            name=players[self._id].name,
            other=players[into].name,
        )
        answers = [Answer("keep", _("Keep both")), Answer("merge", _("Merge them"), merge, "red")]
        self.ctx.stage.push(Question(self.ctx, _("Merge these two?"), words, answers))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.ctx.library.anglers.change(lambda roster: roster.removing(self._id))
            self.back()

        self.form.save()
        words = _(
            "{name} will leave setup and the logbook. The games are kept, so you can bring this "
            "angler back.",
            name=everyone(self.ctx.roster)[self._id].name,
        )
        keep = pgettext("an angler, in place of removing them", "Keep")
        answers = [Answer("keep", keep), Answer("remove", _("Remove"), remove, "red")]
        self.ctx.stage.push(Question(self.ctx, _("Remove this angler?"), words, answers))
