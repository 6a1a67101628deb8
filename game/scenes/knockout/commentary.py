"""The ticker's words: what has just happened, and what to do next."""

from typing import NamedTuple

from game.engine.drawing.color import Color
from game.rules.knockout.cup import Cup, Source
from game.rules.knockout.match import spelled_points
from game.rules.knockout.sports import Sport
from game.rules.knockout.standings import standings
from game.rules.teams import Team
from game.rules.words import counted, isolated, ordinal
from game.ui import theme
from game.views.knockout.showing import PODIUM, Offer, Showing

LONGEST_NAME = 40
TAKE_A_TEAM = "Choose a flag to play as that team."

HELP = (
    (
        "The cup",
        "Draw Teams fills the bracket. Play ({play}) decides one match at a time; Play Round"
        " ({play_round}) and Play All ({play_all}) go on by themselves. A click or {confirm} skips "
        "any animation.",
    ),
    (
        "Play it yourself",
        "After a soccer draw, {click} a flag to play as that team. Its matches then open the cap "
        "table, and Simulate still decides them for you. Win the cup on the table alone for a "
        "trophy, or take both sides to play a friend.",
    ),
    (
        "Your own teams",
        "Edit ({edit}) picks the sport, the draw and 2 to 128 teams: choose nations, type or paste "
        "names, or drop a file on the window. It renames teams after the draw, too.",
    ),
    (
        "Formats",
        "Edit also offers double elimination, a round robin, and groups before a knockout. "
        "Once a cup is drawn it takes latecomers, swaps and withdrawals there too.",
    ),
    (
        "A real event",
        "Under Edit, set Results to Real, and enter each score in any order. Export ({export}) "
        "saves a sheet to print. Or keep the results in a spreadsheet, and drop it as it grows.",
    ),
    (
        "Second thoughts",
        "Undo ({undo}) takes back a result, an edit, a reset or a deletion. Cups ({cups}) keeps "
        "several cups going at once, the league's State Tournament among them.",
    ),
)


class Remark(NamedTuple):
    tag: str
    text: str
    color: Color = theme.MINT


def remark(showing: Showing, offer: Offer, *, undoable: bool) -> Remark:
    """`undoable` if a reset can be taken back."""
    cup, next_up = showing.cup, offer.next_up
    if not cup.drawn:
        undo = " Undo brings back the last cup." if undoable else ""
        return Remark("Ready", f"Press Draw Teams to fill the bracket.{undo}", theme.SKY)
    if showing.drawing:
        return Remark("The draw", "The flags come out of the hat…", theme.SKY)
    if showing.running:
        return Remark("Live", _live(showing), theme.CORAL)
    last = "" if showing.latest is None else f"{_verdict(cup, showing.latest)} "
    if champion := showing.team(PODIUM):
        return Remark("Champion", last + _crowning(cup, champion, offer.taken), theme.LAMPLIGHT)
    if showing.gone:
        return Remark(*parting(cup, showing.gone), theme.CORAL)
    if cup.over and not cup.champion:
        return Remark("Over", "Nobody came to the final, so there is no champion.", theme.SKY)
    if next_up is None:
        return Remark("Full time", last)
    if offer.simulate:
        return Remark("Your match", f"{last}Play takes {_pairing(cup, next_up)} to the cap table.")
    return Remark("Full time" if last else "Drawn", last + _advice(cup, next_up))


def invitation(showing: Showing, taken: frozenset[int]) -> str:
    """For the foot of the television's picture."""
    cup = showing.cup
    if not cup.drawn:
        return "Edit changes the sport, the teams and the draw."
    if cup.champion:
        return "Export saves the bracket. Reset Game starts again."
    if yours := [
        _name(team) for team in cup.setup.teams if team.id in taken and team.id not in showing.out
    ]:
        return f"You play as {', '.join(yours)}."
    if taken:
        return "You are out. Take another flag, or watch the rest."
    return TAKE_A_TEAM if cup.setup.sport is Sport.SOCCER and not cup.setup.real else ""


def parting(cup: Cup, team: Team) -> tuple[str, str]:
    """A headline and a sentence for a team that has gone out."""
    last = [i for i in cup.shape.numbers if cup.matches[i].result and team in cup.matches[i].teams]
    place = next((each.place for each in standings(cup) if each.team == team), None)
    if team.id in cup.withdrawn or not last:
        return "Withdrawn", f"{_name(team)} take no further part."
    index, match = last[-1], cup.matches[last[-1]]
    if (group := cup.shape.pairings[index].group) is not None:
        rank, row = next(each for each in enumerate(cup.table(group), 1) if each[1].team == team)
        where = f" in {cup.shape.groups[group].name}" if len(cup.shape.groups) > 1 else ""
        points = f"{spelled_points(row.points)} point{'s' * (row.points != 1)}"
        story = f"{_name(team)} finish {ordinal(rank)}{where}, with {points}."
    else:
        story = f"{cup.shape.match_name(index)}: {_verdict(cup, index)}"
        if match.winner == team:
            return "Third place", story
    return "Runners-up" if place == 2 else "Knocked out", story


def _crowning(cup: Cup, champion: Team, taken: frozenset[int]) -> str:
    if champion.id not in taken:
        return f"The cup goes to {_name(champion)}!"
    if cup.won_on_the_table(champion):
        return "The cup is yours, and goes on the trophy shelf!"
    return "They win! For a trophy, play all their matches on the table."


def _advice(cup: Cup, next_up: int) -> str:
    if cup.setup.real:
        return "Enter the score of any match that has both its teams."
    if cup.results:
        return f"Next: {_pairing(cup, next_up)}."
    invitation = f" {TAKE_A_TEAM}" if cup.setup.sport is Sport.SOCCER else ""
    return f"First up: {_pairing(cup, next_up)}.{invitation}"


def _live(showing: Showing) -> str:
    cup, index = showing.cup, next(iter(showing.running))
    if len(showing.running) > 1:
        round_name = cup.shape.round_name(cup.shape.round_of(index))
        return f"{round_name}: {len(showing.running)} matches under way."
    batting = f" {_name(cup.pair(index)[0])} bat first." if cup.setup.sport is Sport.CRICKET else ""
    return f"{cup.shape.match_name(index)}: {_pairing(cup, index)}.{batting}"


def _verdict(cup: Cup, index: int) -> str:
    result, pair = cup.matches[index].result, cup.pair(index)
    assert result
    if (side := result.winning_side) is None:
        first, second = map(_name, pair)
        if result.drawn:
            return f"{first} and {second} drew {result.spelled()}."
        return f"Neither {first} nor {second} came."
    winner, loser = _name(pair[side]), _name(pair[1 - side])
    high, low = max(result.score), min(result.score)
    if not result.played:
        return f"A walkover for {winner} against {loser}."
    if cup.setup.sport is not Sport.CRICKET or result.source is Source.TYPED:
        return f"{winner} beat {loser} {(result.mirrored() if side else result).spelled()}."
    if side:
        return f"{winner} chased down {low} to beat {loser}."
    return f"{winner} beat {loser} by {counted(int(high - low), 'run')}."


def _pairing(cup: Cup, index: int) -> str:
    return " v ".join(map(_name, cup.pair(index)))


def _name(team: Team) -> str:
    name = team.name
    return isolated(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…")
