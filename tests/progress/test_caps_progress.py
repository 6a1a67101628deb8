import random
from dataclasses import replace

import pytest

from game.progress.caps.progress import DROPPED_KEPT, CapsProgress
from game.progress.challenges import Challenge, Challenges, Ticket
from game.progress.context import GameContext
from game.rules.caps import physics
from game.rules.caps.difficulty import Difficulty, cup_strength
from game.rules.caps.fixture import Fixture
from game.rules.caps.laws import CLASSIC, PASSING
from game.rules.caps.match import Call
from game.rules.caps.position import Flick
from game.rules.caps.regulars import REGULARS
from game.rules.caps.tables import TABLES
from game.rules.caps.tie import Level, Setup
from game.rules.caps.traits import TRAITS, Cap
from game.rules.caps.tricks import TRICKS
from game.rules.errors import RuleError
from game.rules.teams import Team
from game.rules.work import finish
from tests.players import EXPERT
from tests.saves import reopened, stored

TEAMS = (Team(1, "Brazil", "flag/brazil"), Team(2, "Japan", "flag/japan"))
KICK = Flick(3, 0.5, 0.6)


def ticket(key):
    return Ticket("bracket", key)


class Cup:
    def __init__(self):
        self.open = {}
        self.scores = {}

    def offer(self, key, humans=(True, False), stage=0.0):
        fixture = Fixture(TEAMS, humans, stage, Difficulty.HARD)
        self.open[key] = Challenge(ticket(key), "World Cup · Final", fixture)
        return ticket(key)

    def challenge(self, key):
        return self.open.get(key)

    def report(self, key, score):
        self.scores[key] = score
        del self.open[key]


@pytest.fixture
def cup():
    return Cup()


@pytest.fixture
def context(tmp_path, cup):
    return GameContext(7, tmp_path, challenges=Challenges({"bracket": cup}.get))


@pytest.fixture
def caps(context, cup):
    return CapsProgress(context, None)


def play_out(caps):
    """Nobody touches the ball, so the side that kicked off is given the golden goal."""
    while True:
        tie = caps.flick(Flick(0, 1.57 if len(caps.tie.match.calls) % 4 < 2 else -1.57, 0))
        if tie.match.over:
            return tie


def test_a_quick_match_and_each_cup_match_are_kept_apart_through_a_save(caps, context, cup):
    caps.start(Setup(TEAMS))
    ties = {"quick": caps.flick(KICK)}
    for key, power in (("one", 0.7), ("two", 0.9)):
        caps.accept(cup.offer(key))
        ties[key] = caps.flick(replace(KICK, power=power))
    assert len({tie.match.pieces for tie in ties.values()}) == 3
    again = reopened(CapsProgress, context, stored(caps))
    assert again.tie == ties["two"]
    assert again.under_way(ticket("one"))
    again.accept(ticket("one"))
    assert again.tie == ties["one"]
    again.open_quick()
    assert again.tie == ties["quick"]


def test_a_save_opens_the_same_without_any_physics(caps, context, cup, monkeypatch):
    caps.start(Setup(TEAMS))
    tie = caps.flick(KICK)
    monkeypatch.delattr(physics, "Roll")
    assert reopened(CapsProgress, context, stored(caps)).tie == tie


def test_the_computer_makes_the_same_choice_after_a_restart_with_another_seed(caps, cup, tmp_path):
    caps.start(Setup(TEAMS))
    caps.flick(KICK)
    again = reopened(CapsProgress, GameContext(8, tmp_path), stored(caps))
    assert finish(again.think()) == finish(caps.think())


def test_every_move_asks_for_a_save_and_shows_in_the_summary(caps, context):
    assert caps.summary is None
    caps.start(Setup(TEAMS))
    context.unsaved = False
    caps.flick(KICK)
    assert context.unsaved
    assert caps.summary == "Brazil 0–0 Japan"
    play_out(caps)
    assert caps.summary is None
    with pytest.raises(RuleError):
        caps.flick(KICK)


def test_a_cup_score_goes_to_the_bracket_and_counts_once_if_undone_and_replayed(caps, context, cup):
    for _ in range(2):
        caps.accept(cup.offer("final", humans=(False, True), stage=1.0))
        assert not caps.tie.match.calls
        play_out(caps)
    assert cup.scores == {"final": (0, 1)}
    assert not caps.under_way(ticket("final"))
    assert caps.tie is None
    assert (
        context.records.tally("caps", Level.nearest(cup_strength(Difficulty.HARD, 1)).value).won
        == 1
    )


