"""What the commands that read people's files share: `--encoding`, and saying what was read."""

import argparse
import contextlib
import sys

from game.rules.words import printable


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="of the files read, such as cp1251 (default: as found)",
    )


def notify(notice: str) -> None:
    """On stderr, to keep out of the data."""
    if "If names look wrong" in notice:
        notice += " Or name its encoding, as in --encoding cp1250."
    with contextlib.suppress(OSError):
        print(printable(notice), file=sys.stderr)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        message = f"{name!r} is not a known encoding; try cp1251, cp1250, shift_jis or utf-8"
        raise argparse.ArgumentTypeError(message) from error
    return name
