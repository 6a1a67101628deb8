"""Every rule, fitting, twist and season does what its sentence says, with the numbers it shows."""

import cmath
import math
import random
import re
import statistics
from dataclasses import asdict, replace

import pytest

from game.rules.caps.guide import guide
from game.rules.caps.physics import simulate
from game.rules.caps.pitch import AWAY, BALL
from game.rules.caps.position import Flick
from game.rules.caps.roll import MOMENTUM
from game.rules.caps.tables import TABLES
from game.rules.caps.traits import Cap
from game.rules.road import bar, moves
from game.rules.road.build import Held
from game.rules.road.calendar import STAGES
from game.rules.road.content import (
    CHARACTERS,
    FITTINGS,
    RULES,
    SEASONS,
    THINGS,
    TOUCHES,
    TWISTS,
    sentence,
)
from game.rules.road.run import Phase, Run
from game.rules.road.terms import Terms
from game.rules.work import finish
from tests.rules.road.trials import (
    DISTANCE,
    HERE,
    MATE,
    SQUAD,
    day_with,
    first_meeting,
    laid_out,
    move,
    pot,
)

EVERYTHING = "scobfrp scobfrg"  # Each kind of touch twice, but for the pass and the goal.
MORE, LESS = "more", "less"


def flicks(count, last="sg"):
    return "s " * (count - 1) + last


class Trial:
    """Its attributes are the numbers in one thing's sentence, as the player reads them."""

    def __init__(self, key):
        self.key, self.counted, self.laws = key, False, {}
        parts = re.split(r"{(\w+)}", THINGS[key].text)
        pattern = r"([\d.]*\d)".join(map(re.escape, parts[::2]))
        shown = re.fullmatch(pattern, sentence(key)).groups()
        self._numbers = {
            name: float(n) if "." in n else int(n)
            for name, n in zip(parts[1::2], shown, strict=True)
        }
        self.unread = set(self._numbers)
        self.day = day_with(*[key] * (key not in TOUCHES))

    def __getattr__(self, name):
        self.unread.discard(name)
        return self._numbers[name]

    def gives(self, letters, cheers=0, roar=0, times=1, pay=0, back=0, standing=20, **state):
        day = day_with(*[self.key] * (self.key not in TOUCHES), **state)
        count = day.count(move(day, letters, fitting=self.key, standing=standing))
        steps = [step for step in count.steps if step.source == self.key]
        sums = [sum(getattr(step, it) for step in steps) for it in ("cheers", "roar", "pay")]
        assert [*sums, sum(step.flicks for step in steps)] == [cheers, roar, pay, back], letters
        assert math.prod(step.times for step in steps) == pytest.approx(times), letters
        self.counted = True
        return self

    def each(self, letter, cheers=0, roar=0):
        letters = f"{EVERYTHING[:-1]}p s{letter}g"
        times = letters.count(letter)
        return self.gives(letters, cheers * times, roar * times)

    def only(self, yes, no, **gain):
        return self.gives(no).gives(yes, **gain)

    def beyond(self, letters_for):
        """It compounds, for each past the first few."""
        for past in (-1, 0, 1, 3):
            self.gives(letters_for(self.after + past), times=self.times ** max(past, 0))
        return self

    def grows(self, letters, by, **gain_at_12):
        day = self.day.after(move(self.day, letters))
        assert day.build.rules[0].grown == by
        return self.gives(letters).gives("sg", grown=12, **gain_at_12)

    def echoes(self, letters, as_if, cheers=0):
        """Other rules hear the extra touch too."""
        listeners = [key for key in ("chalk", "fizz", "polish") if key in RULES]
        more_cheers, roar = pot(as_if, *listeners)
        assert pot(letters, self.key, *listeners, fitting=self.key) == (more_cheers + cheers, roar)
        self.counted = True
        return self

    def changes(self, **laws):
        self.laws |= laws
        return self

    def holds(self, claim):
        assert claim(self)
        return self

    def finish(self):
        """It does nothing else, and no number in the sentence is idle."""
        assert not self.unread
        if not self.counted:
            self.gives(EVERYTHING)
        plain, own = asdict(day_with().laws), asdict(self.day.laws)
        changed = {law: own[law] - plain[law] for law in own if own[law] != plain[law]}
        changed.pop("passes", None)  # It only follows the flicks.
        for law, change in changed.items():
            if self.laws.get(law) in (MORE, LESS):
                changed[law] = MORE if change > 0 else LESS
        assert changed == self.laws