def test_each_quick_match_against_the_computer_counts_and_two_players_earn_nothing(caps, context):
    for humans in ((True, False), (True, False), (True, True)):
        caps.start(Setup(TEAMS, humans, 0.5))
        play_out(caps)
    tally = context.records.tally("caps", "medium")
    assert (tally.won, tally.lost) == (2, 0)


def test_a_match_that_its_bracket_drops_leaves_the_table_and_returns_with_an_undo(caps, cup):
    caps.accept(cup.offer("semi"))
    tie = caps.flick(KICK)
    del cup.open["semi"]
    assert (caps.tie, caps.under_way(ticket("semi"))) == (None, False)
    caps.accept(cup.offer("other"))
    caps.accept(cup.offer("semi"))
    assert caps.tie == tie


def test_dropped_matches_do_not_pile_up(caps, cup):
    for number in range(3 * DROPPED_KEPT):
        cup.open.clear()
        caps.accept(cup.offer(f"match {number}"))
    assert len(stored(caps)["lent"]) == DROPPED_KEPT + 1


def test_taking_the_other_team_too_makes_it_a_match_for_two(caps, cup):
    caps.accept(cup.offer("semi"))
    assert caps.flick(KICK).computer_to_move
    cup.offer("semi", humans=(True, True))
    assert not caps.tie.computer_to_move


def test_a_lone_player_is_always_at_home_even_after_changing_teams_in_mid_match(caps, cup):
    caps.accept(cup.offer("semi"))
    before = caps.flick(KICK).match
    cup.offer("semi", humans=(False, True))
    tie = caps.tie
    assert (tie.setup.teams, tie.setup.humans) == (TEAMS[::-1], (True, False))
    assert tie.match.mover == 1 - before.mover
    assert tie.match.pieces[5 + KICK.cap] == -before.pieces[KICK.cap].conjugate()
    assert tie.turned().match == before


def test_a_cup_match_is_played_with_passes_at_its_cups_difficulty(caps, cup):
    caps.accept(cup.offer("semi", stage=0.5))
    assert caps.tie.match.laws is PASSING
    assert caps.tie.setup.strength == cup_strength(Difficulty.HARD, 0.5)


def test_every_position_of_a_match_with_traits_and_bottles_survives_a_save(caps, context):
    squad = tuple(Cap(trait=trait) for trait in list(TRAITS.values())[-5:])
    caps.start(
        Setup(TEAMS, strength=0.5, rival=REGULARS["vera"], table=TABLES["bottles"], squad=squad)
    )
    toppled = False
    while not caps.tie.match.over:
        tie = caps.flick(finish(caps.think()))
        toppled |= bool(tie.match.toppled)
        assert reopened(CapsProgress, context, stored(caps)).tie == tie
    assert toppled
    assert Call.PASS in tie.match.calls


def test_a_version_1_match_from_the_far_end_is_turned_round_and_finished_as_classic(context, cup):
    teams = [[team.id, team.name, team.emblem, None] for team in TEAMS]
    tie = {
        "setup": {"teams": teams, "humans": [False, True], "strength": 0.0},
        "seed": 1,
        "number": 1,
        "first": 1,
        "calls": ["on", "on", "away", "on"],
        "pieces": [[80 * n - 440, 100] for n in range(11)],
    }
    old = {"started": 1, "taught": True, "cup_ties": [["final", tie]], "open": "final"}
    cup.offer("final", humans=(False, True))
    caps = CapsProgress(context, CapsProgress.FORMAT.read(old, 1))
    assert (caps.tie.match.score, caps.tie.computer_to_move) == ((1, 0), False)
    assert reopened(CapsProgress, context, stored(caps)).tie.match.laws is CLASSIC
    assert play_out(caps).match.over
    assert cup.scores == {"final": (0, 1)}


def version_1_tie(calls):
    teams = [[team.id, team.name, team.emblem, None] for team in TEAMS]
    return {
        "setup": {"teams": teams, "humans": [True, False], "strength": 0.0},
        "seed": 1,
        "number": 1,
        "first": 0,
        "calls": calls,
        "pieces": [[80 * n - 440, 100] for n in range(11)],
    }


def test_a_version_1_cup_match_that_is_out_of_reach_keeps_its_score_and_is_played_out(context, cup):
    tie = version_1_tie(["on", "home"] * 4 + ["on"] * 14)
    cup.offer("final", humans=(True, False))
    old = {"cup_ties": [["final", tie]], "open": "final"}
    caps = CapsProgress(context, CapsProgress.FORMAT.read(old, 1))
    assert (caps.tie.match.score, caps.tie.match.flicks_left(1)) == ((4, 0), 4)
    assert cup.scores == {} and play_out(caps).match.over
    assert cup.scores["final"][0] >= 4


