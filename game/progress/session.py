"""Every game in progress, the records and the settings. A game is loaded when it is first used."""

import contextlib
import os
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import filelock
import platformdirs

from game.formats.files import cause, remove_drafts
from game.formats.save import SAVE, Save
from game.progress.context import GameContext, fresh_seed
from game.progress.other_saves import bring_in
from game.progress.save_file import SaveFile
from game.progress.sections import Sections
from game.progress.settings import SETTINGS, Settings

MAC = sys.platform == "darwin"
CLOSING_SECONDS = 0.5  # A window that was closed just now may still be writing its save.
SPARE_SEASON_SECONDS = 3600  # In a synced folder, a season may arrive before its save.


class AlreadyOpenError(Exception):
    """Another window has the data folder."""


def data_folder() -> Path:
    if chosen := os.environ.get("MATCHDAY_HOME"):
        return Path(chosen).expanduser()
    if not MAC:
        return platformdirs.user_data_path("Matchday", appauthor=False)
    # Only some versions of platformdirs honour XDG_DATA_HOME here, so saves may be in either place.
    library = Path.home() / "Library/Application Support/Matchday"
    xdg = Path(os.environ.get("XDG_DATA_HOME", "").strip() or library.parent) / "Matchday"
    files = (folder / name for name in ("save.json", "settings.json") for folder in (xdg, library))
    return next((file.parent for file in files if os.path.lexists(file)), library)


class Session:
    """With a seed it neither reads nor writes saved games; without one it resumes them."""

    def __init__(self, folder: Path, seed: int | None) -> None:
        self.folder = folder.absolute()
        self.notices: list[str] = []
        self.seed = fresh_seed() if seed is None else seed
        # A soft lock would outlive a crash, and shut the player out.
        self._lock = filelock.FileLock(self.folder / "save.lock", fallback_to_soft=False)
        self._save_file = self._claim_save() if seed is None else None
        self._settings_file = SaveFile(self.folder / "settings.json", SETTINGS, self.notices.append)
        self.settings = self._settings_file.read() or Settings()
        save = (self._save_file and self._save_file.read()) or Save({})
        self.latest_game = save.latest_game
        context = GameContext(
            self.seed,
            self.folder,
            saving=bool(self._save_file),
            settings=lambda: self.settings,
            notices=self.notices,
        )
        stored, self.news = bring_in(save.sections, context) if self._save_file else ({}, "")
        self._unsaved = stored != save.sections
        self._sections = Sections(stored, context, self._damaged)
        self.records = self._sections.records

    def progress(self, name: str) -> Any:
        return self._sections.progress(name)

    def summary(self, name: str) -> str | None:
        """A line for the game's home card, while there is something to continue."""
        return self._sections.summary(name)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_file.write(asdict(settings))

    def save(self) -> None:
        """Call once a frame: writes the save if there has been a move."""
        if self._save_file and (self._sections.gather() or self._unsaved):
            sections = self._sections.encoded()
            self._save_file.write({"latest_game": self.latest_game, "sections": sections})
        self._unsaved = False
        for file in self._files:
            file.poll()

    def wait_for_disk(self) -> None:
        for file in self._files:
            file.finish()

    def close(self) -> None:
        self.wait_for_disk()
        if self._settings_file.behind:
            self.change_settings(self.settings)
        self._unsaved |= bool(self._save_file and self._save_file.behind)
        self.save()
        for file in self._files:
            file.close()
        self._lock.release()

    @property
    def _files(self) -> list[SaveFile[Any]]:
        return [file for file in (self._settings_file, self._save_file) if file]

    def _damaged(self) -> Path:
        assert self._save_file
        self._unsaved = True
        return self._save_file.keep_as_damaged()

    def _claim_save(self) -> SaveFile[Save]:
        try:
            self._lock.acquire(timeout=CLOSING_SECONDS)
        except filelock.Timeout as error:
            raise AlreadyOpenError("Matchday is already open") from error
        except OSError as error:
            self.notices.append(
                f"{self.folder} cannot be locked ({cause(error)}). "
                "You can play, but keep to one window."
            )
        else:
            self._sweep()
        return SaveFile(self.folder / "save.json", SAVE, self.notices.append)

    def _sweep(self) -> None:
        """Delete what a kill left half-written, and the seasons that no save names at all."""
        remove_drafts(self.folder, "**/.*", idle_seconds=0)
        with contextlib.suppress(OSError):
            saves = b"".join(path.read_bytes() for path in self.folder.glob("save*.json"))
            for season in self.folder.glob("seasons/season-*"):
                old = time.time() - season.stat().st_mtime > SPARE_SEASON_SECONDS
                if old and os.fsencode(season.name) not in saves:
                    season.unlink()
