"""The `matchday` command: one module a subcommand, and one place where errors become exit codes."""

import contextlib
import importlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence

from game.cli.arguments import CommandError, UsageError
from game.cli.pipes import is_closed_pipe
from game.formats.errors import FormatError
from game.rules.errors import RuleError
from game.rules.words import printable

COMMANDS = {"bracket": "knockout", "bottles": "bottles", "league": "league"}  # And their modules.
INTERRUPTED, TERMINATED = 130, 143


def main(argv: Sequence[str] | None = None) -> int:
    # pygame reads this when it is first imported, which only the window and --png do.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Nothing here multiplies matrices, and idle BLAS threads cost start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python leaves None in place of a stream that was closed before it started.
    sys.stdin, sys.stdout = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe a code page, which has no room for most names.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    status = 0
    try:
        status = _run(argv)
        sys.stdout.flush()
    except UsageError as error:
        return _fail(error, 2)
    except (CommandError, FormatError, RuleError) as error:
        return _fail(error, 1)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes stdout again on exit, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return status if is_closed_pipe(error) else _fail(error, 1)
    return status


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl-C ends quietly during start-up too.
    from game.cli import window

    parser = window.make_parser()
    commands = parser.add_subparsers(title="games in the terminal", metavar="COMMAND")
    words = set(sys.argv[1:] if argv is None else argv)
    for name, module in COMMANDS.items():
        # Only a command that may be run is imported, so that none of them slows the window.
        if words & {name, "-h", "--help"}:
            importlib.import_module(f"game.cli.{module}").add_to(commands)
        else:
            commands.add_parser(name, example="")
    arguments = parser.parse_args(argv)
    window.check_flags(arguments)
    with _tidy_if_terminated():
        status: int = arguments.run(arguments)
    return status


@contextlib.contextmanager
def _tidy_if_terminated() -> Iterator[None]:
    """Left to itself, Python would die on the spot and leave a half-written draft behind."""
    with contextlib.ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
            undo.callback(signal.signal, signal.SIGTERM, before)
        yield


def _fail(error: Exception, status: int) -> int:
    print(printable(f"matchday: {error}"), file=sys.stderr)
    return status
