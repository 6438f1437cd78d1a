"""Each choice as a picture, for a child who does not read."""

from game.coach.hooked.draws import tile_of
from game.engine import Step
from game.scenes.hooked.board import dial, tiles
from game.scenes.hooked.board.view import View
from game.scenes.pieces.fish import fish
from game.ui.render.art import art, icon
from game.ui.render.pen import Sheet
from game.ui.render.places import Art, shift
from game.ui.render.sprites import Sprite, cached, sized
from game.ui.theme import PINE, RED

_SIZE = (270, 150)
_ART = {
    "draw": "choice-draw",
    "bait": "choice-respin",
    "keep": "choice-keep",
    "release": "choice-release",
    "cut": "choice-release",
}
_LURE, _LURED = Art(104, (-78, 0)), (Art(92, (34, -14)), Art(92, (82, 16)))
_FISH_SIZE, _FISH_AT, _ARROW, _ARROW_AT = (170, 120), (-44, 0), 92, (88, 0)
_TOKEN = 130


def of(view: View, step: Step) -> Sprite:
    if step.verb == "spin":
        return _spinner(view.rules.spinner(view.state))
    if step.verb == "accept":
        return _swimming(view.state.fish or "", away=(view.state.spun or 0) < 0)
    if step.verb == "take":
        return art(f"tackle-{step.id}", _TOKEN + 10)
    if tile := tile_of(view.state, step):
        face = tiles.face_of(view.rules, tile)
        return art(f"token-{face}", _TOKEN) if isinstance(face, str) else fish(face.id, *_SIZE)
    return _lure() if step.verb == "lure" else art(_ART[step.verb], _SIZE[1])


@cached
def _spinner(wedges: tuple[int, ...]) -> Sprite:
    sheet, zoom = Sheet(*_SIZE), _SIZE[1] / dial.SIDE
    middle = sheet.w / 2, sheet.h / 2
    sheet.put(sized(zoom, dial.face, wedges, numbered=False), middle)
    sheet.put(sized(zoom, dial.needle), middle)
    return sheet.sprite()


@cached
def _swimming(species: str, away: bool) -> Sprite:
    sheet, way = Sheet(*_SIZE), 1 if away else -1
    middle = sheet.w / 2, sheet.h / 2
    sheet.put(fish(species, *_FISH_SIZE), shift(middle, (way * _FISH_AT[0], 0)), squeeze=-way)
    arrow = icon("right", _ARROW, RED) if away else icon("left", _ARROW, PINE)
    sheet.put(arrow, shift(middle, (way * _ARROW_AT[0], 0)))
    return sheet.sprite()


@cached
def _lure() -> Sprite:
    sheet = Sheet(*_SIZE)
    middle = sheet.w / 2, sheet.h / 2
    _LURE.put(sheet, middle, "token-lure")
    for tile in _LURED:
        tile.put(sheet, middle, "tile-back")
    return sheet.sprite()
