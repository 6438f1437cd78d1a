"""The printed rules of Hooked, and the rest of its leaflet."""

from collections.abc import Sequence

from game.engine.hooked.limits import STACKS
from game.engine.hooked.rules import FULL_BOX_BONUS
from game.engine.hooked.sets import HookedSet
from game.i18n import _, comma_list, ngettext, sentences
from game.printing.kit import Passage
from game.scenes.hooked.board.tiles import Face, name_of
from game.scenes.hooked.help import book

_LONGEST_NAME, _MOST_KINDS_LISTED = 24, 16


def rules(game_set: HookedSet) -> list[Passage]:
    passages = [_setting_up(game_set), _turn(), _tokens(game_set), _winning(), _rulings(game_set)]
    return [passage for passage in passages if passage.paragraphs]


def _setting_up(game_set: HookedSet) -> Passage:
    track = ngettext(
        "Lay out the board, whose {count} slot leads from the catch zone to the weeds.",
        "Lay out the board, whose {count} slots lead from the catch zone to the weeds.",
        game_set.track,
    )
    boxes = ngettext(
        "Everyone takes a catch box, which holds {count} fish.",
        "Everyone takes a catch box, which holds {count} fish.",
        game_set.box,
    )
    stacks = _(
        "Shuffle the tiles face down into {low} or {high} even stacks. The youngest angler starts.",
        low=STACKS.low,
        high=STACKS.high,
    )
    return Passage(_("Setting up"), [sentences(track, boxes), stacks])


def _turn() -> Passage:
    return Passage(
        _("Your turn"),
        [
            _(
                "1. Turn up the top tile of any stack. A fish starts on the slot whose number is "
                "in its dark circle."
            ),
            _(
                "2. Spin. Plain green pulls the fish that many slots toward the catch zone. "
                "Striped red lets it run that many toward the weeds. Keep spinning until it is at "
                "one end."
            ),
            _(
                "3. In the weeds, the fish gets away: discard it. In the catch zone, keep it in "
                "your box, or release it to the discards and wait for a better one. Then the next "
                "angler plays."
            ),
        ],
    )


def _tokens(game_set: HookedSet) -> Passage:
    bait = _(
        "Drawing bait ends your turn, and you keep it beside your box. Discard it after a spin, "
        "before the fish moves, to spin again. The second spin stands."
    )
    lure = _(
        "Drawing a lure ends your turn, and you keep it beside your box. Discard it as a later "
        "turn begins to turn up two tiles. Take one as your draw and discard the other."
    )
    present = ((bait, game_set.bait), (lure, game_set.lures))
    return Passage(_("Special tiles"), [words for words, count in present if count])


def _winning() -> Passage:
    words = _(
        "Play stops as soon as a box is full. Score 1 for each star in your box, 1 for each bait "
        "or lure that you still have, and {bonus} if you filled your box. The highest score wins.",
        bonus=FULL_BOX_BONUS,
    )
    return Passage(_("Winning"), [words])


def _rulings(game_set: HookedSet) -> Passage:
    bait = _("Bait may follow a green spin too, and a later spin of the turn may be baited again.")
    lure = _(
        "A turn allows one lure, and its two tiles may come from any stacks. If you take a special "
        "tile from them, your turn ends."
    )
    paragraphs = [
        _(
            "A fish needs no exact spin to reach either end. If the needle stops on a line, spin "
            "again."
        ),
        sentences(bait if game_set.bait else None, lure if game_set.lures else None),
        _("When a tile is needed and every stack is bare, shuffle the discards into new stacks."),
        _("Nobody gets a last turn, and anglers level on the top score all win."),
    ]
    return Passage(_("Our own rulings"), [words for words in paragraphs if words])


def contents(strips: int, players: int, counts: Sequence[tuple[Face, int]]) -> list[str]:
    kinds = (_("{tile} ({count})", count=count, tile=_brief(face)) for face, count in counts)
    tiles = sum(count for _face, count in counts)
    counted = ngettext("{count} tile.", "{count} tiles.", tiles)
    listed = ngettext(
        "{count} tile: {kinds}.", "{count} tiles: {kinds}.", tiles, kinds=comma_list(kinds)
    )
    return [
        ngettext("A board of {count} strip.", "A board of {count} strips.", strips),
        _("A spinner and its needle."),
        ngettext("{count} catch box.", "{count} catch boxes.", players),
        listed if len(counts) <= _MOST_KINDS_LISTED else counted,
    ]


def _brief(face: Face) -> str:
    name = name_of(face)
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"


def assembly(strips: int) -> list[str]:
    tape = _("Tape the strips of the board end to end, where their letters match.")
    needle = _(
        "Cut the needle out along its outline. Pierce the crosses on the needle and the spinner, "
        "and join them loosely with a split pin. A paper clip that turns round the point of a "
        "pencil works too."
    )
    return [tape, needle] if strips > 1 else [needle]


def credits(game_set: HookedSet) -> list[str]:
    ours = _(
        "The wording, the rulings and the art here are our own. The fish, the wedges and the "
        "counts come from a Tackle Box set, and are not those of the original game."
    )
    return [book(game_set).credit.words, ours]
