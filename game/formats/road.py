"""Road to State in a save.

It stores outcomes: margins line by line, the bar's cards and prices, the laws of the game on the
table, every score in the cup. Only the other 4,999 schools are made again from the seed.
The rules' records in it are part of the format, so renaming one of their fields needs an upgrade.
"""

from dataclasses import replace
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from game.formats.caps import restored_points, saved_places
from game.formats.knockout import SavedCup, restored_cup, saved_cup
from game.formats.versioned import Count, Format
from game.rules.caps.chances import Chance, Stroke
from game.rules.caps.match import Call, Match
from game.rules.caps.pitch import AWAY
from game.rules.caps.position import Flick
from game.rules.errors import RuleError
from game.rules.road.bar import Visit
from game.rules.road.career import Career
from game.rules.road.checks import check_fixture, check_run
from game.rules.road.fixtures import Fixture, Kind, cap_of, trait_of
from game.rules.road.house_rules import HOUSE_RULES
from game.rules.road.league import School
from game.rules.road.results import Goal, Matchday, TieResult
from game.rules.road.run import Phase, Run
from game.rules.road.squad import Deck, Player, Squad
from game.rules.road.terms import Terms

Places: TypeAlias = tuple[tuple[float, float], ...]  # The rules say what is off the pitch.


class SavedPosition(Struct, omit_defaults=True):
    """The table, the laws and the school's caps are the fixture's."""

    pieces: Places
    bottles: Places  # Standing in a chance; toppled in a match.
    passer: Count | None
    defenders: tuple[tuple[int, str | None], ...] = ()
    strokes: tuple[Stroke, ...] = ()
    calls: tuple[Call, ...] = ()


class SavedGoal(Struct):
    fixture: Fixture
    before: SavedPosition
    flick: Flick
    caption: str
    beauty: Count


class SavedRun(Struct):
    terms: Terms
    school: School
    squad: tuple[Player, ...]
    deck: tuple[Count, ...]
    fixture: Fixture
    phase: Phase
    position: SavedPosition | None
    best_goal: SavedGoal | None
    bottles: Count
    house_rules: tuple[str, ...]
    matchdays: tuple[Matchday, ...]
    visit: Visit | None
    prizes_won: Count
    place: Count | None
    ties: tuple[TieResult, ...]
    cup: SavedCup | None
    line_up: tuple[Count, ...] | None = None


class SavedRoad(Struct, omit_defaults=True):
    career: Career = Career()
    started: Count = 0
    season: Count = 0
    run: Any = None  # A SavedRun, read by itself so that damage to it spares the career.
    unlocked: tuple[str, ...] = ()  # By this run, once it is over.
    damaged_run: Any = None  # The last that could not be read, as it was found.


ROAD = Format(SavedRoad)


def saved_run(run: Run) -> SavedRun:
    return SavedRun(
        run.terms,
        run.school,
        run.squad.players,
        run.deck.waiting,
        run.fixture,
        run.phase,
        _saved_position(run.position) if run.position else None,
        _saved_goal(run.best_goal) if run.best_goal else None,
        run.bottles,
        tuple(rule.key for rule in run.house_rules),
        run.matchdays,
        run.visit,
        run.prizes_won,
        run.place,
        run.ties,
        saved_cup(run.cup) if run.cup else None,
        run.line_up,
    )


def restored_run(stored: object) -> Run:
    saved = msgspec.convert(stored, SavedRun)
    check_fixture(saved.fixture)
    if unknown := set(saved.house_rules) - set(HOUSE_RULES):
        raise RuleError(f"there is no house rule called {min(unknown)!r}")
    run = Run(
        saved.terms,
        saved.school,
        Squad(saved.squad),
        Deck(saved.deck),
        saved.fixture,
        saved.phase,
        _restored_position(saved.position, saved.fixture) if saved.position else None,
        _restored_goal(saved.best_goal) if saved.best_goal else None,
        saved.bottles,
        tuple(HOUSE_RULES[key] for key in saved.house_rules),
        saved.matchdays,
        saved.visit,
        saved.prizes_won,
        saved.place,
        saved.ties,
        restored_cup(saved.cup) if saved.cup else None,
        saved.line_up,
    )
    check_run(run)
    return run


def _saved_goal(goal: Goal) -> SavedGoal:
    before = _saved_position(goal.before)
    return SavedGoal(goal.fixture, before, goal.flick, goal.caption, goal.beauty)


def _restored_goal(saved: SavedGoal) -> Goal:
    check_fixture(saved.fixture)
    before = _restored_position(saved.before, saved.fixture)
    before.position.check_flick(saved.flick)
    return Goal(saved.fixture, before, saved.flick, saved.caption, saved.beauty)


def _saved_position(game: Chance | Match) -> SavedPosition:
    pieces = saved_places(game.pieces)
    if isinstance(game, Match):
        return SavedPosition(pieces, saved_places(game.toppled), game.passer, calls=game.calls)
    defenders = tuple((cap.ability, trait_of(cap)) for cap in game.squads[AWAY])
    return SavedPosition(pieces, saved_places(game.bottles), game.passer, defenders, game.strokes)


def _restored_position(saved: SavedPosition, fixture: Fixture) -> Chance | Match:
    pieces, bottles = restored_points(saved.pieces), restored_points(saved.bottles)
    if saved.passer is not None and saved.passer >= len(fixture.caps):
        raise RuleError("the pass came from no cap")
    if fixture.kind is not Kind.CHANCE:
        match = replace(
            fixture.kick_off, calls=saved.calls, pieces=pieces, toppled=bottles, passer=saved.passer
        )
        match.check_position()
        return match
    squads = fixture.caps, tuple(cap_of(*defender) for defender in saved.defenders)
    chance = Chance(
        fixture.table, squads, pieces, bottles, fixture.laws, saved.strokes, saved.passer
    )
    chance.position.check()
    if not fixture.attempt(chance.strokes).possible:
        raise RuleError("no chance could have gone that way")
    if chance.toppled + len(bottles) != fixture.laws.bottles:
        raise RuleError("the bottles do not add up")
    return chance
