"""A small picture for each event in the history."""

from game.engine import Moment
from game.engine.hooked import state as events
from game.engine.hooked.rules import HookedRules
from game.engine.hooked.trip import events as trip
from game.scenes.hooked.board.result import arrow
from game.scenes.hooked.trip.board.crew_box import MEDALS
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
        case events.FishLost(species) | events.FishReleased(species) | trip.FishCut(species):
            return shadow_of(species, *ILLUSTRATION, GREY)
        case events.FishLanded():
            return fitted("landing-net", *ILLUSTRATION)
        case events.Spun(wedge):
            return sized(_ARROW_ZOOM, arrow, wedge)
        case events.TileShown(tile):
            return (
                fish(tile, *ILLUSTRATION)
                if tile in rules.fish
                else fitted(f"token-{tile}", *ILLUSTRATION)
            )
        case (
            trip.TackleOffered(piece)
            | trip.TackleTaken(piece)
            | trip.TackleActed(piece)
            | trip.BonusEarned(piece)
        ):
            return fitted(f"tackle-{piece}", *ILLUSTRATION)
        case trip.MorningCame() | trip.DayBegan() | trip.DaylightUsed():
            return fitted("trip-sun", *ILLUSTRATION)
        case trip.DuskFell() | trip.TripEnded():
            return fitted("trip-moon", *ILLUSTRATION)
        case trip.FishScored():
            return icon("star", _SIGN)
        case trip.MarkPassed(mark):
            return fitted(MEDALS[mark - 1], *ILLUSTRATION)
        case events.GameEnded():
            return fitted("trophy", *ILLUSTRATION)
    return None
