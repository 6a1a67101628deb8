"""A cup's setup: who is in it, what they play, and how they are drawn."""

import math
import unicodedata
import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from game.rules.caps.difficulty import Difficulty
from game.rules.errors import RuleError
from game.rules.knockout.formats import LARGEST_GROUP, SMALLEST_GROUP, CupFormat, System
from game.rules.knockout.seeding import power_of_two
from game.rules.knockout.shape import group_name
from game.rules.knockout.sports import Sport
from game.rules.nations import emblem_for
from game.rules.teams import Team
from game.rules.words import counted, is_visible, quoted

FEWEST_TEAMS, MOST_TEAMS = 2, 128
LONGEST_NAME = 200
WIDEST_EDGE = 2.4  # Log-odds of the very best against the very worst: about nine wins in ten.
JOINERS = "\u200c\u200d"  # Invisible, but Persian and the Indic scripts are spelled with them.
KNOCKOUT = CupFormat()

DEFAULT_TITLES = {
    Sport.SOCCER: "World Cup",
    Sport.BASKETBALL: "Basketball Cup",
    Sport.HOCKEY: "Hockey Cup",
    Sport.CRICKET: "T20 Cup",
    Sport.OTHER: "Pub Cup",
}
DEFAULT_TEAMS = {
    Sport.SOCCER: "Argentina,Brazil,France,Germany,Ghana,Italy,Japan,Netherlands",
    Sport.BASKETBALL: "Australia,Canada,France,Germany,Greece,Lithuania,Spain,United States",
    Sport.HOCKEY: "Canada,Czechia,Denmark,Finland,Germany,Sweden,Switzerland,United States",
    Sport.CRICKET: (
        "Afghanistan,Australia,England,India,New Zealand,Pakistan,South Africa,Sri Lanka"
    ),
    Sport.OTHER: "Anchor,Bell,Crown,Fox,Plough,Red Lion,Swan,White Hart",
}


class Draw(Enum):
    RANDOM = "random"
    SEEDED = "seeded"
    LISTED = "listed"


@dataclass(frozen=True)
class Setup:
    title: str
    sport: Sport
    teams: tuple[Team, ...]  # In seeding order.
    draw: Draw = Draw.RANDOM
    real: bool = False  # Scores are typed in, and never rolled.
    format: CupFormat = KNOCKOUT
    difficulty: Difficulty = Difficulty.NORMAL  # Of the computer, on the cap table.

    def __post_init__(self) -> None:
        check_size(len(self.teams))
        self.format.check(len(self.teams))
        if len({team.id for team in self.teams}) < len(self.teams):
            raise RuleError("Two teams have the same ID.")
        if self.listed_groups:
            self._check_listed_groups()

    @cached_property
    def listed_groups(self) -> dict[str, list[Team]]:
        """By name, if the list's groups are in force. A team without one joins the smallest."""
        groups = groups_of(self.teams) if self.draw is Draw.LISTED else {}
        if not groups or len(groups) != self.format.groups:
            return {}
        for team in self.teams:
            if not team.group:
                min(groups.values(), key=len).append(team)
        return groups

    @cached_property
    def group_names(self) -> tuple[str, ...]:
        if self.format.groups == 1:
            return ("Round robin",)
        return tuple(self.listed_groups or map(group_name, range(self.format.groups)))

    @cached_property
    def seeds(self) -> int:
        """How many places the draw has. Those that no team takes are byes."""
        if not (groups := self.format.groups):
            return power_of_two(len(self.teams))
        largest = max(map(len, self.listed_groups.values()), default=len(self.teams) / groups)
        return groups * 2 * math.ceil(largest / 2)

    def same_contest(self, other: "Setup") -> bool:
        """A draw made for one holds for the other."""
        return self.same_draw(other, other.teams)

    def same_draw(self, other: "Setup", teams: Sequence[Team]) -> bool:
        """As `same_contest`, for the `other` setup as it would be with just these `teams`."""
        mine, theirs = (
            [(team.id, team.rating, team.group if self.listed_groups else "") for team in each]
            for each in (self.teams, teams)
        )
        # With groups the list's order is the last tie-break, which may change at any time.
        same_teams = set(mine) == set(theirs) if self.format.groups else mine == theirs
        return same_teams and self._terms == other._terms

    def edge(self, first: Team, second: Team) -> float:
        """The first team's log-odds of beating the second."""
        return WIDEST_EDGE * (self._standings[first.rating] - self._standings[second.rating])

    @property
    def _terms(self) -> tuple[object, ...]:
        return self.sport, self.draw, self.format.kind, self.format.groups, *self.listed_groups

    def _check_listed_groups(self) -> None:
        format_ = self.format
        for name, teams in self.listed_groups.items():
            has = f"{quoted(name, 40)} has {counted(len(teams), 'team')}"
            if not SMALLEST_GROUP <= len(teams) <= LARGEST_GROUP:
                raise RuleError(f"{has}: a group takes {SMALLEST_GROUP} to {LARGEST_GROUP}.")
            if len(teams) < format_.share:
                raise RuleError(f"{has}, too few for {format_.share} of each group to go through.")
        larger = sum(len(teams) > format_.share for teams in self.listed_groups.values())
        if larger < format_.best_placed:
            raise RuleError(f"The groups are too uneven for {format_.qualifiers} to go through.")

    @cached_property
    def _standings(self) -> dict[float | None, float]:
        """Each rating's standing in this field, from 0 to 1; unrated teams stand in the middle.

        Half is its place, so that one huge rating cannot flatten the rest, and half is its
        distance from the lowest, so that the gaps count. Neither depends on the scale.
        """
        ratings = sorted({team.rating for team in self.teams if team.rating is not None})
        standings: dict[float | None, float] = dict.fromkeys((None, *ratings), 0.5)
        # Halved first, so that the widest ratings a float can hold do not overflow.
        if ratings and (span := ratings[-1] / 2 - ratings[0] / 2):
            for place, rating in enumerate(ratings):
                distance = (rating / 2 - ratings[0] / 2) / span
                standings[rating] = ((place + 0.5) / len(ratings) + distance) / 2
        return standings


