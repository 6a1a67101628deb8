"""A chance: a few flicks in a row at one goal, with bottles to topple. The player is at home."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.caps.feats import Feat
from game.rules.caps.laws import CHANCE, Laws
from game.rules.caps.pitch import HOME, Pieces, Point, as_pairs, as_points
from game.rules.caps.position import Position, Rest
from game.rules.caps.scoring import Contact, Count, Rule, Situation, Tally, Touch, count
from game.rules.caps.tables import Table
from game.rules.caps.traits import Cap, Squad, trait_called
from game.rules.errors import RuleError

FEATS = {Contact.GOAL: Feat.GOAL, Contact.PASS: Feat.PASS}


@dataclass(frozen=True, slots=True)
class Stroke:
    """What came of one flick."""

    cap: int
    feats: frozenset[Feat]
    toppled: int  # By anything.
    touches: tuple[Touch, ...] = ()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A chance as it is stored: where things lie, and what has happened. Caps are their traits."""

    squads: tuple[tuple[str, ...], tuple[str, ...]]
    pieces: tuple[tuple[float, float], ...]
    bottles: tuple[tuple[float, float], ...]
    strokes: tuple[Stroke, ...]
    passer: int | None

    def restored(self, table: Table, laws: Laws, abilities: Sequence[int] = ()) -> "Chance":
        """`abilities` are the home caps', if they are not the usual."""
        ours, theirs = (tuple(Cap(trait=trait_called(key)) for key in keys) for keys in self.squads)
        if abilities:
            ours = tuple(Cap(n, cap.trait) for n, cap in zip(abilities, ours, strict=True))
        places = as_points(self.pieces), as_points(self.bottles)
        return Chance(table, (ours, theirs), *places, laws, self.strokes, self.passer)


@dataclass(frozen=True)
class Chance:
    table: Table
    squads: tuple[Squad, Squad]
    pieces: Pieces
    bottles: tuple[Point, ...]  # Still standing. The table's own are cleared away.
    laws: Laws = CHANCE
    strokes: tuple[Stroke, ...] = ()
    passer: int | None = None

    @cached_property
    def position(self) -> Position:
        return Position(
            self.table,
            self.laws,
            self.squads,
            self.pieces,
            self.bottles,
            self.table.half_mouth + self.laws.extra_mouth,
            HOME,
            self.passes,
            self.passer,
            self.over,
        )

    @cached_property
    def feats(self) -> frozenset[Feat]:
        return frozenset().union(*(stroke.feats for stroke in self.strokes))

    @property
    def scored(self) -> bool:
        return Feat.GOAL in self.feats

    @property
    def own_goal(self) -> bool:
        return Feat.OWN_GOAL in self.feats

    @property
    def over(self) -> bool:
        return self.scored or self.own_goal or self.flicks_left <= 0

    @property
    def passes(self) -> int:
        """Made since the last flick that was not one."""
        latest_first = enumerate(reversed(self.strokes))
        return next((n for n, s in latest_first if Feat.PASS not in s.feats), len(self.strokes))

    @cached_property
    def free_passes(self) -> int:
        """Those that have cost no flick."""
        made = sum(Feat.PASS in stroke.feats for stroke in self.strokes)
        return made if self.laws.free_passes is None else min(made, self.laws.free_passes)

    @property
    def flicks_left(self) -> int:
        return self.laws.turns - len(self.strokes) + self.free_passes

    @property
    def toppled(self) -> int:
        return sum(stroke.toppled for stroke in self.strokes)

    @property
    def snapshot(self) -> Snapshot:
        ours, theirs = (tuple(cap.trait.key for cap in squad) for squad in self.squads)
        places = as_pairs(self.pieces), as_pairs(self.bottles)
        return Snapshot((ours, theirs), *places, self.strokes, self.passer)

    def count(self, rules: Sequence[Rule], beyond: Situation | None = None) -> Count:
        """`beyond` is what the rules may ask of the world beyond the table."""
        beyond = beyond or Situation()
        caps, weakest = self.squads[HOME], min(cap.ability for cap in self.squads[HOME])
        here: Tally = {
            "spare": self.flicks_left,
            "standing": len(self.bottles),
            "toppled": self.toppled,
            **beyond.tally,
        }
        of_caps: list[Tally] = [
            {"ability": cap.ability, "weakest": cap.ability == weakest, "traited": cap.traited}
            for cap in caps
        ]
        flicks = [stroke.touches for stroke in self.strokes]
        return count(flicks, rules, replace(beyond, tally=here, caps=of_caps))

    def supposing(self, cap: int, touches: Iterable[Touch]) -> "Chance":
        """As it would be counted after a flick that made these touches, and moved nothing."""
        made = tuple(touches)
        contacts = [touch.contact for touch in made]
        feats = frozenset(feat for contact, feat in FEATS.items() if contact in contacts)
        stroke = Stroke(cap, feats, toppled := contacts.count(Contact.BOTTLE), made)
        return replace(self, bottles=self.bottles[toppled:], strokes=(*self.strokes, stroke))

    def after(self, rest: Rest) -> "Chance":
        toppled = len(self.bottles) - len(rest.bottles)
        return replace(
            self,
            pieces=self.position.tidied(rest),
            bottles=rest.bottles,
            strokes=(*self.strokes, Stroke(rest.cap, rest.feats, toppled, rest.touches)),
            passer=None if rest.receiver is None else rest.cap,
        )

    def check(self) -> None:
        """Refuse a chance that no play could have reached."""
        self.position.check()
        caps = range(len(self.squads[HOME]))
        if self.passer not in (caps if self.passes else [None]):
            raise RuleError("The last pass came from no cap.")
        if any(touch.cap not in caps for stroke in self.strokes for touch in stroke.touches):
            raise RuleError("The ball was touched by no cap.")
        if self.flicks_left < 0 or self.passes > self.laws.passes:
            raise RuleError("A chance has more flicks than the laws allow.")
