"""The Hooked board in words, for a player who listens."""

from game.engine.hooked.state import Phase
from game.engine.hooked.words import wedge_name
from game.i18n import _, and_list, ngettext, sentences
from game.scenes.hooked.board import catch_box, tiles, tops, track
from game.scenes.hooked.board.view import View


def readings(view: View) -> list[str]:
    """The fish, the scores, the catch of whoever is to move, and any tiles on show."""
    scores = (
        ngettext(
            "{name} has {count} point, with {kept} of {slots} slots filled.",
            "{name} has {count} points, with {kept} of {slots} slots filled.",
            view.rules.score(angler).total,
            name=seat.name,
            kept=len(angler.box),
            slots=view.rules.set.box,
        )
        for seat, angler in zip(view.seats, view.state.anglers, strict=True)
    )
    return [fish(view), sentences(*scores), _catch(view), *on_show(view)]


def on_show(view: View) -> list[str]:
    """One part in clear water, and else none."""
    tiles_shown = (
        _("Stack {number}: {tile}", number=n, tile=tops.about(view, tile))
        for n, tile in enumerate(view.state.tops, 1)
        if tile
    )
    return [sentences(*tiles_shown) or _("No tile is on show.")] if view.state.tops else []


def fish(view: View) -> str:
    state, rules = view.state, view.rules
    spun = state.spun if state.phase is Phase.OFFER else None
    return sentences(
        track.whereabouts(view),
        *(tiles.explain(view.face(tile)) for tile in ([state.fish] if state.fish else state.drawn)),
        _("The spinner shows {wedge}.", wedge=wedge_name(spun)) if spun else None,
        _("The last slot is {slot}.", slot=rules.set.track) if state.fish and state.slot else None,
    )


def _catch(view: View) -> str:
    n, kept = view.state.player - 1, view.state.angler.box
    names = (tiles.name_of(view.rules.fish[each]) for each in kept)
    return sentences(
        catch_box.holdings_words(view, n),
        _("In the box: {fish}.", fish=and_list(names)) if kept else None,
    )
