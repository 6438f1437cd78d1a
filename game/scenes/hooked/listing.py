"""A game of Hooked in a list of games."""

from game.engine.words import label, player_names, set_name
from game.i18n import _, and_list, comma_list
from game.scenes.common.definition import Listing
from game.scenes.hooked.seats import portrait_of, short
from game.storage.summary import Summary


def listing(summary: Summary) -> Listing:
    names = player_names([short(label(seat.name)) for seat in summary.seats], len(summary.scores))
    winners = summary.result.winners if summary.result else ()
    lead = ((winners[0] if winners else summary.turn) - 1) % max(1, len(names))
    portrait = portrait_of(summary.seats[lead].portrait if summary.seats else "", lead)
    if summary.result:
        state = _(
            "won by {names}", names=and_list(x for n, x in enumerate(names, 1) if n in winners)
        )
    else:
        state = _("{name} to play", name="".join(names[lead : lead + 1]))
    scores = comma_list(
        _("{name} {score}", name=name, score=score)
        for name, score in zip(names, summary.scores, strict=True)
    )
    notes = [state, set_name(summary.set_name)]
    if summary.quick:
        notes.append(_("quick game"))
    return Listing(f"portrait-{portrait}", _("Hooked: {scores}", scores=scores), notes)
