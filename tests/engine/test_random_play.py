"""What must hold after every step of any game, on the house sets and on random valid ones."""

import json
from collections import Counter
from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from game.engine import describe, new_match, open_record, parse_step
from tests.engine.helpers import derby_rules, hooked_rules, lessons_rules, play, seeded

seeds = st.integers(-(2**70), 2**70)


def hooked_tiles(rules, state):
    tiles = Counter(dict(zip(rules.tiles, state.bag, strict=True)))
    tiles.update([*state.discards, *state.drawn, *filter(None, [state.fish])])
    for angler in state.anglers:
        tiles.update([*angler.box, *["bait"] * angler.bait, *["lure"] * angler.lures])
    return +tiles


@seeded(60)
@given(hooked_rules, seeds)
def test_no_tile_is_created_or_lost(rules, seed):
    match = play(new_match(rules, seed), seed, decisions=500)
    copy = {f.id: f.count for f in rules.set.fish} | {
        "bait": rules.set.bait,
        "lure": rules.set.lures,
    }
    copies = -(-rules.options.players // 2)
    everything = +Counter({tile: count * copies for tile, count in copy.items()})
    for state in match.states:
        assert hooked_tiles(rules, state) == everything
        assert sum(state.stacks) == sum(state.bag)
        assert min(*state.stacks, *state.bag) >= 0
        assert rules.is_over(state) == any(len(a.box) == rules.set.box for a in state.anglers)


@seeded(60)
@given(lessons_rules, seeds)
def test_no_card_is_created_or_lost(rules, seed):
    match = play(new_match(rules, seed), seed)
    assert match.is_over
    for count, state in enumerate(match.states):
        steps = match.steps[:count]
        assert sorted(state.dealt) == sorted({s.id for s in steps if s.verb == "deal"})
        known = [card for card in state.lake if card]
        assert sorted(known) == sorted({s.id for s in steps if s.verb == "reveal"})
        assert all(state.lake[place - 1] for place in state.face_up)
        assert 1 <= state.boat <= 7 and 1 <= state.turn <= 6
        assert len(state.discards) <= (2 if rules.options.night_fishing else 5)
    assert rules.goal_report(match.state).met == (match.state.result == "won")


@seeded(40)
@given(derby_rules, seeds)
def test_a_derby_gives_everyone_six_turns_and_scores_only_catches(rules, seed):
    match = play(new_match(rules, seed), seed)
    placed = [
        (s.turn, s.player)
        for s, step in zip(match.states, match.steps, strict=False)
        if step.verb in ("insert", "replace")
    ]
    assert placed == list(product(range(1, 7), range(1, rules.players + 1)))
    for before, after in pairwise(match.states):
        for player, (was, now) in enumerate(zip(before.anglers, after.anglers, strict=True), 1):
            assert was == now or player == before.player
            assert len({*now.row, *now.hand, *now.discards}) == len(
                now.row + now.hand + now.discards
            )
        showing = sum(map(len, filter(None, rules.showing(after).values())))
        gained = sum(rules.scores(after)) - sum(rules.scores(before))
        assert gained == showing * (after.catches - before.catches)
    scores = rules.scores(match.state)
    assert [scores[n - 1] for n in rules.winners(match.state)] == [max(scores)] * scores.count(
        max(scores)
    )


@seeded(60)
@given(hooked_rules | lessons_rules | derby_rules, seeds)
def test_there_is_a_legal_step_until_the_end_and_each_can_be_taken(rules, seed):
    for state in play(new_match(rules, seed), seed, decisions=150).states:
        legal = rules.legal(state)
        assert bool(legal) != rules.is_over(state)
        assert len(set(legal)) == len(legal)
        for step in legal:
            assert parse_step(str(step)) == step
            assert step.is_chance == rules.chance_due(state)
            for moment in rules.apply(state, step).moments:
                assert describe(rules, moment)[-1:] in ("", ".", "!")


@seeded(60)
@given(hooked_rules | lessons_rules | derby_rules, seeds, st.integers(0, 60))
def test_a_record_replays_to_the_same_state_and_the_same_future(rules, seed, decisions):
    match = play(new_match(rules, seed), seed, decisions)
    reopened = open_record(json.loads(json.dumps(match.record())))
    assert reopened.states == match.states
    assert play(reopened, 1, 40).steps == play(match, 1, 40).steps
