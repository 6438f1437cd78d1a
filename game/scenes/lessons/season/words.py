"""The story of the season, and its pars in words."""

from typing import NamedTuple

from game.engine.lessons.season import Stop
from game.i18n import N_, _, ngettext


class Tale(NamedTuple):
    """Both are marked messages."""

    idea: str
    story: str
    """What Leland says."""


TALES = {
    "home-zoe": Tale(
        N_("The first cast"),
        N_(
            "The ice is off the lake, and Zoe has the oars. Turn some cards, and see what is there."
        ),
    ),
    "home-theo": Tale(
        N_("Only what you came for"),
        N_("Theo cooks nothing but bass. A card without one must go back face down."),
    ),
    "home-june": Tale(
        N_("Finish the row"),
        N_("June says that a catch counts only once it is landed. Now the whole row must run."),
    ),
    "home-marcus": Tale(
        N_("By lantern light"),
        N_("Marcus works all day, so we fish in the dark. You may replace only two lessons."),
    ),
    "home-ruth": Tale(
        N_("Home to the ramp"),
        N_(
            "Ruth's knees do not care for wading. Have the boat at the ramp when you land her fish."
        ),
    ),
    "home-walt": Tale(
        N_("The long game"),
        N_("Walt never comes home early. Only the last turn counts, so use the rest to get ready."),
    ),
    "river-tilly": Tale(
        N_("With the current"),
        N_("Tilly from the mill knows this river. Most lessons here row only one way."),
    ),
    "river-ivy": Tale(
        N_("Room to spare"),
        N_("Ivy is not fussy about her dace. When a goal gives a range, any number in it will do."),
    ),
    "river-sam": Tale(
        N_("Plenty"),
        N_("Sam is feeding the whole village. You cannot catch too many, but mind every card."),
    ),
    "river-ben": Tale(
        N_("Put up with one"),
        N_("Ben will allow one dace, but he does not want it. It cannot pay for a card."),
    ),
    "river-maya": Tale(
        N_("Against the stream"),
        N_("Maya left her bicycle upstream, at the ramp. Keep a lesson that rows left for last."),
    ),
    "river-pops": Tale(
        N_("Where you end"),
        N_("Pops and I fished here as boys. Where one turn leaves the boat, the next one begins."),
    ),
    "lagoon-kai": Tale(
        N_("Clear water"),
        N_("Summer! Kai can see right to the sand, so you may choose your flips. Any fish counts."),
    ),
    "lagoon-mei": Tale(
        N_("Count the cards"),
        N_("Mei has three jars for her clownfish. This time the number of cards matters too."),
    ),
    "lagoon-leilani": Tale(
        N_("Fair shares"),
        N_("Leilani's twins count everything. Bring each as many as the other, and not none."),
    ),
    "lagoon-kofi": Tale(
        N_("Mind the spines"),
        N_("Kofi wants a full net, but not one lionfish. Remember where they lie, and leave them."),
    ),
    "lagoon-rosa": Tale(
        N_("Two things at once"),
        N_("Rosa has a night ferry to catch. Save your replacements for the way back to the ramp."),
    ),
    "lagoon-tane": Tale(
        N_("Choices in hand"),
        N_("Tane taught me this one. Keep a choice of flips in your row for the turn that counts."),
    ),
    "fjord-nils": Tale(
        N_("Hold still"),
        N_("On ice a boat stays put or slides far. Nils wants his holes side by side."),
    ),
    "fjord-siku": Tale(
        N_("Thin ice"),
        N_("Siku knows that two holes together crack the ice. Leave a card between them."),
    ),
    "fjord-omar": Tale(
        N_("One long cut"),
        N_("Omar has a saw and little daylight. Find where the wolffish are, and cut between."),
    ),
    "fjord-nana": Tale(
        N_("Slide home"),
        N_("Nana has the kettle on at the ramp. A long slide stops at the edge, which is handy."),
    ),
    "fjord-pearl": Tale(
        N_("Look first"),
        N_("Pearl surveys before she fishes. See the whole lake early, and then plan the end."),
    ),
    "fjord-ingrid": Tale(
        N_("The last lesson"),
        N_("I never once landed Ingrid's catch. I have taught you all I know: now you show me."),
    ),
}
FAREWELL = N_("You have fished all four waters, and better than I did. Keep the hat.")


def par_words(stop: Stop) -> str:
    if stop.difficulty == "hard":
        return ngettext(
            "End with at most {count} lesson in the row",
            "End with at most {count} lessons in the row",
            stop.par,
        )
    return _("Win by turn {turn}", turn=stop.par)


def par_tag(stop: Stop) -> str:
    if stop.difficulty == "hard":
        return _("Par: a row of {length}", length=stop.par)
    return _("Par: turn {turn}", turn=stop.par)


def star_words(stop: Stop) -> list[str]:
    """What earns each star."""
    return [_("Win"), _("Use no help"), par_words(stop)]
