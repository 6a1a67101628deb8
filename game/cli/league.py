"""`matchday league`: its three commands' arguments. numpy loads only when one of them runs."""

import argparse
import os
from pathlib import Path

from game.cli.arguments import Commands, UsageError, add_seed, chosen_seed, output_file
from game.cli.reading import add_encoding
from game.formats.files import same_file
from game.formats.league import RESULTS_FILE, TEAMS_FILE
from game.rules.errors import RuleError
from game.rules.league.limits import SCHOOLS, USUAL_SCHOOLS, check_schools


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "league",
        help="generate, rank or check a state league",
        description="A season of the state league, as the files stateTeams.txt and results.txt.",
        example="matchday league generate --seed 1 && matchday league rank",
    )
    steps = parser.add_subparsers(title="commands", metavar="{generate,rank,check}", required=True)
    _add_generate(steps)
    _add_rank(steps)
    _add_check(steps)


def _add_generate(steps: Commands) -> None:
    parser = steps.add_parser(
        "generate",
        help=f"play a random season and write {TEAMS_FILE}",
        description="Make random schools, play their season, and write one line a school.",
        example="matchday league generate --schools 200 --seed 1 --edge-cases",
    )
    parser.add_argument(
        "--schools",
        type=int,
        default=USUAL_SCHOOLS,
        metavar="N",
        help=f"an even number from {SCHOOLS} (default: %(default)s)",
    )
    add_seed(parser)
    parser.add_argument(
        "--edge-cases",
        action="store_true",
        help="make every boundary value occur and every tie-break decide a place",
    )
    _add_output(parser, TEAMS_FILE)
    parser.set_defaults(run=_generate)


def _add_rank(steps: Commands) -> None:
    parser = steps.add_parser(
        "rank",
        help=f"rank a season and write {RESULTS_FILE}",
        description="Rank every school, and list those invited to the State Tournament.",
        example=f"matchday league rank {TEAMS_FILE} --csv results.csv",
    )
    parser.add_argument(
        "teams",
        nargs="?",
        type=Path,
        default=Path(TEAMS_FILE),
        metavar="FILE",
        help="the season (default: %(default)s)",
    )
    _add_output(parser, RESULTS_FILE)
    parser.add_argument(
        "--csv", type=output_file, metavar="FILE", help="also write the table as CSV"
    )
    add_encoding(parser)
    parser.set_defaults(run=_rank)


def _add_check(steps: Commands) -> None:
    parser = steps.add_parser(
        "check",
        help="check a season, and someone's results for it",
        description="List every broken rule, or say how well the season tests a ranker.",
        example=f"matchday league check {TEAMS_FILE} --results {RESULTS_FILE}",
    )
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help=f"a season (default: {TEAMS_FILE}), or folders with {TEAMS_FILE} and {RESULTS_FILE}",
    )
    parser.add_argument("--results", type=Path, metavar="FILE", help="results to mark")
    parser.add_argument(
        "--season",
        type=Path,
        metavar="FILE",
        help=f"mark each folder's {RESULTS_FILE} against this one season",
    )
    parser.add_argument(
        "--strict",
        action="store_true",
        help="fail what is otherwise a warning, such as the wrong teams winning, a boundary value "
        "that never occurs, not 5,000 schools, no win+loss, or ranks not to four decimals",
    )
    parser.add_argument(
        "--csv", type=output_file, metavar="FILE", help="also write the marks, a row a folder"
    )
    add_encoding(parser)
    parser.set_defaults(run=_check)


def _add_output(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "-o",
        dest="output",
        type=output_file,
        default=Path(default),
        metavar="FILE",
        help="where to write (default: %(default)s)",
    )


def _generate(arguments: argparse.Namespace) -> int:
    try:
        check_schools(arguments.schools)
    except RuleError as error:
        raise UsageError(error) from error
    from game.cli.league_files import generate

    generate(arguments.schools, chosen_seed(arguments), arguments.output, arguments.edge_cases)
    return 0


def _rank(arguments: argparse.Namespace) -> int:
    for output in filter(None, (arguments.output, arguments.csv)):
        if same_file(output, arguments.teams):
            raise UsageError(f"{output} is the input file, which is never overwritten")
    if arguments.csv and same_file(arguments.csv, arguments.output):
        raise UsageError(f"the results and the CSV cannot both go to {arguments.csv}")
    from game.cli.league_files import rank

    rank(arguments.teams, arguments.output, arguments.csv, arguments.encoding)
    return 0


def _check(arguments: argparse.Namespace) -> int:
    paths = arguments.paths or [Path(TEAMS_FILE)]
    if arguments.season and all(map(os.path.isfile, arguments.paths)):
        raise UsageError("--season goes with folders; for one file, give the season and --results")
    if len(paths) > 1 and all(map(os.path.isfile, paths)):
        raise UsageError(f"check one file at a time; to mark results, add --results {paths[1]}")
    in_folders = arguments.season or len(paths) > 1 or all(map(os.path.isdir, paths))
    if in_folders and arguments.results:
        raise UsageError(f"--results goes with one file; each folder has its own {RESULTS_FILE}")
    from game.cli.league_check import Check

    check = Check(arguments.encoding, arguments.csv, strict=arguments.strict)
    if in_folders:
        return 0 if check.folders(paths, arguments.season) else 1
    return 0 if check.file(paths[0], arguments.results) else 1
