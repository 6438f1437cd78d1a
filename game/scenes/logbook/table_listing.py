"""A game of several players in a list of games."""

from collections.abc import Sequence

from game.engine.words import set_name
from game.i18n import _, and_list, comma_list
from game.scenes.pieces.people.seating import Player
from game.scenes.shell.game_scenes import Listing
from game.storage.logbook.summary import Summary


def table_listing(title: str, summary: Summary, players: Sequence[Player], *notes: str) -> Listing:
    names = [player.short for player in players]
    winners = summary.result.winners if summary.result else ()
    lead = players[((winners[0] if winners else summary.turn) - 1) % len(players)]
    if summary.result and not any(summary.scores):
        state = _("no catch")
    elif summary.result:
        state = _(
            "won by {names}", names=and_list(x for n, x in enumerate(names, 1) if n in winners)
        )
    else:
        state = _("{name} to play", name=lead.short)
    scores = comma_list(
        _("{name} {score}", name=name, score=score)
        for name, score in zip(names, summary.scores, strict=False)
    )
    heading = _("{game}: {scores}", game=title, scores=scores)
    about = [state, set_name(summary.set_name), *notes]
    return Listing(f"portrait-{lead.portrait}", heading, about, title)
