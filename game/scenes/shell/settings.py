"""The settings dialog, and the mute button that other screens carry."""

from functools import partial

from pygame import FRect

from game.i18n import N_, _, percent
from game.scenes.shell.context import SPEEDS, Context
from game.scenes.shell.dialog import LONE_BUTTON, Dialog, footer
from game.scenes.shell.game_scenes import Aid
from game.storage.keeper import GameSettings
from game.storage.languages import codes, first_known, own_name
from game.storage.settings import FULL_VOLUME
from game.ui.input.control_canvas import Ui
from game.ui.render.places import Band, Line, row
from game.ui.theme import TEAL
from game.ui.widgets.buttons import button, choices, icon_button
from game.ui.widgets.switches import slider, switch

_SEEING = (
    Aid("reduced_motion", N_("Reduced motion"), N_("Pieces fade instead of moving")),
    Aid("large_text", N_("Larger text"), N_("For prompts, notes and menus")),
    Aid("fullscreen", N_("Fullscreen"), N_("F11 does this too")),
)
_READ_ALOUD = Aid("read_aloud", N_("Read aloud"), N_("F2 does this too"))
_MUTE = Aid("muted", N_("Mute everything"), N_("M does this too"))
_VOLUMES = {"effects": N_("Effects"), "ambience": N_("Ambience"), "music": N_("Music")}
_VOLUME_STEP = 10

_COLUMNS, _COLUMN_GAP = (1, 1), 60
_HEADING = Line(34, TEAL, anchor="topleft")
_SOUND_HEADING = _HEADING._replace(at=(0, 430))
_SPEED_ROW, _SPEED_SIZE = Band(52, 68), 26
_LANGUAGE_ROW, _LANGUAGE_SHARES, _BELOW_LANGUAGES = Band(4, 68), (1, 7.5), Band(96, 690)
_LANGUAGE = _HEADING._replace(anchor="left")
_SEEING_ROWS, _AID_ROWS, _SPEECH_ROWS = Band(140, 84, 92), Band(48, 80, 86), Band(504, 84, 90)
_VOLUME_ROWS, _VOLUME_COLUMNS, _VOLUME_GAP = Band(484, 56, 66), (2, 5, 1.1), 8
_VOLUME_NAME, _VOLUME_AMOUNT = Line(28, anchor="left"), Line(28, anchor="right")
_DONE_SIZE = 34


def mute_button(ui: Ui, ctx: Context, box: FRect) -> None:
    if ctx.settings.muted:
        picture, label, tip = "mute", _("Turn the sound on"), _("Turn the sound on (M)")
    else:
        picture, label, tip = "sound", _("Mute"), _("Mute (M)")
    icon_button(ui, "mute", box, label, ctx.toggle("muted"), picture=picture, tip=tip)


class SettingsDialog(Dialog):
    size = (1640, 980)
    help_topic = "general/settings"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, _("Settings"))
        self._lack = ctx.stage.reader.lack()

    def reword(self) -> None:
        self.heading, self._lack = _("Settings"), self.ctx.stage.reader.lack()

    def update(self, dt: float) -> None:
        if self.ctx.settings.read_aloud:
            self._lack = self.ctx.stage.reader.lack()

    def draw_body(self, ui: Ui, box: FRect) -> None:
        ctx = self.ctx
        self._draw_languages(ui, _LANGUAGE_ROW.of(box))
        left, right = row(_BELOW_LANGUAGES.of(box), _COLUMNS, _COLUMN_GAP)
        _HEADING.put(ui, left.topleft, _("Animation speed"))
        speeds = [(speed, _(pace.label)) for speed, pace in SPEEDS.items()]
        change = ctx.setter("speed")
        choices(ui, "speed", _SPEED_ROW.of(left), speeds, ctx.settings.speed, change, _SPEED_SIZE)
        for n, entry in enumerate(_SEEING):
            self._draw_switch(ui, _SEEING_ROWS.of(left, n), entry)
        _SOUND_HEADING.put(ui, left.topleft, _("Sound"))
        for n, (name, label) in enumerate(_VOLUMES.items()):
            self._draw_volume(ui, _VOLUME_ROWS.of(left, n), name, _(label))
        self._draw_switch(ui, _SPEECH_ROWS.of(right), _READ_ALOUD, warning=self._lack)
        self._draw_switch(ui, _SPEECH_ROWS.of(right, 1), _MUTE)
        _HEADING.put(ui, right.topleft, _("Aids"))
        aids = [(aid, ctx.store.games[id]) for id, game in ctx.games.items() for aid in game.aids]
        for n, (aid, own) in enumerate(aids):
            self._draw_switch(ui, _AID_ROWS.of(right, n), aid, own)
        done = footer(box, LONE_BUTTON)
        button(ui, "done", done, _("Done"), self.back, style="gold", size=_DONE_SIZE, primary=True)

    def _draw_languages(self, ui: Ui, box: FRect) -> None:
        """Each is in its own words, to be found by somebody who cannot read the present one."""
        options = [("", _("Automatic")), *((code, own_name(code)) for code in codes())]
        chosen = first_known([self.ctx.settings.language or ""]) or ""
        name, cells = row(box, _LANGUAGE_SHARES)
        _LANGUAGE.put(ui, name.midleft, _("Language"), name.w)
        choices(ui, "language", cells, options, chosen, self._choose_language, _SPEED_SIZE)

    def _choose_language(self, code: str) -> None:
        self.ctx.change(language=code or None)

    def _draw_volume(self, ui: Ui, box: FRect, name: str, label: str) -> None:
        left, rail, right = row(box, _VOLUME_COLUMNS, _VOLUME_GAP)
        volume, change = (
            getattr(self.ctx.settings, f"{name}_volume"),
            partial(self._set_volume, name),
        )
        _VOLUME_NAME.put(ui, left.midleft, label, left.w)
        slider(ui, name, rail, label, volume, FULL_VOLUME, change, _VOLUME_STEP)
        _VOLUME_AMOUNT.put(ui, right.midright, percent(volume / FULL_VOLUME), right.w)

    def _set_volume(self, name: str, volume: int) -> None:
        before = self.ctx.settings.effects_volume
        if name == "effects" and volume // _VOLUME_STEP != before // _VOLUME_STEP:
            self.ctx.sound("star")
        self.ctx.setter(f"{name}_volume")(volume)

    def _draw_switch(
        self,
        ui: Ui,
        box: FRect,
        aid: Aid,
        own: GameSettings | None = None,
        warning: str | None = None,
    ) -> None:
        on, toggle = (
            getattr(own or self.ctx.settings, aid.setting),
            self.ctx.toggle(aid.setting, own),
        )
        switch(ui, aid.setting, box, _(aid.label), on, toggle, warning or _(aid.note))