def racked(*keys, seed=1):
    return finish(day_with(*keys).racked(random.Random(seed))).chance


def defenders(*keys):
    return len(racked(*keys).squads[AWAY])


def keeps_speed_off_the_boards(t):
    return first_meeting(t.day, angle=-math.pi / 2, cap=80j).pace == pytest.approx(1)


def rolls_through_bottles(t):
    met = first_meeting(t.day, bottles=[HERE + 20j])
    return (met.after, met.roll.bottles) == (met.before, ())


def traps_from_further_off(t):
    wide = MATE - 1j * (laid_out(day_with()).chance.position.trap_radius(1) + 5)
    layout = {"ball": complex(150, wide.imag)}
    return [first_meeting(day, **layout).roll.receiver for day in (t.day, day_with())] == [1, None]


def shows_another_rebound(t):
    def touches(day):
        position = laid_out(day, ball=100 - 160j, cap=100 - 80j).chance.position
        laws = replace(day.laws, guide_scale=99, rebounds_shown=day.laws.rebounds_shown - 1)
        position = replace(position, squads=((Cap(50),) * 3, ()), laws=laws)
        return len(guide(position, Flick(0, -math.pi / 2 + 0.2, 1)).touches)

    return touches(t.day) == touches(day_with()) + 1


def starts_with_a_fitting(t):
    schools = [each for each in CHARACTERS.values() if each.signature == t.key]
    return schools and all(len(moves.first_build(each).fittings) == 1 for each in schools)


def refunds_the_flick(t):
    return t.day.after(move(t.day, "sg")).laws.turns == t.day.laws.turns


def bounces(t, least=0.1, most=1):
    met = first_meeting(t.day)
    return met.after.real < 0 and least <= met.pace <= most


def rolls_on(t, least=1, most=1):
    met = first_meeting(t.day)
    return met.turn == pytest.approx(0) and least - 1e-9 <= met.pace <= most + 1e-9


def turns_the_ball_and_keeps_its_speed(t):
    met = first_meeting(day_with(t.key, facing=2))
    return (met.pace, met.turn) == pytest.approx((1, math.pi / 2))


def is_racked_beside(t):
    usual = len(racked().bottles)
    extras = [racked(t.key, seed=seed).bottles[usual:] for seed in range(5)]
    usually = statistics.median(abs(bottle - HERE) for each in extras for bottle in each)
    return {*map(len, extras)} == {t.bottles} and usually < 120


def skids(t):
    return first_meeting(t.day, ball=9j).turn > 0.2 > -0.2 > first_meeting(t.day, ball=-9j).turn


def pours_towards_goal(t):
    return first_meeting(t.day, 1, math.pi / 2, ball=HERE - 90j, cap=HERE - 170j).roll.scorer == 0


def bends_as_it_faces(t):
    ways = [first_meeting(day_with(t.key, facing=facing)).after for facing in (0, 4, 12)]
    bend = math.atan2(1, MOMENTUM)  # Most of the way round, from a ball that crosses its draught.
    return bend > math.pi / 4 and [*map(cmath.phase, ways)] == pytest.approx([0, bend, -bend])


def stops_the_ball(t):
    rests = [first_meeting(t.day, power, ball=HERE - 140).roll.pieces[BALL] for power in (0.3, 0.4)]
    return all(abs(rest - HERE) < FITTINGS[t.key].radius for rest in rests)


def mutes(letter):
    def claim(t):
        keys = [key for key, rule in RULES.items() if not rule.table.flicks]
        silent, heard = EVERYTHING.replace(letter, ""), pot(EVERYTHING, *keys)
        unheard = pot(EVERYTHING, t.key, *keys) == pot(silent, t.key, *keys)
        return unheard and pot(silent, t.key) == pot(silent) and pot(silent, *keys) != heard

    return claim


