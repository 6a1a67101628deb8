"""How a finished run is told, and what it suggests for the next."""

from collections import Counter
from enum import Enum

from game.rules.league.limits import USUAL_SCHOOLS
from game.rules.regulars import REGULARS
from game.rules.road.calendar import DERBIES, MATCHDAYS, title_of
from game.rules.road.content import ON_SALE, HouseRule
from game.rules.road.run import Run
from game.rules.road.terms import HARDEST_SEASON
from game.rules.words import counted, ordinal

RECENT = 5  # Fixtures.
HOARD = 25  # Bottles.


class Ending(Enum):
    LOST_DERBY = "lost a derby"
    MISSED_CUT = "missed the cut"
    KNOCKED_OUT = "knocked out"
    CHAMPION = "champion"


def ending_of(run: Run) -> Ending:
    if run.at_state:
        return Ending.CHAMPION if run.champion else Ending.KNOCKED_OUT
    return Ending.LOST_DERBY if run.beaten else Ending.MISSED_CUT


def headline(run: Run) -> str:
    match ending_of(run):
        case Ending.CHAMPION:
            return "State champions!"
        case Ending.KNOCKED_OUT:
            return f"Out in the {title_of(run.stage - 1).lower()}"
        case Ending.LOST_DERBY:
            return f"Beaten by {REGULARS[DERBIES[run.stage - 1]].mention}"
    return "Missed the cut"


def account(run: Run) -> str:
    last, points = run.results[-1], counted(sum(run.margins), "point")
    told = f"{points} from {counted(len(run.margins), 'matchday')}"
    if last.target and (run.at_state or run.beaten):
        told += f". The last fixture: {last.score:,} of {last.target:,}"
    if run.champion and run.terms.season < HARDEST_SEASON:
        told += f". Season {run.terms.season + 2} is open"
    if run.stage < MATCHDAYS:
        absent = ", and the school goes to State without you" if run.invited else ""
        return f"{told}. The days left count as defeats{absent}."
    return f"{told}."


def share_line(run: Run) -> str:
    assert run.place
    margins = " ".join(f"{margin:+}" for margin in run.margins)
    verdict = f"{headline(run).rstrip('!')}, {ordinal(run.place)} of {USUAL_SCHOOLS:,}"
    best = f" Best move {run.best.score:,}." if run.best else ""
    return f"Road to State, {run.terms.title}: {verdict}.{best} [{margins}]"


def suggestion(run: Run, locked: frozenset[str]) -> tuple[str, HouseRule]:
    """A rule to look out for next time, and why."""
    held = [each.rule for each in run.build.held]
    ways = Counter(way for rule in held for way in rule.ways)
    others = [rule for key, rule in ON_SALE.items() if key not in locked and rule not in held]
    run.terms.dice("suggestion").shuffle(others)

    def kinship(rule: HouseRule) -> int:
        return sum(ways[way] for way in rule.ways)

    multiplying = list(filter(_multiplies, others))
    if run.champion:
        rare = (rule for rule in others if rule.rarity == "rare" and rule.ways)
        return "Now win it another way:", min(rare, key=kinship, default=others[0])
    if run.build.bottles >= HOARD:
        return f"{run.build.bottles} bottles went unspent. Double a rule, or buy:", max(
            multiplying, key=kinship
        )
    played = [result for result in run.results if result.target][-RECENT:]
    if sum(not result.score for result in played) > 1 or (run.beaten and not run.results[-1].score):
        safe = (rule for rule in others if rule.table.mouth > 0 or rule.table.flicks > 0)
        return "Lost pots ended it. Bank a goal early, or try:", next(safe, others[0])
    if not any(map(_multiplies, held)):
        return "Nothing multiplied your roar. Look out for:", max(multiplying, key=kinship)
    if not any(rule.grows for rule in held):
        growing = (rule for rule in others if rule.grows)
        return "The targets grew, and no rule of yours did. Try:", max(growing, key=kinship)
    return "This would have suited your build:", max(multiplying, key=kinship)


def _multiplies(rule: HouseRule) -> bool:
    return any(effect.times > 1 or effect.percent for effect in rule.effects)
