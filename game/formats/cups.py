"""A cup as it is saved: its setup, its draw and every score, so that loading rolls nothing."""

import math
from collections.abc import Mapping

from game.formats.saved import Json, Saved, read_team, team_to_json
from game.rules.knockout.cup import Cup, Result, Source
from game.rules.knockout.field import Draw, Setup
from game.rules.knockout.sports import Sport


def cup_to_json(cup: Cup, base: Cup | None = None) -> Json:
    """With a `base`, only what differs from it: a long undo history stays small that way."""
    known = base.results if base else {}
    saved: dict[str, Json] = {
        "seed": cup.seed,
        "number": cup.number,
        "results": [
            [index, result.source.value, list(result.score)]
            for index, result in cup.results.items()
            if known.get(index) != result
        ],
    }
    if base:
        saved["unplayed"] = [index for index in known if index not in cup.results]
    if not base or base.setup != cup.setup:
        saved["setup"] = _setup_to_json(cup.setup)
    if not base or base.order != cup.order:
        saved["order"] = list(cup.order)
    return saved


def read_cup(saved: Saved, base: Cup | None = None) -> Cup:
    if base:
        setup = saved["setup"].optional(_read_setup) or base.setup
        order = saved["order"].optional(_read_wholes)
        order = base.order if order is None else order
        unplayed = _read_wholes(saved["unplayed"])
        kept = {index: result for index, result in base.results.items() if index not in unplayed}
    else:
        setup, order, kept = _read_setup(saved["setup"]), _read_wholes(saved["order"]), {}
    if order and sorted(order) != sorted(team.id for team in setup.teams):
        saved["order"].refuse("each of the cup's teams once")
    results = {**kept, **_read_results(saved["results"])}
    cup = Cup(setup, saved["seed"].whole(-math.inf), saved["number"].whole(), order, results)
    if not all(_could_be_played(cup, index) for index in results):
        saved["results"].refuse("of matches that have both their teams")
    return cup


def _could_be_played(cup: Cup, index: int) -> bool:
    shape = cup.shape
    feeders = (shape.feeder(index, side) for side in (0, 1))
    return (
        cup.drawn
        and index in shape.numbers
        and all(feeder in cup.results for feeder in feeders if feeder in shape.numbers)
    )


def _setup_to_json(setup: Setup) -> Json:
    return {
        "title": setup.title,
        "sport": setup.sport.value,
        "teams": [team_to_json(team) for team in setup.teams],
        "draw": setup.draw.value,
        "real": setup.real,
    }


def _read_setup(saved: Saved) -> Setup:
    return Setup(
        saved["title"].text(),
        saved["sport"].member(Sport),
        tuple(read_team(team) for team in saved["teams"].items()),
        saved["draw"].member(Draw),
        saved["real"].flag(),
    )


def _read_wholes(saved: Saved) -> tuple[int, ...]:
    return tuple(item.whole() for item in saved.items())


def _read_results(saved: Saved) -> Mapping[int, Result]:
    return {
        index.whole(): Result(source.member(Source), score.pair(Saved.whole))
        for index, source, score in (row.items(3) for row in saved.items())
    }