def test_every_version_1_match_opens_with_its_score_its_mover_and_its_ending(context):
    dice = random.Random(1)
    for _ in range(40):
        calls, over, rate = [], False, dice.choice((0.1, 0.3))
        while not over:
            kick_off = not calls or calls[-1] != "on"
            goal = "void" if kick_off else dice.choice(("home", "away"))
            calls.append(goal if dice.random() < rate else "on")
            goals = calls.count("home"), calls.count("away")
            over = max(goals) == 5 or len(calls) >= (32 if goals[0] == goals[1] else 24)
            if over or len(calls) > 14:
                old = {"quick": version_1_tie(calls), "cup_ties": [], "open": None}
                match = CapsProgress(context, CapsProgress.FORMAT.read(old, 1)).tie.match
                assert (match.goals, match.over) == (goals, over), calls
                if not over:
                    assert (match.mover, match.kick_off) == (len(calls) % 2, calls[-1] != "on")


def test_a_trick_shot_keeps_its_best_stars_through_a_worse_try_and_a_save(caps, context):
    trick, chance = TRICKS[0], TRICKS[0].chance
    for flick in trick.solution:
        chance = caps.tricks.flick(trick, chance, flick)
    caps.tricks.flick(trick, trick.chance, Flick(0, 3, 0))
    again = reopened(CapsProgress, context, stored(caps))
    assert (again.tricks.best(trick), again.tricks.total) == (3, 3)


def test_a_streak_is_saved_at_every_flick_and_a_miss_starts_it_afresh(caps, context):
    chances, margins = caps.chances, []
    for _ in range(3):
        finish(chances.deal())
        while not (chance := chances.streak.chance).over:
            chances.flick(EXPERT.intend(chance, random.Random(0)))
            assert reopened(CapsProgress, context, stored(caps)).chances.streak == chances.streak
        margins.append(1 + chance.flicks_left + chance.toppled)
    assert chances.best == chances.streak.points == sum(margins) >= 3
    finish(chances.deal())
    while not chances.streak.over:
        chances.flick(Flick(0, 3, 0))
    finish(chances.deal())
    assert (chances.streak.points, chances.best) == (0, sum(margins))


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("table", "snooker", "no table 'snooker'"),
        ("bottles", [], "bottles do not add up"),
        ("pieces", [[0, 0]], "need a place each"),
        ("strokes", [{"cap": 0, "feats": [], "toppled": 0}] * 4, "more flicks"),
    ],
)
def test_an_impossible_chance_is_refused_with_its_cause(caps, context, field, value, cause):
    finish(caps.chances.deal())
    save = stored(caps)
    (save["streak"] if field == "table" else save["streak"]["chance"])[field] = value
    with pytest.raises(ValueError, match=cause):
        reopened(CapsProgress, context, save)


def test_a_match_with_no_player_is_refused(caps, cup):
    with pytest.raises(RuleError):
        caps.accept(cup.offer("watched", humans=(False, False)))
    with pytest.raises(RuleError):
        caps.start(Setup(TEAMS, (False, False)))


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("pieces", [[0, 0]] * 10, "quick.pieces"),
        ("pieces", [[900, 0]] * 11, "quick.pieces"),
        ("pieces", [[float("nan"), 0]] * 11, "quick.pieces"),
        ("pieces", [[80 * n - 400, 0] for n in (*range(10), 9)], "lies on another"),
        ("calls", ["offside"], "quick.calls"),
        ("calls", ["on"] * 33, "after the match is over"),
        ("first", 2, "quick.first"),
        ("setup", None, "quick.setup"),
        ("laws", "chance", "no set of laws 'chance'"),
        ("squads", [["plain"] * 5, ["rocket"] * 5], "no trait 'rocket'"),
        ("squads", [["plain"] * 5, ["plain"] * 4], "quick.squads"),
        ("toppled", [0], "no bottle 0"),
        ("passer", 1, "came from no cap"),
        ("calls", ["pass"], "came from no cap"),
        ("calls", ["pass"] * 3, "more passes than the laws allow"),
        ("pieces", [[540, 0], *([80 * n - 400, 0] for n in range(10))], "off the pitch"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(caps, context, field, value, cause):
    caps.start(Setup(TEAMS))
    save = stored(caps)
    save["quick"][field] = value
    with pytest.raises(ValueError, match=cause):
        reopened(CapsProgress, context, save)
