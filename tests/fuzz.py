"""Seeded damage to a sound file of each kind, and the parsers that must survive it."""

import random
from pathlib import Path

from game.formats.cup_csv import write_results as write_cup_results
from game.formats.cup_file import parse_cup, write_cup
from game.formats.league.claims import read_claim
from game.formats.league.problems import BrokenRulesError
from game.formats.league.reader import read_season
from game.formats.league.source import AS_FOUND
from game.formats.league.writer import write_results
from game.formats.results import with_results
from game.formats.team_list import read_team_list
from game.formats.text import read_text
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import default_setup
from game.rules.league.generator import generate_season
from game.rules.league.marking import mark_results
from game.rules.league.ranking import rank_season
from game.rules.work import finish
from tests.league_oracle import schools_of, text_of

LARGEST = 250_000  # Characters.
PIECES = [
    *" \t\n\r,;|/.:-+=#%'\"()[]{}\\_e019aZé東ب٣²−\xa0\u0301\u200b\u202e\u3164\ufeff\x1b\0",
    *("1 ", "1,", "1.", ", ", '""', "25.5 ", "1e99", "-0", "nan", "null", "true", "123456 "),
    *("(a", "total ", "Average: ", "invited", "name", "rating", "Seed", "team1", "aB", "--"),
]
RUNS = (1, 1, 1, 1, 1, 2, 3, 40, 1000, 30_000)
ENCODINGS = ("utf-8",) * 8 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp1251")
TEAM_LISTS = [
    "Brazil\nSmith, Jo\nŁódź\nRed Lions\n",
    'Cup\nRank,Team name,Elo,Town\n1,Köln,"1,840.5",Rio\n2,"Smith, Jo",950,Ayr\n,Total,2790.5\n',
    "First name;Surname;Seed\nAnn;Lee;2nd\nBo;Ek;#1\nCy;Ng;\n",
    "team  rating\nRed Lions  12\nBlue Jays  7,5\n",
]


def damaged(text, dice):
    for _ in range(dice.randint(1, 4)):
        lines, at = text.splitlines(keepends=True) or [""], dice.randint(0, len(text))
        line = dice.randrange(len(lines))
        match dice.randrange(8):
            case 0:
                text = text[:at] + text[at + dice.choice(RUNS) :]
            case 1:
                lines.insert(line, dice.choice(lines)[:4000] * dice.choice(RUNS[:-1]))
                text = "".join(lines)
            case 2:
                text = text.replace(dice.choice(" ,\n.-1"), dice.choice(PIECES))
            case 3:
                text = text[:at] + text[at + 1 :]
            case _:
                text = text[:at] + dice.choice(PIECES) * dice.choice(RUNS) + text[at:]
        text = text[:LARGEST]
    data = text.encode(dice.choice(ENCODINGS), errors="replace")
    return data[: dice.randint(0, len(data))] if dice.random() < 0.03 else data


def parsers(folder: Path):
    """By name: sound texts, and what the game does with such a file. It may raise FormatError."""
    sample = folder / "sample"
    drawn = Cup(default_setup(), 1).draw()
    season = finish(generate_season(20, 1))
    standings = finish(rank_season(season))

    def written(write):
        write(drawn.play_all(), sample)
        return [sample.read_text("utf-8")]

    def team_list(path):
        read_team_list(path).teams()

    def league_season(path):
        try:
            finish(rank_season(finish(read_season(path, thorough=True))))
        except BrokenRulesError as error:
            if error.as_written:
                finish(rank_season(*error.as_written))
            raise

    def league_results(path):
        mark_results(standings, finish(read_claim(path, standings, AS_FOUND)))

    with sample.open("wb") as file:
        finish(write_results(standings, file))
    results, schools = sample.read_text("utf-8"), schools_of(season)
    with_means = [
        each._replace(margins=[f"{sum(each.squad) / len(each.squad):.2f}", *each.margins])
        for each in schools
    ]
    return {
        "team list": (TEAM_LISTS, team_list),
        "cup results": (
            written(write_cup_results),
            lambda path: with_results(drawn, read_text(path).text, path.name),
        ),
        "cup file": (written(write_cup), lambda path: parse_cup(read_text(path).text, path.name)),
        "league season": (
            [text_of(schools), text_of(schools, ";", counted=False), text_of(with_means)],
            league_season,
        ),
        "league results": ([results, results.replace("  ", ",")], league_results),
    }


def inputs(samples, seeds):
    for seed in seeds:
        dice = random.Random(seed)
        yield seed, damaged(dice.choice(samples), dice)
