"""One stored file and its last good copy. Nothing that it could not read is ever overwritten."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.formats.errors import FormatError
from game.formats.files import cause, make_folder, replacing, unused
from game.formats.versioned import DAMAGE, Format, NewerVersionError

R = TypeVar("R")


class SaveFile(Generic[R]):
    def __init__(self, path: Path, file_format: Format[R], notify: Callable[[str], None]) -> None:
        self.path = path
        self.behind = False  # The last write failed.
        self._left_alone = False  # What it holds could not be read, so it is never written.
        self._format = file_format
        self._notify = notify
        self._contents = b""  # As last read or written.
        self._owed_copies: dict[Path, bytes] = {}  # To be made before the file is overwritten.
        # Waiting for the disk takes longer than a frame, and an idle thread costs nothing.
        self._disk = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None

    @property
    def last_good(self) -> Path:
        return self.path.with_suffix(".last-good.json")

    def read(self) -> R | None:
        """What the file holds, or failing that its last good copy."""
        for path in (self.path, self.last_good):
            try:
                data = path.read_bytes()
                record, self._contents = self._format.decode(data), data
                return record
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerVersionError:
                self._leave_alone(f"{path} is from a newer Matchday")
                break
            except OSError as error:
                self._leave_alone(f"{path} cannot be read ({cause(error)})")
            except DAMAGE as error:
                self._set_aside(path, error)
        return None

    def keep_as_damaged(self) -> Path:
        """Have the next write keep a copy of the file as it is now."""
        self.finish()
        aside = _damaged(self.path)
        self._owed_copies[aside] = self._contents
        return aside

    def write(self, fields: dict[str, object]) -> None:
        """In the background, but after the write before: a crash can cost one move and no more."""
        if self._left_alone:
            return
        self.finish()
        data = msgspec.json.encode({"version": self._format.version, **fields})
        self._writing = self._disk.submit(self._write, data)

    def poll(self) -> None:
        if self._writing and self._writing.done():
            self.finish()

    def finish(self) -> None:
        writing, self._writing = self._writing, None
        if writing is None:
            return
        try:
            writing.result()
            self.behind = False
        except FormatError as error:
            if not self.behind:
                self._notify(f"Not saved: {error}. You can play on; each move tries again.")
            self.behind = True

    def close(self) -> None:
        self.finish()
        self._disk.shutdown()

    def _write(self, data: bytes) -> None:
        make_folder(self.path.parent)
        for path, copy in self._owed_copies.items():
            with replacing(path, durable=True) as file:
                file.write(copy)
        self._owed_copies.clear()
        # Copied rather than moved, so that a save that is a link stays one.
        if self._contents:
            with replacing(self.last_good) as file:
                file.write(self._contents)
        with replacing(self.path, durable=True) as file:
            file.write(data)
        self._contents = data

    def _leave_alone(self, reason: str) -> None:
        if not self._left_alone:
            self._notify(f"{reason}. It is left alone: you can play, but nothing is saved to it.")
        self._left_alone = True

    def _set_aside(self, path: Path, error: Exception) -> None:
        aside = _damaged(path)
        try:
            aside.write_bytes(path.read_bytes())
            path.resolve().unlink()
        except OSError:
            self._leave_alone(f"{path} is damaged ({error})")
        else:
            next_try = "its last good copy" if self.last_good.exists() else "a fresh start"
            self._notify(
                f"{path.name} is damaged ({error}). It is kept as {aside}; trying {next_try}."
            )


def _damaged(path: Path) -> Path:
    return unused(path.with_stem(f"{path.stem}-damaged"))