def bars_the_first_rule(t):
    signature = replace(day_with(t.key, "fizz", "chalk").build, signature=Held("head-start"))
    day, rest = replace(t.day, build=signature), day_with("head-start", "chalk")
    return day.count(move(day, EVERYTHING)).score == rest.count(move(rest, EVERYTHING)).score


def boards_up_each_half_by_turns(t):
    def open_halves(goals):
        day = day_with(t.key, goals=goals)
        return [first_meeting(day, 0.7, ball=400 + y).roll.scorer == 0 for y in (-60j, 60j)]

    return open_halves(0) == open_halves(2) == open_halves(1)[::-1] in ([0, 1], [1, 0])


def rolls(farther):
    def claim(t):
        patch = max(t.day.table.patches, key=lambda each: (-abs(each.centre.imag), each.radius))
        ball = patch.centre - patch.radius

        def rest(day):
            position = laid_out(day, ball=ball).chance.position
            return simulate(position, Flick(0, 0, 0.1)).pieces[BALL].real

        return rest(t.day) != rest(day_with()) and (rest(t.day) > rest(day_with())) == farther

    return claim


def drifts(t):
    rest = simulate(laid_out(t.day).chance.position, Flick(0, 0, 0.2)).pieces[BALL]
    return t.day.table.tilt == TABLES["tilt"].tilt and rest.imag > 10


def seasons_around(t):
    """A run in the season before this one, and in this one."""
    number = [*SEASONS].index(t.key)
    return [Run(Terms(1, n), None, t.day.build, Phase.BAR) for n in (number, number + 1)]


def costs_more(t):
    before, after = (bar.stock(run.terms, run.build, "", set()) for run in seasons_around(t))
    return [offer.price + t.price for offer in before] == [offer.price for offer in after]


def raises_targets(t):
    before, after = ([moves.target_at(it, n) for n in range(STAGES)] for it in seasons_around(t))
    return after == pytest.approx([n * t.targets for n in before], rel=0.1)  # Each has two figures.


