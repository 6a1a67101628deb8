"""All that can happen in a run. Each move returns the run as it then stands, or is refused."""

import math
from collections.abc import Mapping
from dataclasses import replace

from game.rules.caps.chances import Chance
from game.rules.caps.position import Flick
from game.rules.errors import RuleError
from game.rules.league.limits import INVITED
from game.rules.road import bar, furnishing
from game.rules.road.bar import Offer, Visit
from game.rules.road.build import MOST_RULES, Build, Held, Spot
from game.rules.road.calendar import BAR_BEFORE, MATCHDAYS, target_of
from game.rules.road.content import Character, Player
from game.rules.road.league import Campaign, Outlook, School
from game.rules.road.matchday import Matchday
from game.rules.road.racking import LINE_UPS
from game.rules.road.run import CONCEDED, Phase, Recording, Result, Run
from game.rules.road.terms import Terms
from game.rules.work import Work

FEE = 3  # Bottles for every fixture, with one more for each two marks or spare flicks.
SCOUTED_FROM = 8  # From this stage, keepers have heard how the school scored last time.
FORLORN_PACE = 5  # Points a matchday.
# With any three caps, these make a squad whose median is 25.
RESERVES = tuple(Player("", ability) for ability in (8, 14, 19, 25, 25, 25, 25, 25, 31, 36, 43))


def first_build(character: Character) -> Build:
    build = Build((*character.caps, *RESERVES), character.key, Held(character.signature))
    return bar.bought(build, Offer(character.fitting, 0)) if character.fitting else build


def begin(terms: Terms, school: School, character: Character) -> Run:
    build = first_build(character)
    return _kick_off(Run(terms, school, build, Phase.PLAY, found=frozenset({character.key})))


def target_at(run: Run, stage: int) -> int:
    return target_of(stage, math.prod(each.table.targets for each in run.terms.hardships))


def fixture(run: Run) -> Matchday:
    """The next, as it would begin."""
    terms, stage = run.terms, run.stage
    twists = [each.key for each in terms.hardships] + [*filter(None, [terms.twist_at(stage)])]
    guarded = run.guarded if stage >= SCOUTED_FROM else None
    line_up = terms.dice("line-up", stage).randrange(len(LINE_UPS))
    return Matchday(
        stage, target_at(run, stage), run.build, tuple(twists), line_up, guarded=guarded
    )


def is_laid(run: Run) -> bool:
    """Whether the table is racked, or the bar stocked, if that is where the run is."""
    if run.phase is Phase.PLAY:
        return bool(run.day and run.day.rack)
    return run.phase is not Phase.BAR or run.visit is not None


def laid(run: Run) -> Work[Run]:
    if is_laid(run):
        return run
    if run.phase is Phase.BAR:
        prize = bar.prize(run.terms, run.build, run.stage)
        return _stocked(run, Visit((), prize=prize))
    assert run.day
    dice = run.terms.dice(f"rack {len(run.day.moves)} {run.replays}", run.stage)
    day = yield from run.day.racked(dice)
    return replace(run, day=day, recording=Recording(day))


def flicked(run: Run, flick: Flick) -> tuple[Run, Chance]:
    """With the move as that flick left it, since a finished one is cleared from the table."""
    run.expect(Phase.PLAY)
    assert run.day
    chance = run.day.played(flick)
    day, recording = run.day.after(chance), run.recording
    recording = recording and replace(recording, flicks=(*recording.flicks, flick))
    if chance.scored:
        score, tally = day.moves[-1].score, run.day.count(chance).tally
        extras = {"move": score, "goals": day.goals, "swept": int(not chance.bottles)}
        run = _noting(run, {str(measure): n for measure, n in tally.items()} | extras)
        if recording and (not run.best or score > run.best.score):
            run = replace(run, best=replace(recording, score=score))
    run = replace(run, day=day, build=day.build, recording=None if chance.over else recording)
    return full_time(run) if day.over else run, chance


def full_time(run: Run) -> Run:
    assert run.day
    day = run.day
    run = replace(run, guarded=day.guarded)
    pay = FEE + (max(day.points, 0) + day.laws.turns) // 2
    return replace(_paid(run, Result(day.points, day.score, day.target, pay)), phase=Phase.RESULT)


def onward(run: Run, campaign: Campaign) -> Run:
    """What the amber button does. It never buys, sells or stakes."""
    run.expect(Phase.RESULT, Phase.BRACKET, Phase.BAR)
    if run.phase is Phase.BRACKET:
        return _to_the_bar(run)
    if run.phase is Phase.BAR:
        return _to_the_bar(_paid(run, Result(1, pay=FEE))) if has_bye(run) else _kick_off(run)
    if run.beaten and run.replays_left > 0:
        again = replace(run, results=run.results[:-1], replays=run.replays + 1)
        if again.at_state or not campaign.outlook(again.margins).out_of_reach:
            return _to_the_bar(again)
    if run.at_state:
        return replace(run, phase=Phase.ENDING if run.beaten or run.champion else Phase.BRACKET)
    if run.beaten or run.stage == MATCHDAYS or campaign.outlook(run.margins).out_of_reach:
        place = campaign.place(run.margins + (CONCEDED,) * (MATCHDAYS - run.stage))
        goes_on = run.stage == MATCHDAYS and place <= INVITED
        return replace(run, phase=Phase.BRACKET if goes_on else Phase.ENDING, place=place)
    return _to_the_bar(run) if run.stage in BAR_BEFORE else _kick_off(run)


