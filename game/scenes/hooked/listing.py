"""A game of Hooked in a list of games."""

from collections.abc import Sequence

from game.engine.words import set_name
from game.i18n import _, and_list, comma_list
from game.scenes.common.definition import Listing
from game.scenes.common.people.seating import Player
from game.storage.summary import Summary


def listing(summary: Summary, players: Sequence[Player]) -> Listing:
    names = [player.short for player in players]
    winners = summary.result.winners if summary.result else ()
    lead = players[((winners[0] if winners else summary.turn) - 1) % len(players)]
    if summary.result:
        state = _(
            "won by {names}", names=and_list(x for n, x in enumerate(names, 1) if n in winners)
        )
    else:
        state = _("{name} to play", name=lead.short)
    scores = comma_list(
        _("{name} {score}", name=name, score=score)
        for name, score in zip(names, summary.scores, strict=False)
    )
    notes = [state, set_name(summary.set_name)]
    if series := summary.series:
        number, games = len(series.earlier) + 1, len(series.stages)
        notes.append(_("Cup game {number} of {games}", number=number, games=games))
    elif summary.quick:
        notes.append(_("quick game"))
    return Listing(f"portrait-{lead.portrait}", _("Hooked: {scores}", scores=scores), notes)