ALL_FREE_PASSES = -day_with().laws.free_passes
SAYS = {
    "base-strike": lambda t: t.gives("0sp 2s 1sg", sum(player.ability for player in SQUAD)),
    "base-cushion": lambda t: t.each("c", t.cheers),
    "base-bottle": lambda t: t.each("b", t.cheers, t.roar),
    "base-pass": lambda t: t.each("p", roar=t.roar),
    # House rules
    "cushion": lambda t: t.each("c", roar=t.roar),
    "chalk": lambda t: t.each("c", t.cheers),
    "rubber": lambda t: (
        t.each("c", t.cheers).changes(least_bounce=MORE).holds(keeps_speed_off_the_boards)
    ),
    "bank": lambda t: t.only("s sccg", "sc sg", times=t.times),
    "groove": lambda t: t.grows("scc scg", 3, cheers=12 * t.cheers),
    "echo": lambda t: t.echoes("scbcg", "sccbccg"),
    "wall-pass": lambda t: t.only("sccp sp scg", "sc sp scg", roar=t.roar),
    "ricochet": lambda t: t.beyond(lambda n: f"s{'c' * n} sg"),
    "fizz": lambda t: t.each("b", t.cheers),
    "crate": lambda t: t.each("b", t.cheers).changes(bottles=t.bottles),
    "deposit": lambda t: t.only(
        f"s{'b' * (3 * t.every - 1)} sg", f"s{'b' * (t.every - 1)}g", pay=2 * t.pay
    ),
    "strike": lambda t: t.only("sbbb sbg", "sb sbg", roar=2 * t.roar),
    "sweep": lambda t: t.gives("sg", standing=t.most + 1).gives(
        "sg", standing=t.most, times=t.times
    ),
    "cellar": lambda t: t.grows(f"s{'b' * t.least}g", t.least, roar=12 // t.every * t.roar).grows(
        f"s{'b' * (t.least - 1)}g", 0, roar=12 // t.every * t.roar
    ),
    "empties": lambda t: (
        t.each("b", roar=t.roar).changes(bottle_mass=LESS).holds(rolls_through_bottles)
    ),
    "ninety-nine": lambda t: t.beyond(lambda n: f"s{'b' * n} sg"),
    "clink": lambda t: t.echoes("sp sp sg", "spb spb sg", 2 * t.cheers),
    "round": lambda t: t.each("p", t.cheers).changes(free_passes=t.passes),
    "to-feet": lambda t: (
        t.each("p", roar=t.roar).changes(extra_trap=MORE).holds(traps_from_further_off)
    ),
    "long-ball": lambda t: t.each("p", DISTANCE * t.cheers),
    "full-house": lambda t: t.only("0sp 1s 2sg", "0sp 1sp 0sg", times=t.times).holds(
        lambda t: t.least == len(SQUAD)
    ),
    "chemistry": lambda t: t.grows("sp sp sg", 2, times=1 + 12 * t.percent / 100),
    "carousel": lambda t: t.beyond(lambda n: "sp " * n + "sg"),
    "smash": lambda t: t.only(flicks(t.most), flicks(t.most + 1), cheers=t.cheers),
    "solo": lambda t: t.only("s sg", "sp s sg", roar=t.roar),
    "early": lambda t: t.gives("s sp sg", roar=(t.day.laws.turns - 2) * t.roar),
    "barn-door": lambda t: t.gives("sg", t.cheers).changes(extra_mouth=MORE, bottles=-t.bottles),
    "restart": lambda t: (
        t.gives("sg", goals=t.under - 1, back=1).gives("sg", goals=t.under).holds(refunds_the_flick)
    ),
    "boot": lambda t: t.grows("s sg", 1, cheers=12 * t.cheers),
    "first-time": lambda t: t.only("scg", "sp sg", times=t.times),
    "tips": lambda t: t.only("sg", "sbc", pay=t.pay),
    "hat-trick": lambda t: t.gives("sg").gives("sg", goals=2, times=t.times**2),
    "stoppage": lambda t: t.only(
        flicks(t.day.laws.turns), flicks(t.day.laws.turns - 1), times=t.times
    ),
    "slow-burn": lambda t: t.gives("s sp sg", (1 + 2 + 3) * t.cheers),
    "chant": lambda t: t.only(flicks(t.least + 1), flicks(t.least - 1), roar=2 * t.roar),
    "one-more": lambda t: t.changes(turns=t.flicks),
    "cocktail": lambda t: t.beyond(lambda n: "scbfrop"[:n] * 2 + " sg"),
    "tall-story": lambda t: t.grows(flicks(t.least), 1, times=1 + 12 * t.percent / 100).grows(
        flicks(t.least - 1), 0, times=1 + 12 * t.percent / 100
    ),
    "lock-in": lambda t: t.beyond(flicks),
    "polish": lambda t: t.each("f", t.cheers),
    "whistles": lambda t: t.each("f", roar=t.roar),
    "furniture": lambda t: t.echoes("sfAg", "sfcAcg", 2 * t.cheers),
    "same-again": lambda t: t.echoes("sfAg", "sffAAg"),
    "landlord": lambda t: t.grows("sff sAg", 3, times=1 + 12 * t.percent / 100),
    "tour": lambda t: t.only("sAAB sBCg", "scg", times=t.times**3),
    "underdog": lambda t: t.only("0s 2sg", "2s 1sg", times=t.times),
    "nutmeg": lambda t: t.each("r", roar=t.roar),
    "show-off": lambda t: t.only("0s 1s 0sg", "1s 2sg", cheers=2 * t.cheers),
    "screamer": lambda t: t.gives("sg", times=1 + DISTANCE * t.percent / 100),
    "woodwork": lambda t: t.only("soo sg", "sc sg", times=t.times),
    "nest-egg": lambda t: t.gives("sg").gives("sg", purse=7, roar=7 * t.roar),
    "quits": lambda t: t.gives("sg", times=t.times).changes(turns=-t.flicks),
    "needle": lambda t: t.gives("sg", times=t.times).changes(extra_mouth=LESS),
    # Signatures
    "skittles": lambda t: t.changes(bottles=t.bottles),
    "give-and-go": lambda t: t.each("p", t.cheers).changes(free_passes=t.passes),
    "geometry": lambda t: (
        t.each("c", t.cheers)
        .changes(rebounds_shown=1, guide_scale=MORE)
        .holds(shows_another_rebound)
    ),
    "head-start": lambda t: t.only("sg", "sb", cheers=t.cheers, roar=t.roar),
    "extra-time": lambda t: t.changes(turns=t.flicks),
    "workshop": lambda t: t.each("f", t.cheers).holds(starts_with_a_fitting),
    "bursary": lambda t: t.gives("sg", pay=t.pay).gives("sg", goals=1),
    "all-in": lambda t: t.gives("sg", times=t.times).changes(free_passes=ALL_FREE_PASSES),
    # Fittings. None answers for another.
    "tap": lambda t: t.gives("sfAfg", 2 * t.cheers).holds(lambda t: bounces(t, 1.1, 9)),
    "bell": lambda t: t.gives("sfAfg", roar=2 * t.roar).holds(bounces),
    "pint": lambda t: t.only("sff sg", "sAg", times=t.times).holds(bounces),
    "rail": lambda t: t.echoes("sfAg", "sfcAg", t.cheers).holds(turns_the_ball_and_keeps_its_speed),
    "second-crate": lambda t: t.gives("sfAfg", 2 * t.cheers).holds(is_racked_beside),
    "tip-jar": lambda t: t.only("sff sg", "sAg", pay=t.pay).holds(bounces),
    "radio": lambda t: t.gives("sb sAfg", 5 * t.cheers).holds(bounces),
    "peanuts": lambda t: t.gives("sfAg", t.cheers, t.roar).holds(skids),
    "funnel": lambda t: t.gives("sfAg", t.cheers).holds(pours_towards_goal),
    "fan": lambda t: t.gives("sfAg", t.cheers).holds(bends_as_it_faces),
    "ice": lambda t: t.gives("sfAg", t.cheers).holds(lambda t: rolls_on(t, 1.1, 9)),
    "tray": lambda t: t.gives("sfAg", roar=t.roar).holds(
        lambda t: first_meeting(t.day).roll.receiver == 1
    ),
    "bullseye": lambda t: t.gives("sfAg", t.cheers).holds(rolls_on),
    "towel": lambda t: t.gives("sfAg", roar=t.roar).holds(stops_the_ball),
    # Twists
    "dead-boards": lambda t: t.holds(mutes("c")),
    "dust-sheets": lambda t: t.holds(mutes("f")),
    "barred": lambda t: t.holds(bars_the_first_rule),
    "shutter": lambda t: t.changes(extra_mouth=MORE).holds(boards_up_each_half_by_turns),
    "dry-bar": lambda t: t.changes(bottles=-t.bottles),
    "no-favours": lambda t: t.changes(free_passes=ALL_FREE_PASSES),
    "drink-up": lambda t: t.changes(turns=-t.flicks),
    "lights-out": lambda t: t.changes(guide_scale=LESS),
    "parked-bus": lambda t: t.holds(lambda t: defenders(t.key) == defenders() + t.defenders),
    "heckler": lambda t: t.each("r", -t.cheers),
    "no-glory": lambda t: t.only("s sg", "sp sg", times=t.times),
    "spill": lambda t: t.holds(rolls(farther=True)),
    "mats": lambda t: t.holds(rolls(farther=False)),
    "tilt": lambda t: t.holds(drifts),
    "narrow": lambda t: t.changes(extra_mouth=LESS),
    # Seasons
    "dear-round": lambda t: t.holds(costs_more),
    "packed-defences": lambda t: t.holds(lambda t: defenders(t.key) == defenders() + t.defenders),
    "high-hopes": lambda t: t.holds(raises_targets),
    "one-life": lambda t: t.holds(lambda t: [r.replays_left for r in seasons_around(t)] == [1, 0]),
    "against-the-clock": lambda t: t.changes(turns=-t.flicks),
}


@pytest.mark.parametrize("key", {**TOUCHES, **RULES, **FITTINGS, **TWISTS, **SEASONS, **SAYS})
def test_it_does_what_its_sentence_says(key):
    assert key in SAYS, f"write down what {sentence(key)!r} promises"
    SAYS[key](Trial(key)).finish()
