"""The league done the slow and obvious way, with fractions, for the tests to compare against."""

import statistics
from fractions import Fraction
from typing import NamedTuple

from hypothesis import strategies as st

from game.rules.league.season import Season


class School(NamedTuple):
    id: int
    name: str
    squad: list
    margins: list

    @property
    def mean(self):
        return Fraction(sum(self.squad), len(self.squad))

    @property
    def median(self):
        return statistics.median(map(Fraction, self.squad))

    @property
    def rank(self):
        return sum(self.margins) / self.median * 100

    def line(self, separator=" ", *, counted=True):
        count = [len(self.squad)] if counted else []
        return separator.join(map(str, [self.id, self.name, *count, *self.squad, *self.margins]))


def ranked(schools):
    return sorted(schools, key=lambda s: (-s.rank, -sum(s.margins), -s.mean, len(s.squad), s.id))


def margins_summing_to(total):
    margins = [1, -1] * 19 if abs(total) <= 95 else [1 if total > 0 else -1] * 38
    step = 1 if total > 0 else -1
    for match, margin in enumerate(margins):
        if margin == step:
            margins[match] += step * min(5, abs(total - sum(margins)))
    assert sum(margins) == total
    return margins


def school(school_id, squad=(20,) * 12, win_loss=0, name="Brackenvale"):
    return School(school_id, name, list(squad), margins_summing_to(win_loss))


def season_of(schools):
    season = Season.blank(len(schools))
    for row, each in enumerate(schools):
        season.ids[row], season.names[row], season.margins[row] = each.id, each.name, each.margins
        season.squads[row, : len(each.squad)] = each.squad
    return season


def schools_of(season):
    columns = zip(season.ids.tolist(), season.names, season.margins.tolist(), strict=True)
    return [
        School(school_id, name, season.squad(row), margins)
        for row, (school_id, name, margins) in enumerate(columns)
    ]


def text_of(schools, separator=" ", *, counted=True):
    return "".join(f"{each.line(separator, counted=counted)}\n" for each in schools)


@st.composite
def leagues(draw, names=None):
    """Small leagues drawn from so few values that every kind of tie is common."""
    dice = draw(st.randoms(use_true_random=True))
    abilities = draw(st.lists(st.integers(1, 50), min_size=1, max_size=3))
    totals = [0, *(sign * 2 * ability for ability in abilities for sign in (1, -1))]
    totals.append(draw(st.integers(-228, 228)))
    pool = draw(st.lists(names, min_size=1, max_size=4)) if names is not None else ["Brackenvale"]
    return [
        school(
            school_id,
            dice.choices(abilities, k=dice.choice([12, 13, 24, 25])),
            dice.choice(totals),
            dice.choice(pool),
        )
        for school_id in dice.sample(range(100_000, 1_000_000), draw(st.integers(1, 30)))
    ]
