"""The sections of one save. Each is loaded, upgraded, reset and encoded without the others."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol, TypeVar

import msgspec

from game.formats.save import Section
from game.formats.versioned import DAMAGE, Format, Versioned, encoded
from game.games import GAMES
from game.progress.challenges import Challenges
from game.progress.context import GameContext, Progress
from game.progress.records import RECORDS, Records

RECORDS_SECTION = "records"


class Storable(Protocol):
    def to_record(self) -> object: ...


T = TypeVar("T", bound=Storable)


class Sections:
    def __init__(
        self,
        stored: Mapping[str, msgspec.Raw],
        context: GameContext,
        keep_damaged: Callable[[], Path],
    ) -> None:
        """Each game gets a copy of `context`, with its own seed."""
        self._context, self._keep_damaged = context, keep_damaged
        # Those that are never loaded, a later release's among them, are saved as they came.
        self._unloaded = dict(stored)
        self._loaded: dict[str, Section] = {}
        self._games: dict[str, Progress] = {}
        self.records = self._load(
            RECORDS_SECTION, "The record book", RECORDS, lambda _, saved: Records(saved)
        )

    def progress(self, name: str) -> Any:
        if name not in self._games:
            kind = resolve_name(GAMES[name].progress)
            context = replace(
                self._context, records=self.records, challenges=Challenges(self.progress)
            )
            self._games[name] = self._load(
                name,
                GAMES[name].title,
                kind.FORMAT,
                lambda seed, saved: kind(replace(context, seed=seed), saved),
            )
        return self._games[name]

    def summary(self, name: str) -> str | None:
        """A line for the game's home card. The game is loaded only if the save does not say."""
        line = None if name in self._games else self._stored_summary(name)
        return (self.progress(name).summary if line is None else line) or None

    def section(self, name: str) -> Section:
        """In today's format, as of the last `gather`."""
        if name != RECORDS_SECTION:
            self.progress(name)
        return self._loaded[name]

    @property
    def too_new(self) -> bool:
        """A section that has been asked for is a later release's, so play in it is not saved."""
        return not self._loaded.keys().isdisjoint(self._unloaded)

    def gather(self) -> bool:
        """Takes in the moves made since the last call. False if there were none."""
        changed: dict[str, Storable] = {}
        if self.records.unsaved:
            changed[RECORDS_SECTION], self.records.unsaved = self.records, False
        for name, game in self._games.items():
            if game.context.unsaved:
                changed[name], game.context.unsaved = game, False
        for name, each in changed.items():
            self._loaded[name].state = encoded(each.to_record())
        return bool(changed)

    def encoded(self) -> dict[str, object]:
        # A move in one game can end a challenge in another, so every summary is asked for.
        for name in [*self._games]:
            self._loaded[name].summary = self.summary(name) or ""
        return {**self._loaded, **self._unloaded}

    def _stored_summary(self, name: str) -> str | None:
        if name not in self._unloaded:
            return ""
        with contextlib.suppress(msgspec.ValidationError):
            return msgspec.json.decode(self._unloaded[name], type=Section).summary
        return None

    def _load(self, name: str, title: str, form: Format[Any], build: Callable[[int, Any], T]) -> T:
        """`build` takes the section's seed and its record, which is None to start afresh."""
        stored, notify = self._unloaded.pop(name, None), self._context.notify
        try:
            if stored and msgspec.json.decode(stored, type=Versioned).version > form.version:
                self._unloaded[name] = stored
                notify(
                    f"{title} is from a newer Matchday, and is left alone: it will not be saved."
                )
            elif stored:
                section = msgspec.json.decode(stored, type=Section)
                record = form.read(msgspec.json.decode(section.state), section.version)
                return self._adopt(name, form, section.seed, build(section.seed, record))
        except DAMAGE as error:
            aside = self._keep_damaged()
            notify(f"{title} starts afresh: its save is damaged ({error}). See {aside}.")
        # Not the seed of a damaged section, which would deal the same games again.
        return self._adopt(name, form, self._context.seed, build(self._context.seed, None))

    def _adopt(self, name: str, form: Format[Any], seed: int, loaded: T) -> T:
        self._loaded[name] = Section(form.version, seed, encoded(loaded.to_record()))
        return loaded
