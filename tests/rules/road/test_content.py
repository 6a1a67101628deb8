"""The records in data/, and the career that opens them."""

import re
import typing
from dataclasses import replace

import pytest

from game.rules.caps.scoring import Measure
from game.rules.caps.traits import TRAITS
from game.rules.road import bar
from game.rules.road.build import Build, Held
from game.rules.road.calendar import DERBIES, MATCHDAYS, STAGES
from game.rules.road.career import UNLOCKS_A_RUN, Career, measures
from game.rules.road.content import (
    CHARACTERS,
    FEATS,
    FITTINGS,
    ON_SALE,
    RULES,
    SEASONS,
    THINGS,
    TOUCHES,
    TWISTS,
    demand,
    sentence,
)
from game.rules.road.run import Phase, Result, Run
from game.rules.road.story import suggestion
from game.rules.road.terms import Terms
from tests.conftest import ROOT
from tests.rules.road.trials import SQUAD

KINDS = (TOUCHES, RULES, FITTINGS, TRAITS, TWISTS, SEASONS, CHARACTERS)
PICTURED = {"rules": RULES, "fittings": FITTINGS, "twists": TWISTS}
NOTED_BY_MOVES = {"move", "goals", "swept", "purse", "furnished", "wagers"}
RELEASED_REWARDS = {
    "season": "one-more",
    "bank": "bouncer",
    "cut": "curler",
    "six": "solo",
    "strike": "sweep",
    "collector": "deposit",
    "streak": "barn-door",
    "moneyball": "quits",
    "bye": "sprinter",
    "derbies": "tilt",
    "semi": "narrow",
    "hard-way": "ghost",
}


def perfect_run():
    bests = dict.fromkeys({*typing.get_args(Measure), *NOTED_BY_MOVES}, 10**9)
    results = (Result(6),) * STAGES
    return Run(Terms(1, 1), None, Build(SQUAD), Phase.ENDING, results, place=1, bests=bests)


def test_there_is_as_much_to_collect_as_was_promised():
    assert len(ON_SALE) >= 45
    assert min(len(FITTINGS), len(TWISTS)) >= 12
    assert (len(CHARACTERS), len(SEASONS)) == (8, 5)


def test_no_two_things_share_a_key_a_name_or_a_sentence():
    assert len(THINGS) == sum(map(len, KINDS))
    for kind in (RULES | FITTINGS | TRAITS | CHARACTERS, TWISTS | SEASONS, FEATS):
        assert len({thing.name for thing in kind.values()}) == len(kind)
    assert len({*map(sentence, ON_SALE | FITTINGS)}) == len(ON_SALE | FITTINGS)


def test_a_sentence_takes_every_number_from_its_record():
    for key, thing in (TOUCHES | RULES | FITTINGS | TWISTS | SEASONS).items():
        assert not re.search(r"\d", thing.text), key
        assert re.fullmatch(r"[^{}]+\.", sentence(key)), key


def test_a_number_in_a_sentence_agrees_with_its_noun():
    texts = [*map(sentence, THINGS), *map(demand, FEATS.values())]
    nouns = r"(?: more| fewer)? (?:bottle|flick|pass|defender|goal|cushion|fitting|wager)"
    for text in texts:
        for number, plural in re.findall(rf"(?<![×\d.])(\d+){nouns}(e?s)?\b", text):
            assert bool(plural) == (number != "1"), text


def test_everything_has_a_picture_of_its_own_and_no_picture_is_idle():
    pictures = set()
    for folder, things in PICTURED.items():
        files = [*(ROOT / "sprites" / folder).glob("*.png")]
        assert {file.stem for file in files} == things.keys()
        pictures |= {file.read_bytes() for file in files}
    pictures |= {(ROOT / f"sprites/caps/trait-{key}.png").read_bytes() for key in TRAITS}
    assert len(pictures) == sum(map(len, PICTURED.values())) + len(TRAITS)
    assert len({each.id for each in CHARACTERS.values()}) == len(CHARACTERS)


def test_each_rule_lies_on_the_mat_of_its_rarity():
    for key, rule in RULES.items():
        drawing = (ROOT / f"sprites/svg/rules/{key}.svg").read_text("utf-8")
        assert re.findall(r'href="../parts/mats.svg#(\w+)"', drawing) == [rule.rarity], key


def test_each_fitting_has_a_sound_of_its_own():
    sounds = {(ROOT / f"sounds/fitting-{key}.ogg").read_bytes() for key in FITTINGS}
    assert len(sounds) == len(FITTINGS)


def test_each_school_has_a_signature_of_its_own():
    signatures = sorted(each.signature for each in CHARACTERS.values())
    assert signatures == sorted(RULES.keys() - ON_SALE.keys())


def test_each_feat_asks_for_something_measured_and_opens_something_real():
    measured, rewards = measures(perfect_run()), [feat.unlocks for feat in FEATS.values()]
    assert all(measured[feat.measure] >= feat.least > 0 for feat in FEATS.values())
    assert len(set(rewards)) == len(rewards)
    assert set(rewards) <= {*ON_SALE, *FITTINGS, *TRAITS, *TWISTS, *CHARACTERS}


def test_what_the_first_feats_unlocked_stays_unlocked():
    for feat, reward in RELEASED_REWARDS.items():
        assert reward in THINGS.keys() - Career(feats=frozenset({feat})).locked


def test_perfect_runs_open_three_things_each_and_take_ten_or_more_to_open_everything():
    career, run = Career(), perfect_run()
    while career.locked:
        before, career = career, career.after(run, 1)
        assert 0 < len(before.locked - career.locked) <= UNLOCKS_A_RUN == 3
    assert career.runs >= 10


def test_what_was_earned_and_had_to_wait_opens_after_any_later_run():
    career = Career().after(perfect_run(), 1)
    poor = replace(perfect_run(), results=(Result(-1),) * 5, place=4000, bests={})
    assert len(career.after(poor, 0).feats) == 2 * UNLOCKS_A_RUN
    assert Career().after(poor, 0).earned == {"season"}


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_is_locked_is_ever_met(seed):
    terms, met = Terms(seed, locked=Career().locked), set()
    for stage in range(MATCHDAYS):
        met |= {offer.key for offer in bar.stock(terms, Build(SQUAD), str(stage), set())}
        met |= {bar.prize(terms, Build(SQUAD), stage), terms.twist_at(stage)}
    met |= {each.key for each in terms.characters}
    assert not met & terms.locked
    assert len(met & TWISTS.keys()) == len(DERBIES)


def test_whatever_a_run_held_it_is_given_an_open_rule_to_try_next():
    locked = Career().locked
    unlocked = [key for key in ON_SALE if key not in locked]
    growing = [key for key in unlocked if ON_SALE[key].grows]
    for keys in ([], growing[:5], *(unlocked[n : n + 5] for n in range(0, len(unlocked), 3))):
        for stages in (5, STAGES):
            build, run = Build(SQUAD, rules=tuple(map(Held, keys))), perfect_run()
            run = replace(run, build=build, results=run.results[:stages])
            assert suggestion(run, locked)[1].key in set(unlocked) - set(keys)
