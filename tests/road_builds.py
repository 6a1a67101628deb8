"""Builds for tests of the run, made from whatever the data holds today."""

from dataclasses import replace

from game.rules.road import furnishing
from game.rules.road.build import MOST_FITTINGS, MOST_RULES, Held
from game.rules.road.content import FITTINGS, ON_SALE

GROWING = [key for key, rule in ON_SALE.items() if rule.grows][:MOST_RULES]
# Enough for any goal to bank billions.
OVERGROWN = tuple(Held(key, grown=9_876, earned=98_765_432_109) for key in GROWING)


def furnished(*keys):
    spots = ()
    for key in keys:
        spots += (furnishing.room_for(key, spots),)
    return spots


# One that turns comes first.
FULL_TABLE = furnished(*sorted(FITTINGS, key=lambda key: not FITTINGS[key].turns)[:MOST_FITTINGS])
FULL_RACK = tuple(map(Held, [*ON_SALE][:MOST_RULES]))
# Echoes that feed each other, so that each touch fires as many rules as it can.
LOUDEST = (*map(Held, ("same-again", "furniture", "echo", "ricochet", "tour")),)
BUSIEST_TABLE = furnished("tap", "bell", "rail", "fan", "ice", "peanuts")


def equipped(run, **changes):
    """With its build changed. A move that is under way is racked again."""
    build = replace(run.build, **changes)
    day = run.day and replace(run.day, build=build, rack=None)
    return replace(run, build=build, day=day, recording=None)
