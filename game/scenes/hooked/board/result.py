"""A spin's result, large: a number in an arrow."""

from game.engine.hooked.state import Phase
from game.scenes.hooked.board.pose import Result
from game.scenes.hooked.board.theme import RED_WEDGE_STRIPE
from game.scenes.hooked.board.view import View
from game.ui.input.control_canvas import Ui
from game.ui.render.art import vector
from game.ui.render.pen import Sheet
from game.ui.render.places import ORIGIN, Line
from game.ui.render.sprites import Sprite, cached
from game.ui.theme import BARK, CREAM, GREEN, PINE, RED

_SIZE = (250, 170)
_OUTLINE = "M8 85L104 8V38H228Q242 38 242 52V118Q242 132 228 132H104V162Z"
_STRIPES = "".join(f"M{x} 126L{x + 30} 44" for x in range(84, 210, 24))
_NUMBER, _NUMBER_ASIDE = Line(96, at=(0, 84), width=130, fixed=True), 22


@cached
def arrow(wedge: int) -> Sprite:
    """Green points to the net. Red points away, and is striped like its wedge."""
    w, h = _SIZE
    green, sheet = wedge > 0, Sheet(w, h)
    body = f'<path d="{_OUTLINE}" fill="{GREEN if green else RED}" stroke-width="6" '
    if green:
        body += f'stroke="{BARK}"/>'
    else:
        stripes = (
            f'<path d="{_STRIPES}" stroke="{RED_WEDGE_STRIPE}" stroke-width="3" opacity="0.6"/>'
        )
        body = f'<g transform="translate({w} 0) scale(-1 1)">{body}stroke="{CREAM}"/>{stripes}</g>'
    sheet.put(vector(body, w, h), ORIGIN, "topleft")
    x = w / 2 + (_NUMBER_ASIDE if green else -_NUMBER_ASIDE)
    _NUMBER.put(sheet, (x, 0), str(abs(wedge)), colour=PINE if green else CREAM)
    return sheet.sprite()


def draw(ui: Ui, view: View) -> None:
    state, result = view.state, view.pose.result
    if result is None and state.phase is Phase.OFFER and state.spun:
        result = Result(state.spun, 1)
    if result:
        ui.put(arrow(result.wedge), view.layout.result, zoom=result.shown)
