"""Brings into the main save, once, what earlier releases saved beside it, such as save-2.json.

What lasts is merged at once. A game under way waits in the main save until its place is free.
"""

import contextlib
import json
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import msgspec
from msgspec import Raw, Struct

from game.formats.save import SAVE, Section
from game.formats.versioned import DAMAGE, encoded
from game.games import GAMES
from game.progress.context import GameContext
from game.progress.merging import LASTING, merged
from game.progress.sections import RECORDS_SECTION, Sections

LEDGER_SECTION = "other-saves"
# A second window's, or one made while the main save could not be read.
OTHER_SAVE = re.compile(r"save-(\d+|v2)\.json")


class Ledger(Struct):
    brought: list[str] = []
    waiting: list[tuple[str, Any]] = []  # A slot's name, and a whole section with a game for it.


class Slot(NamedTuple):
    """The place of one game under way, in its section's JSON."""

    game: str
    taken: Callable[[Any], object]  # Given the game's progress.
    field: str
    counter: str = ""  # It tells games apart in the records, so a newcomer gets the next.

    def move(self, theirs: dict[str, Any], ours: dict[str, Any]) -> None:
        replaced, ours[self.field] = ours.get(self.field) or {}, theirs[self.field]
        if self.counter in replaced:
            ours[self.field][self.counter] = replaced[self.counter] + 1
        elif self.counter:
            ours[self.counter] = ours.get(self.counter, 0) + 1


SLOTS = {
    "run": Slot("road", lambda it: it.summary, "run", "started"),
    "bottle game": Slot("bottles", lambda it: it.duel.summary, "duel", "number"),
    "night of bottles": Slot("bottles", lambda it: it.last_orders.summary, "last_orders", "number"),
    "quick match": Slot("caps", lambda it: it.quick_under_way, "quick"),
    "streak": Slot("caps", lambda it: it.chances.under_way, "streak"),
}


def bring_in(stored: dict[str, Raw], context: GameContext) -> tuple[dict[str, Raw], str]:
    """The main save's sections afterwards, and what to tell the player.

    While one of them is damaged or too new, nothing changes, and the next launch tries again.
    """
    with contextlib.suppress(*DAMAGE, OSError):
        ledger = msgspec.json.decode(stored.get(LEDGER_SECTION, b"{}"), type=Ledger)
        names = (path.name for path in context.folder.glob("save-*.json"))
        files = sorted(set(filter(OTHER_SAVE.fullmatch, names)) - set(ledger.brought))
        if files or ledger.waiting:
            merge = _Merge(stored, context, ledger)
            brought = " ".join(filter(None, map(merge.take_file, files)))
            filled = " ".join(filter(None, map(merge.fill, SLOTS)))
            news = brought or filled
            return merge.result(), news and news + _still_waiting(ledger)
    return stored, ""


class _Merge:
    def __init__(self, stored: dict[str, Raw], context: GameContext, ledger: Ledger) -> None:
        self._stored, self._context, self._ledger = stored, context, ledger
        self._ours = Sections(stored, context, _give_up)
        self._states: dict[str, Any] = {}

    def take_file(self, name: str) -> str:
        path = self._context.folder / name
        quiet = replace(self._context, notices=[])
        try:
            theirs = Sections(_sections_in(path), quiet, lambda: path)
        except (*DAMAGE, OSError) as error:
            self._context.notify(f"{path} cannot be brought into your save: {error}.")
            return ""
        states = {game: _state(theirs, game) for game in (RECORDS_SECTION, *LASTING)}
        for notice in quiet.notices:
            self._context.notify(f"In {name}: {notice}")
        if theirs.too_new:
            return ""
        counted = set(states[RECORDS_SECTION]["counted"])
        apart = counted.isdisjoint(self._state(RECORDS_SECTION)["counted"])
        for game, state in states.items():
            ours = self._state(game)
            for key in state.keys() & LASTING.get(game, state):
                ours[key] = merged(key, ours.get(key), state[key], apart=apart)
        for slot_name, (game, taken, field, _) in SLOTS.items():
            if taken(theirs.progress(game)) and states[game][field] != self._state(game).get(field):
                self._ledger.waiting.append((slot_name, encoded(theirs.section(game))))
        self._ledger.brought.append(name)
        return f"What {name} held is now in your save."

    def fill(self, name: str) -> str:
        slot, waiting = SLOTS[name], [each for each in self._ledger.waiting if each[0] == name]
        if not waiting or slot.taken(self._ours.progress(slot.game)):
            return ""
        self._ledger.waiting.remove(waiting[0])
        theirs = Sections({slot.game: encoded(waiting[0][1])}, self._context, _give_up)
        slot.move(_state(theirs, slot.game), self._state(slot.game))
        return f"Your other {name} is ready in {GAMES[slot.game].title}."

    def result(self) -> dict[str, Raw]:
        stored = self._stored | {LEDGER_SECTION: encoded(self._ledger)}
        for name, state in self._states.items():
            old = self._ours.section(name)
            stored[name] = encoded(Section(old.version, old.seed, encoded(state)))
        trial = Sections(stored, replace(self._context, notices=[]), _give_up)
        for name in self._states:
            trial.section(name)
        return _give_up() if self._ours.too_new else stored

    def _state(self, name: str) -> Any:
        if name not in self._states:
            self._states[name] = _state(self._ours, name)
        return self._states[name]


def _sections_in(path: Path) -> dict[str, Raw]:
    try:
        return SAVE.decode(path.read_bytes()).sections
    except DAMAGE:
        if not (last_good := path.with_suffix(".last-good.json")).exists():
            raise
    return SAVE.decode(last_good.read_bytes()).sections


def _state(sections: Sections, name: str) -> Any:
    return json.loads(bytes(sections.section(name).state))


def _still_waiting(ledger: Ledger) -> str:
    games = ", ".join(f"a {name}" for name, _ in ledger.waiting)
    return games and f" Still to come, at the launch after you finish the present one: {games}."


def _give_up() -> NoReturn:
    raise ValueError("the saves cannot be merged")
