"""A random season: its schools, and then the matches between them."""

import numpy as np

from game.rules.league.edge_cases import plant_margins, plant_schools
from game.rules.league.fixtures import Fixtures
from game.rules.league.limits import ABILITY, ID, LEGS, MARGIN, MATCHES, SQUAD, Span, check_schools
from game.rules.league.names import Namer
from game.rules.league.ordering import whole_key
from game.rules.league.season import Ints, Season, blocks, measure, only_first
from game.rules.randomness import event_seed
from game.rules.work import Work, portion


def generate_season(schools: int, seed: int, *, edge_cases: bool = False) -> Work[Season]:
    season, _ = yield from generate_with_fixtures(schools, seed, edge_cases=edge_cases)
    return season


def generate_with_fixtures(
    schools: int, seed: int, *, edge_cases: bool = False
) -> Work[tuple[Season, Fixtures]]:
    """The season, and who met whom in it."""
    check_schools(schools)
    rng = np.random.default_rng(event_seed(seed, "league", 0, "season"))
    season = Season.blank(schools)
    yield from portion(_draw_ids(rng, season), 0, 0.1)
    yield from portion(_draw_schools(rng, season), 0.1, 0.4)
    if edge_cases:
        plant_schools(season)
    fixtures = Fixtures(rng, schools)
    pecking_order = yield from portion(_pecking_order(season), 0.4, 0.6)
    yield from portion(_play(rng, season, fixtures, pecking_order), 0.6, 1)
    if edge_cases:
        plant_margins(season, fixtures)
    return season, fixtures


def _uniform(rng: np.random.Generator, span: Span, *shape: int) -> Ints:
    return rng.integers(span.low, span.high, shape, np.int16, endpoint=True)


def _draw_ids(rng: np.random.Generator, season: Season) -> Work[None]:
    """A uniform sample of all IDs, taken from one stretch of them at a time."""
    stretches = len(list(blocks(len(season))))
    edges = np.linspace(ID.low, ID.high + 1, stretches + 1, dtype=int)
    widths = np.diff(edges)
    counts = rng.multivariate_hypergeometric(widths, len(season))
    filled = 0
    for low, width, count in zip(edges[:-1], widths, counts, strict=True):
        season.ids[filled : filled + count] = low + rng.choice(width, count, replace=False)
        filled += count
        yield filled / len(season)
    rng.shuffle(season.ids)
    yield 1


def _draw_schools(rng: np.random.Generator, season: Season) -> Work[None]:
    namer = Namer()
    yield 0
    for rows, done in blocks(len(season)):
        count = rows.stop - rows.start
        season.names[rows] = namer.draw(rng, count)
        abilities = _uniform(rng, ABILITY, count, SQUAD.high)
        season.squads[rows] = only_first(_uniform(rng, SQUAD, count), abilities)
        yield done


def _pecking_order(season: Season) -> Work[Ints]:
    """A number for each school, the higher beating the lower: mean, median, then lower ID."""
    mean, median = np.zeros((2, len(season)))
    for rows, done in blocks(len(season)):
        _, mean[rows], median[rows] = measure(season.squads[rows])
        yield done
    number = np.zeros(len(season), np.int64)
    for column in (mean, median, -season.ids):
        key = whole_key(column)
        number = number * (int(key.max()) + 1) + key
        yield 1
    return number


def _play(
    rng: np.random.Generator, season: Season, fixtures: Fixtures, pecking_order: Ints
) -> Work[None]:
    by_match = np.zeros((MATCHES, len(season)), np.int8)
    for meeting, round_number in enumerate(fixtures.rounds):
        opponents = fixtures.opponents(round_number)
        wins = pecking_order > pecking_order[opponents]
        for match in range(meeting * LEGS, (meeting + 1) * LEGS):
            won_by = _uniform(rng, MARGIN, len(season)) * wins
            by_match[match] = won_by - won_by[opponents]
            yield 0.9 * match / MATCHES
    for rows, done in blocks(len(season)):
        season.margins[rows] = by_match[:, rows].T
        yield 0.9 + 0.1 * done
