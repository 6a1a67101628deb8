"""`matchday bracket`: a whole cup in the terminal, as text, as JSON or as a poster."""

import argparse
import itertools
import json
from dataclasses import replace
from pathlib import Path

from game.cli.arguments import (
    Commands,
    UsageError,
    add_seed,
    chosen_seed,
    output_file,
    whole_number,
)
from game.cli.knockout_report import as_json, as_text
from game.cli.reading import add_encoding, notify
from game.formats.cup_csv import write_results
from game.formats.errors import FormatError
from game.formats.files import same_file
from game.formats.results import with_results
from game.formats.team_list import read_team_list, title_from
from game.formats.text import read_text
from game.rules.errors import RuleError
from game.rules.knockout.cup import Cup
from game.rules.knockout.field import Draw, Setup, default_setup
from game.rules.knockout.formats import Format, System, usual_group_count
from game.rules.knockout.organising import NoSuchMatchError
from game.rules.knockout.sports import Sport

# The flags that name a file: those that are read, and then those that are written.
FILES = {
    "teams": "the list of teams",
    "results": "the results",
    "csv": "the CSV",
    "png": "the picture",
}


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "bracket",
        help="draw and play a cup: a knockout, double elimination or groups",
        description="Draw a cup, and simulate it or fill it in from real results.",
        example="matchday bracket --teams office.csv --draw seeded --png office.png",
    )
    parser.add_argument(
        "--teams",
        type=Path,
        metavar="FILE",
        help="2 to 128 teams: one name a line, or a table with names and perhaps ratings, ranks "
        "or seeds (default: eight nations)",
    )
    add_encoding(parser)
    parser.add_argument(
        "--sport",
        choices=[sport.value for sport in Sport],
        default=Sport.SOCCER.value,
        help="what is played (default: soccer)",
    )
    parser.add_argument(
        "--draw",
        choices=[draw.value for draw in Draw],
        default=Draw.RANDOM.value,
        help="at random; seeded in list order; or as listed, 1 v 2 and 3 v 4 or group A first "
        "(default: random)",
    )
    parser.add_argument(
        "--format",
        choices=[kind.value for kind in System],
        help="single or double elimination, or groups and then a knockout (default: single)",
    )
    parser.add_argument(
        "--groups",
        type=whole_number(1),
        metavar="N",
        help="how many groups; 1 is a round robin (default: groups of 3 to 6 teams)",
    )
    parser.add_argument("--third-place", action="store_true", help="add a third-place match")
    parser.add_argument(
        "--results",
        type=Path,
        metavar="FILE",
        help="simulate nothing, and read a CSV of team1,team2,score1,score2,shootout1,shootout2",
    )
    add_seed(parser)
    parser.add_argument(
        "--runs",
        type=whole_number(1),
        default=1,
        metavar="N",
        help="play N cups, with the seed one higher each time (default: 1)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON a cup")
    parser.add_argument(
        "--png", type=output_file, metavar="FILE", help="also save a picture to print"
    )
    parser.add_argument(
        "--csv", type=output_file, metavar="FILE", help="also save the results, as --results reads"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    _check_files(arguments)
    setup, first_seed = _setup(arguments), chosen_seed(arguments)
    for seed in range(first_seed, first_seed + arguments.runs):
        cup = Cup(setup, seed).draw()
        cup = _with_results(cup, arguments) if arguments.results else cup.play_all()
        if arguments.csv:
            write_results(cup, arguments.csv)
        if arguments.png:
            from game.scenes.knockout.sheet.poster import save_poster  # Only this needs pygame.

            save_poster(cup, arguments.png)
        if arguments.json:
            print(json.dumps(as_json(cup)))
        else:
            print(as_text(cup) if seed == first_seed else f"\n{as_text(cup)}")
    return 0


def _check_files(arguments: argparse.Namespace) -> None:
    given = {flag: path for flag in FILES if (path := getattr(arguments, flag))}
    for flag in given:
        if flag != "teams" and arguments.runs > 1:
            raise UsageError(f"--{flag} is for one cup, so it cannot go with --runs")
    for earlier, flag in itertools.combinations(given, 2):
        if flag != "results" and same_file(given[earlier], given[flag]):
            raise UsageError(f"--{flag} would overwrite {FILES[earlier]}, {given[earlier]}")


def _setup(arguments: argparse.Namespace) -> Setup:
    setup = default_setup(Sport(arguments.sport))
    if arguments.teams:
        listing = read_team_list(arguments.teams, arguments.encoding)
        columns = listing.columns()
        setup = replace(
            setup, title=title_from(arguments.teams), teams=listing.whole_field(columns)
        )
    format_ = _format(arguments, len(setup.teams))
    if arguments.teams:
        notify(f"{arguments.teams}: {listing.report(columns)}")
    return replace(setup, draw=Draw(arguments.draw), real=bool(arguments.results), format=format_)


def _format(arguments: argparse.Namespace, teams: int) -> Format:
    kind = System(arguments.format or (System.GROUPS if arguments.groups else System.SINGLE))
    if arguments.groups and kind is not System.GROUPS:
        raise UsageError(f"--groups cannot go with --format {kind.value}")
    groups = (arguments.groups or usual_group_count(teams)) if kind is System.GROUPS else 0
    format_ = Format(kind, groups, arguments.third_place)
    try:
        format_.check(teams)
    except RuleError as error:
        raise UsageError(str(error)) from error
    return format_


def _with_results(cup: Cup, arguments: argparse.Namespace) -> Cup:
    text, notices = read_text(arguments.results, arguments.encoding)
    for notice in notices:
        notify(notice)
    try:
        return with_results(cup, text, str(arguments.results))
    except FormatError as error:
        by_chance = cup.setup.draw is Draw.RANDOM and arguments.seed is None
        if by_chance and isinstance(error.__cause__, NoSuchMatchError):
            advice = "The draw was random: give --draw listed, or the --seed that made it."
            raise FormatError(f"{error} {advice}") from error
        raise
