"""A Family Card's goal, at the player's text size."""

from functools import partial

from game.engine.lessons.goal import FamilyMember, Part
from game.engine.lessons.goal_words import parts_of
from game.engine.lessons.words import member_name
from game.i18n import _
from game.scenes.lessons.board.family import face_of
from game.scenes.lessons.board.goal_panel import wish_sentence
from game.scenes.lessons.board.goal_parts import caption, is_banned, picture
from game.ui.layout import Card, Column, Element, Grid, Label, Name, Note, Picture, Row, Said, Share
from game.ui.theme import INK, MINT, RED


def goal_card(member: FamilyMember, options: str) -> Element:
    wants = _("wants exactly") if member.is_printed else _("wants")
    who = Column(Name(member_name(member), 36), Note(wants), gap=0)
    head = Row(Picture(f"portrait-{face_of(member)}", 130), Share(who), wrap=False)
    parts = parts_of(member)
    w = 180 if len(parts) <= 2 else 116
    goal = Grid((_part(part, w) for part in parts), len(parts), gap=8, justify="centre")
    card = Card(Column(head, goal, Label(options, 26, align="centre"), gap=8))
    return Said(card, wish_sentence(member), options)


def _part(part: Part, w: float) -> Element:
    banned = is_banned(part)
    shown = Picture(partial(picture, part, w, w * 0.62), w, w * 0.62, alpha=0.45 if banned else 1)
    words = Label(caption(part), 25, RED if banned else INK, align="centre")
    return Card(Column(shown, words, gap=0), MINT, 1, pad=6)
