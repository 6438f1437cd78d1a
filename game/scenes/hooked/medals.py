"""How Hooked's medals are shown. Storage says what earns each."""

from game.i18n import _
from game.scenes.shell.game_scenes import Medal
from game.storage.hooked.medals import CROWD, FISH, LENGTH, WINS


def medals() -> list[Medal]:
    return [
        Medal("first-game", _("Wet a line"), _("Finish a game."), "hook", "bronze"),
        Medal("first-win", _("Top rod"), _("Win a game."), "star", "bronze"),
        Medal("photo-finish", _("By a whisker"), _("Win by one point."), "picture", "bronze"),
        Medal(
            "crowd",
            _("Crowded dock"),
            _("Win with {players} or more playing.", players=CROWD),
            "players",
            "bronze",
        ),
        Medal(
            "giant",
            _("This big!"),
            _("Keep a fish of {length} cm or more.", length=LENGTH),
            "ruler",
            "silver",
        ),
        Medal("expert", _("Outfished"), _("Win against an expert."), "computer", "silver"),
        Medal("cup", _("Champion"), _("Win a Cup."), "cup", "silver"),
        Medal("wins", _("Old hand"), _("Reach win number {wins}.", wins=WINS), "flame", "silver"),
        Medal(
            "traveller", _("Well travelled"), _("Keep a fish from every water."), "map", "silver"
        ),
        Medal("page", _("Full page"), _("Keep every species of one water."), "learn", "gold"),
        Medal(
            "hundred", _("Full freezer"), _("Keep fish number {fish}.", fish=FISH), "plus", "gold"
        ),
        Medal("album", _("Naturalist"), _("Keep every species there is."), "logbook", "gold"),
    ]
