"""Opening the real window, and closing it with nothing lost whatever happens."""

import contextlib
import datetime
import platform
import signal
import tempfile
import traceback
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

import pygame

from game import __version__
from game.app import TITLE, App
from game.engine.loop import main_loop
from game.engine.loop.display import NoDisplayError, start_video
from game.progress.session import AlreadyOpenError, Session, data_folder

SIGNALLED = 128  # Plus the signal's number, as a shell reports it.


class LaunchError(Exception):
    """The window could not open, or had to close. The message is fit to show a player."""


def play(scene: str, seed: int | None, *, fullscreen: bool, mute: bool) -> int:
    """Returns the exit status."""
    try:
        start_video()
    except NoDisplayError as error:
        raise LaunchError(
            f"cannot open a window: {error}. With no display, play in the terminal: "
            "'matchday bracket', 'matchday bottles' or 'matchday league'"
        ) from error
    try:
        with (
            _closing_at_a_signal() as received,
            contextlib.closing(Session(data_folder(), seed)) as session,
        ):
            if fullscreen:
                session.settings = replace(session.settings, fullscreen=True)
            with (
                contextlib.closing(App(session, scene, muted=mute)) as app,
                main_loop.calm_collector(),
            ):
                main_loop.run(app)
    except AlreadyOpenError as error:
        _show(f"{error}. Carry on in its window, or close that first.", "info")
        raise LaunchError(f"{error}, in another window that saves to {data_folder()}") from error
    except Exception as error:
        raise LaunchError(_report(error)) from error
    finally:
        pygame.quit()
    return SIGNALLED + received[0] if received else 0


@contextlib.contextmanager
def _closing_at_a_signal() -> Iterator[list[int]]:
    """Between two frames, as its close button does, so that half a move is never saved."""
    received: list[int] = []

    def close(number: int, _: object) -> None:
        received.append(number)
        pygame.event.post(pygame.Event(pygame.QUIT))

    with contextlib.ExitStack() as undo:
        for number in (signal.SIGINT, signal.SIGTERM):
            undo.callback(signal.signal, number, signal.signal(number, close))
        yield received


def _report(error: Exception) -> str:
    log = _write_log(error)
    where = f"The details are in {log}" if log else "No log could be written"
    message = f"stopped on an unexpected error ({error!r}). {where}"
    _show(f"Matchday {message}", "error")
    return message


def _show(message: str, kind: Literal["info", "error"]) -> None:
    """A player who started it from an icon has no terminal to read."""
    with contextlib.suppress(pygame.error):
        pygame.display.message_box(TITLE, message, message_type=kind)


def _write_log(error: Exception) -> Path | None:
    heading = (
        f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S}  Matchday {__version__}, "
        f"pygame-ce {pygame.version.ver}, Python {platform.python_version()}, {platform.platform()}"
    )
    entry = "".join([heading, "\n", *traceback.format_exception(error), "\n"])
    with contextlib.suppress(OSError):
        log = data_folder().absolute() / "errors.log"
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(entry)
        return log
    with (
        contextlib.suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="matchday-", suffix=".log", delete=False) as spare,
    ):
        spare.write(entry.encode(errors="replace"))
        return Path(spare.name)
    return None