def concede(run: Run, campaign: Campaign) -> Run:
    run.expect(Phase.RESULT)
    if not may_concede(run, campaign.outlook(run.margins)):
        raise RuleError("The season is still there to be won.")
    place = campaign.place(run.margins + (CONCEDED,) * (MATCHDAYS - run.stage))
    return replace(run, phase=Phase.ENDING, place=place)


def may_concede(run: Run, outlook: Outlook) -> bool:
    """A forlorn hope need not be played out."""
    forlorn = outlook.points < outlook.needed and outlook.pace >= FORLORN_PACE
    return run.stage < MATCHDAYS and forlorn and not outlook.out_of_reach


def has_bye(run: Run) -> bool:
    return run.stage == MATCHDAYS and run.bye


# The bar


def buy(run: Run, index: int) -> Run:
    visit = _visit(run)
    offers = list(visit.offers)
    build = bar.bought(run.build, offers[index])
    offers[index] = replace(offers[index], sold=True)
    return _with(replace(run, visit=replace(visit, offers=tuple(offers))), build)


def sell(run: Run, key: str) -> Run:
    _visit(run)
    return _with(run, bar.sold(run.build, key))


def double(run: Run, key: str) -> Run:
    _visit(run)
    return _with(run, bar.doubled(run.build, key))


def reroll(run: Run) -> Run:
    visit = _visit(run)
    run = replace(run, build=bar.spent(run.build, visit.reroll_price))
    return _stocked(run, replace(visit, rerolls=visit.rerolls + 1))


def reorder(run: Run, key: str, step: int) -> Run:
    _visit(run)
    rules = list(run.build.rules)
    index = [held.key for held in rules].index(key)
    rules.insert(max(index + step, 0), rules.pop(index))
    return _with(run, replace(run.build, rules=tuple(rules)))


def stand(run: Run, spot: Spot) -> Run:
    _visit(run)
    if objection := furnishing.objection(spot, run.build.fittings):
        raise RuleError(objection)
    fittings = tuple(spot if old.key == spot.key else old for old in run.build.fittings)
    return _with(run, replace(run.build, fittings=fittings))


def stake(run: Run) -> Run:
    if not (visit := _visit(run)).prize or visit.won:
        raise RuleError("Nobody is offering a wager.")
    return replace(run, phase=Phase.WAGER, build=bar.spent(run.build, bar.STAKE))


def settle(run: Run, *, won: bool) -> Run:
    """A prize that there is no room for waits to be claimed."""
    run.expect(Phase.WAGER)
    assert run.visit and run.visit.prize
    visit = replace(run.visit, prize=run.visit.prize if won else None, won=won)
    run = replace(run, phase=Phase.BAR, visit=visit, found=run.found | {run.visit.prize})
    if not won:
        return run
    run = _noting(run, {"wagers": run.bests.get("wagers", 0) + 1})
    return claim(run) if len(run.build.rules) < MOST_RULES else run


def claim(run: Run) -> Run:
    visit = _visit(run)
    if not (visit.prize and visit.won):
        raise RuleError("No prize is waiting.")
    build = bar.bought(run.build, Offer(visit.prize, 0))
    return _with(replace(run, visit=replace(visit, prize=None)), build)


def _visit(run: Run) -> Visit:
    run.expect(Phase.BAR)
    if not run.visit:
        raise RuleError("The bar is not open yet.")
    return run.visit


def _stocked(run: Run, visit: Visit) -> Run:
    seen = {*(offer.key for offer in visit.offers), visit.prize or "", *run.shown}
    offers = bar.stock(run.terms, run.build, f"{run.stage} {run.replays} {visit.rerolls}", seen)
    found = run.found | {offer.key for offer in offers}
    shown = run.shown if visit.rerolls else tuple(offer.key for offer in offers)
    return replace(run, visit=replace(visit, offers=offers), shown=shown, found=found)


def _to_the_bar(run: Run) -> Run:
    return replace(run, phase=Phase.BAR, visit=None, day=None)


def _kick_off(run: Run) -> Run:
    day = fixture(run)
    found = run.found | run.build.keys | set(day.twists)
    return replace(run, phase=Phase.PLAY, day=day, visit=None, found=found)


def _paid(run: Run, result: Result) -> Run:
    build = replace(run.build, bottles=run.build.bottles + result.pay)
    return _with(replace(run, results=(*run.results, result)), build)


def _with(run: Run, build: Build) -> Run:
    measures = {"purse": build.bottles, "furnished": len(build.fittings)}
    return _noting(replace(run, build=build), measures)


def _noting(run: Run, measures: Mapping[str, int]) -> Run:
    raised = {name: int(n) for name, n in measures.items() if n > run.bests.get(name, 0)}
    return replace(run, bests=run.bests | raised)
