import random
from dataclasses import replace
from statistics import fmean

import pytest

from game.rules.caps.dealing import deal
from game.rules.caps.feats import Feat
from game.rules.caps.laws import CHANCE
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import AWAY, BALL
from game.rules.caps.position import Flick, Rest
from game.rules.caps.scoring import Contact, Touch
from game.rules.caps.streak import worth
from game.rules.caps.tables import PLAIN_TABLE, TABLES
from game.rules.caps.traits import TRAITS
from game.rules.errors import RuleError
from game.rules.work import finish
from tests.cap_layouts import cap, layout

BOTTLES = (100 + 200j, 200 + 200j, 300 + 200j)
MISS, PASS, GOAL = frozenset(), frozenset({Feat.PASS}), frozenset({Feat.GOAL})
TOPPLE = frozenset({Feat.TOPPLE})


def after(*flicks, laws=CHANCE):
    chance = layout(0, [-100, -200], bottles=BOTTLES, laws=laws)
    for feats in flicks:
        standing = chance.bottles[Feat.TOPPLE in feats :]
        goal = (Touch(Contact.GOAL),) * (Feat.GOAL in feats)
        chance = chance.after(Rest(chance.pieces, bottles=standing, feats=feats, touches=goal))
    return chance


@pytest.mark.parametrize(
    ("flicks", "points"),
    [
        ((GOAL,), 3),
        ((PASS, PASS, GOAL), 3),
        ((MISS, MISS, GOAL), 1),
        ((TOPPLE, GOAL), 3),
        ((PASS | TOPPLE, PASS | TOPPLE, GOAL | TOPPLE), 6),
        ((MISS, MISS, MISS), 0),
        ((TOPPLE, TOPPLE, TOPPLE), 0),
        ((TOPPLE, frozenset({Feat.OWN_GOAL})), 0),
    ],
)
def test_a_streak_counts_the_goal_flicks_to_spare_and_bottles_however_toppled(flicks, points):
    assert not after(*flicks[:-1]).over
    assert (after(*flicks).over, worth(after(*flicks))) == (True, points)


def test_two_passes_in_a_row_are_the_most():
    assert not after(PASS, PASS).position.may_pass
    assert after(PASS, PASS, MISS).position.may_pass


def test_passes_beyond_the_free_ones_cost_a_flick():
    laws = replace(CHANCE, passes=5, free_passes=1)
    assert [after(*[PASS] * n, laws=laws).flicks_left for n in range(4)] == [3, 3, 2, 1]


def test_nobody_flicks_after_a_chance_is_over():
    with pytest.raises(RuleError, match="over"):
        simulate(after(GOAL).position, Flick(0, 0, 1))


def dealt(caps, table, difficulty, seed):
    return finish(deal(caps, table, difficulty, random.Random(seed)))


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_dealt_chance_is_scored_by_its_proof(table):
    for seed, trait in enumerate([None, *TRAITS]):
        for ability, difficulty in ((1, 1), (25, 0.5), (50, 0)):
            hand = dealt((cap(trait, ability),) * 3, table, difficulty, seed)
            chance = hand.chance
            assert len(chance.bottles) == 3
            for flick in hand.proof:
                chance.position.check()
                chance = chance.after(simulate(chance.position, flick))
            assert chance.scored
            chance.position.check()


def test_a_deal_depends_on_its_seed_alone():
    one, again, other = (dealt((cap(),) * 3, PLAIN_TABLE, 0.5, seed) for seed in (1, 1, 2))
    assert one == again != other


def test_a_harder_chance_is_further_out_against_more_defenders():
    easy, hard = (
        [dealt((cap(),) * 3, PLAIN_TABLE, difficulty, seed).chance for seed in range(12)]
        for difficulty in (0, 1)
    )
    assert fmean(c.pieces[BALL].real for c in hard) < fmean(c.pieces[BALL].real for c in easy) - 150
    assert min(len(c.squads[AWAY]) for c in hard) > max(len(c.squads[AWAY]) for c in easy)
