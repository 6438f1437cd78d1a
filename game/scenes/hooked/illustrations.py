"""A small picture for each event in the history."""

from game.engine import Moment
from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.scenes.hooked.board.result import arrow
from game.scenes.pieces.fish import fish, shadow_of
from game.scenes.shell.game_scenes import ILLUSTRATION
from game.ui.render.art import fitted, icon
from game.ui.render.sprites import Sprite, sized
from game.ui.theme import GREY, TEAL

_ARROW_ZOOM, _SIGN = 0.29, 36


def illustration(rules: HookedRules, moment: Moment[events.HookedState]) -> Sprite | None:
    """A fish that has gone is a shadow."""
    match moment.event:
        case events.TileDrawn(tile) | events.FishKept(tile) if tile in rules.fish:
            return fish(tile, *ILLUSTRATION)
        case events.TileDrawn() | events.Reshuffled():
            return fitted("tile-back", *ILLUSTRATION)
        case events.TokenKept(tile) | events.TokenSpent(tile):
            return fitted(f"token-{tile}", *ILLUSTRATION)
        case events.FishHooked():
            return icon("hook", _SIGN, TEAL)
        case events.FishLost(species) | events.FishReleased(species):
            return shadow_of(species, *ILLUSTRATION, GREY)
        case events.FishLanded():
            return fitted("landing-net", *ILLUSTRATION)
        case events.Spun(wedge):
            return sized(_ARROW_ZOOM, arrow, wedge)
        case events.GameEnded():
            return fitted("trophy", *ILLUSTRATION)
    return None