def default_setup(sport: Sport = Sport.SOCCER) -> Setup:
    names = DEFAULT_TEAMS[sport].split(",")
    return Setup(DEFAULT_TITLES[sport], sport, with_teams((), ((name, None) for name in names)))


def groups_of(teams: Iterable[Team]) -> dict[str, list[Team]]:
    """The groups that a list gives, by name and in order. "a" and "Group A" are the same."""
    groups: dict[str, list[Team]] = {}
    names: dict[str, str] = {}
    for team in teams:
        if team.group:
            name = f"Group {team.group.upper()}" if len(team.group) <= 2 else team.group
            groups.setdefault(names.setdefault(name.casefold(), name), []).append(team)

    def in_order(name: str) -> tuple[str, int, str]:
        """Group 10 comes after Group 9, and Group AA after Group Z."""
        kind, _, mark = name.casefold().rpartition(" ")
        return (kind, len(mark), mark) if kind else (mark, 0, "")

    return {name: groups[name] for name in sorted(groups, key=in_order)}


def with_field(setup: Setup, teams: tuple[Team, ...]) -> Setup:
    """With these teams, and in the groups that their list gives, if it gives any."""
    if not (groups := len(groups_of(teams))):
        return replace(setup, teams=teams)
    format_ = setup.format
    if groups != format_.groups:
        third_place = format_.third_place and groups > 1
        format_ = CupFormat(
            System.GROUPS, groups, third_place, 0, format_.tie_break, format_.points
        )
    return replace(setup, teams=teams, format=format_, draw=Draw.LISTED)


def in_groups(teams: Sequence[Team], groups: Sequence[str]) -> tuple[Team, ...]:
    """The last teams, one for each of `groups`, are put in them."""
    start = len(teams) - len(groups)
    entered = zip(teams[start:], groups, strict=True)
    return (*teams[:start], *(replace(team, group=name[:LONGEST_NAME]) for team, name in entered))


def check_size(count: int) -> None:
    if count < FEWEST_TEAMS:
        raise RuleError(f"Too few teams: a cup needs at least {FEWEST_TEAMS}, not {count}.")
    if count > MOST_TEAMS:
        raise RuleError(f"Too many teams: a cup takes at most {MOST_TEAMS}, not {count:,}.")


def tidy(text: str) -> str:
    """Text without stray spaces, or the invisible characters that come along with a paste."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = (
        letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace()
        or letter in JOINERS
        or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(visible).split()).strip(JOINERS + " ")


def checked_name(text: str, others: Collection[str]) -> str:
    """`others` are the names already in use, casefolded."""
    name = tidy(text)
    if not is_visible(name):
        raise RuleError("A team needs a name.")
    if len(name) > LONGEST_NAME:
        raise RuleError(
            f"{quoted(name, 20)} is too long: a name has {LONGEST_NAME} letters at most."
        )
    if name.casefold() in others:
        raise RuleError(f"Duplicate team: {quoted(name, LONGEST_NAME)} is already in the list.")
    return name


def with_teams(
    teams: Sequence[Team], entries: Iterable[tuple[str, float | None]]
) -> tuple[Team, ...]:
    """`teams`, followed by a new team for each name and rating."""
    field = list(teams)
    names, ids = {team.name.casefold() for team in teams}, {team.id for team in teams}
    for text, rating in entries:
        name = checked_name(text, names)
        # Not a count: a new team would then pass for a renamed one that had stood in its place.
        team_id = zlib.crc32(name.encode())
        while team_id in ids:
            team_id += 1
        names.add(name.casefold())
        ids.add(team_id)
        field.append(Team(team_id, name, emblem_for(name), rating))
    if len(field) > MOST_TEAMS:
        check_size(len(field))
    return tuple(field)


def renamed(teams: Sequence[Team], team: Team, text: str) -> tuple[Team, ...]:
    """A flag follows the name; a school keeps its crest."""
    if text == team.name:
        return tuple(teams)
    name = checked_name(text, [other.name.casefold() for other in teams if other.id != team.id])
    emblem = emblem_for(name) if team.emblem == emblem_for(team.name) else team.emblem
    return tuple(replace(old, name=name, emblem=emblem) if old == team else old for old in teams)
