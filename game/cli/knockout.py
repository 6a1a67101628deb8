"""`matchday bracket`: a whole cup in the terminal, as text, as JSON or as a poster."""

import argparse
import itertools
import json
from dataclasses import replace
from enum import Enum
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
from game.rules.knockout.dead_heats import DeadHeat, deciding
from game.rules.knockout.field import Draw, Setup, default_setup, groups_of, with_field
from game.rules.knockout.formats import CupFormat, System, usual_group_count
from game.rules.knockout.match import read_points
from game.rules.knockout.reports import NoSuchMatchError, OtherPairingError
from game.rules.knockout.sports import Sport
from game.rules.knockout.table import Points, TieBreak

# The flags that name a file: those that are read, and then those that are written.
FILES = {
    "teams": "the list of teams",
    "results": "the results",
    "csv": "the CSV",
    "png": "the picture",
}
GROUP_FLAGS = ("groups", "advance", "tie_break", "points")
CHOICES: dict[str, tuple[type[Enum], str]] = {
    "--sport": (Sport, "what is played (default: soccer)"),
    "--draw": (
        Draw,
        "seeded is in list order; listed is 1 v 2, or group A first (default: random)",
    ),
    "--format": (System, "a kind of elimination, or groups and then a knockout (default: single)"),
    "--tie-break": (TieBreak, "what first parts teams level on points (default: goals)"),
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
        "or seeds, and groups (default: eight nations)",
    )
    add_encoding(parser)
    for flag, (kind, help_) in CHOICES.items():
        parser.add_argument(flag, choices=[each.value for each in kind], help=help_)
    parser.add_argument(
        "--groups",
        type=whole_number(1),
        metavar="N",
        help="how many groups; 1 is a round robin (default: groups of 3 to 6 teams)",
    )
    parser.add_argument(
        "--advance",
        type=whole_number(2),
        metavar="N",
        help="how many leave the groups in all: an equal share of each, and then the best of "
        "those placed next (default: two a group, and none from a round robin)",
    )
    parser.add_argument(
        "--points",
        type=_points,
        metavar="WIN,DRAW,LOSS",
        help="in a group, such as 2,1,0 or 1,0.5,0 (default: 3,1,0)",
    )
    parser.add_argument(
        "--third-place", action="store_true", help="add a match between the beaten semi-finalists"
    )
    parser.add_argument(
        "--results",
        type=Path,
        metavar="FILE",
        help="simulate nothing, and read a CSV of team1,team2,score1,score2,shootout1,shootout2",
    )
    parser.add_argument(
        "--follow-results",
        action="store_true",
        help="let the results decide who meets whom in the knockout",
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
    if arguments.follow_results and not arguments.results:
        raise UsageError("--follow-results needs --results")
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


def _points(text: str) -> Points:
    try:
        win, draw, loss = map(read_points, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not three numbers, such as 3,1,0") from None
    return Points(win, draw, loss)


def _setup(arguments: argparse.Namespace) -> Setup:
    setup, notices = default_setup(Sport(arguments.sport or Sport.SOCCER)), []
    if arguments.teams:
        listing = read_team_list(arguments.teams, arguments.encoding)
        setup = replace(setup, title=title_from(arguments.teams), teams=listing.teams())
        notices.append(f"{arguments.teams}: {listing.report}")
    listed = _listed_groups(arguments, setup)
    draw = Draw(arguments.draw or (Draw.LISTED if listed else Draw.RANDOM))
    try:
        format_ = _format(arguments, len(setup.teams), listed)
        setup = replace(setup, draw=draw, real=bool(arguments.results), format=format_)
    except RuleError as error:
        raise UsageError(str(error)) from error
    if groups_of(setup.teams) and not listed:
        notices.append("Its groups are not used, as the flags ask for another draw.")
    for notice in notices:
        notify(notice)
    return setup


def _listed_groups(arguments: argparse.Namespace, setup: Setup) -> int:
    """How many groups the list gives, or 0 if it gives none or the flags overrule it."""
    count = len(groups_of(setup.teams))
    agreeing = {"format": System.GROUPS.value, "draw": Draw.LISTED.value, "groups": count}
    if any(getattr(arguments, flag) not in (None, value) for flag, value in agreeing.items()):
        return 0
    try:
        with_field(setup, setup.teams)
    except RuleError as error:
        advice = "To do without the list's groups, give --draw random or --draw seeded."
        raise FormatError(f"{arguments.teams}: {error} {advice}") from error
    return count


def _format(arguments: argparse.Namespace, teams: int, listed: int) -> CupFormat:
    flags = [flag for flag in GROUP_FLAGS if getattr(arguments, flag)]
    kind = System(arguments.format or (System.GROUPS if flags or listed else System.SINGLE))
    if flags and kind is not System.GROUPS:
        raise UsageError(f"--{flags[0].replace('_', '-')} cannot go with --format {kind.value}")
    return CupFormat(
        kind,
        (arguments.groups or listed or usual_group_count(teams)) if kind is System.GROUPS else 0,
        arguments.third_place,
        arguments.advance or 0,
        TieBreak(arguments.tie_break or TieBreak.GOALS),
        arguments.points or Points(),
    )


def _with_results(cup: Cup, arguments: argparse.Namespace) -> Cup:
    text, notices = read_text(arguments.results, arguments.encoding)
    for notice in notices:
        notify(notice)
    try:
        cup = with_results(cup, text, str(arguments.results), follow=arguments.follow_results)
    except FormatError as error:
        if not isinstance(cause := error.__cause__, NoSuchMatchError):
            raise
        advice = [*map(_by_list_order, cause.dead_heats)]
        if cup.setup.draw is Draw.RANDOM and arguments.seed is None:
            advice.append("The draw was random: give --draw listed, or the --seed that made it.")
        if isinstance(cause, OtherPairingError):
            advice.append("With --follow-results the sheet decides who meets whom.")
        raise FormatError(" ".join([str(error), *advice])) from error
    for heat in deciding(cup):
        notify(_by_list_order(heat))
    return cup


def _by_list_order(heat: DeadHeat) -> str:
    return f"Dead heat: {heat}, so list order puts {heat.teams[0]} first."
