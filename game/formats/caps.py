"""Cap football in a save: the referee's calls and the resting positions, never a flick."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from game.formats.caps_upgrade import UPGRADES
from game.formats.teams import TeamRow, team_row
from game.formats.versioned import Count, Format, Share
from game.rules.caps import pitch
from game.rules.caps.chances import Snapshot
from game.rules.caps.laws import CHANCE, CLASSIC, PASSING
from game.rules.caps.match import Call, Match
from game.rules.caps.regulars import REGULARS
from game.rules.caps.streak import Streak
from game.rules.caps.tables import PLAIN_TABLE, TABLES
from game.rules.caps.tie import Setup, Tie
from game.rules.caps.traits import PLAIN_SQUAD, Cap, Squad, trait_called
from game.rules.teams import Team

T = TypeVar("T")

# A chance that has been scored leaves the ball in the net.
LONGEST = pitch.HALF_LENGTH + pitch.GOAL_DEPTH
Along: TypeAlias = Annotated[float, Meta(ge=-LONGEST, le=LONGEST)]
Across: TypeAlias = Annotated[float, Meta(ge=-pitch.HALF_WIDTH, le=pitch.HALF_WIDTH)]
Places: TypeAlias = tuple[tuple[Along, Across], ...]
LineUp: TypeAlias = Annotated[
    tuple[str, ...], Meta(min_length=pitch.CAPS_A_SIDE, max_length=pitch.CAPS_A_SIDE)
]
PIECES = 2 * pitch.CAPS_A_SIDE + 1
PLAIN_LINE_UP = tuple(cap.trait.key for cap in PLAIN_SQUAD)
MATCH_LAWS = {laws.key: laws for laws in (PASSING, CLASSIC)}


class SavedSetup(Struct):
    teams: tuple[TeamRow, TeamRow]
    humans: tuple[bool, bool]
    strength: Share
    rival: str | None = None
    laws: str = PASSING.key
    table: str = PLAIN_TABLE.key
    squad: LineUp = PLAIN_LINE_UP


class SavedTie(Struct):
    setup: SavedSetup
    seed: int
    number: Count
    first: Literal[0, 1]
    calls: tuple[Call, ...]
    pieces: Annotated[Places, Meta(min_length=PIECES, max_length=PIECES)]
    laws: str
    squads: tuple[LineUp, LineUp] = (PLAIN_LINE_UP, PLAIN_LINE_UP)
    toppled: tuple[Count, ...] = ()  # Among the table's bottles.
    passer: Count | None = None


class SavedStreak(Struct):
    seed: int
    number: Count
    margins: tuple[Annotated[int, Meta(ge=1, le=CHANCE.turns + CHANCE.bottles)], ...]
    chance: Snapshot | None
    table: str = PLAIN_TABLE.key


class SavedCaps(Struct):
    started: Count = 0
    last_setup: SavedSetup | None = None
    quick: SavedTie | None = None
    lent: tuple[tuple[tuple[str, str], SavedTie], ...] = ()  # Each with its ticket.
    open: tuple[str, str] | None = None
    stars: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}  # By each trick shot's key.
    streak: SavedStreak | None = None
    best_streak: Count = 0


def saved_setup(setup: Setup) -> SavedSetup:
    home, away = setup.teams
    return SavedSetup(
        (team_row(home), team_row(away)),
        setup.humans,
        setup.strength,
        setup.rival.key if setup.rival else None,
        setup.laws.key,
        setup.table.key,
        _traits(setup.squad),
    )


def restored_setup(saved: SavedSetup) -> Setup:
    if not any(saved.humans):
        raise ValueError("a match needs a player")
    home, away = saved.teams
    return Setup(
        (Team(*home), Team(*away)),
        saved.humans,
        saved.strength,
        None if saved.rival is None else _named("regular", REGULARS, saved.rival),
        _named("set of laws", MATCH_LAWS, saved.laws),
        _named("table", TABLES, saved.table),
        _squad(saved.squad),
    )


def saved_tie(tie: Tie) -> SavedTie:
    match, (home, away) = tie.match, tie.match.squads
    return SavedTie(
        saved_setup(tie.setup),
        tie.seed,
        tie.number,
        1 if match.first else 0,
        match.calls,
        pitch.as_pairs(match.pieces),
        match.laws.key,
        (_traits(home), _traits(away)),
        tuple(map(match.table.bottles.index, match.toppled)),
        match.passer,
    )


def restored_tie(saved: SavedTie) -> Tie:
    setup, (home, away) = restored_setup(saved.setup), saved.squads
    bottles = dict(enumerate(setup.table.bottles))
    match = Match(
        saved.first,
        saved.calls,
        pitch.as_points(saved.pieces),
        _named("set of laws", MATCH_LAWS, saved.laws),
        setup.table,
        (_squad(home), _squad(away)),
        tuple(_named("bottle", bottles, number) for number in saved.toppled),
        saved.passer,
    )
    match.check_position()
    if match.passer not in (range(pitch.CAPS_A_SIDE) if match.passes else [None]):
        raise ValueError("the last pass came from no cap")
    return Tie(setup, saved.seed, saved.number, match)


def saved_streak(streak: Streak) -> SavedStreak | None:
    if not (chance := streak.chance):
        return None
    return SavedStreak(
        streak.seed, streak.number, streak.margins, chance.snapshot, chance.table.key
    )


def restored_streak(saved: SavedStreak) -> Streak:
    chance = None
    if saved.chance:
        chance = saved.chance.restored(_named("table", TABLES, saved.table), CHANCE)
        chance.check()
        if chance.toppled + len(chance.bottles) != CHANCE.bottles:
            raise ValueError("a chance's bottles do not add up")
    return Streak(saved.seed, saved.number, saved.margins, chance)


def _named(kind: str, known: Mapping[Any, T], key: object) -> T:
    if key not in known:
        raise ValueError(f"there is no {kind} {key!r}")
    return known[key]


def _traits(squad: Squad) -> tuple[str, ...]:
    return tuple(cap.trait.key for cap in squad)


def _squad(traits: Iterable[str]) -> Squad:
    return tuple(Cap(trait=trait_called(key)) for key in traits)


CAPS = Format(SavedCaps, UPGRADES)
