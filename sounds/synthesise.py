"""Synthesises sounds/NAME.ogg and sounds/music/NAME.ogg: all of them, or the NAMEs given."""

import argparse
import io
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import cap_table
import count
import crowd
import effects
import fittings
import jukebox
import numpy as np
import soundfile  # type: ignore[import-untyped]
import tunes
from score import MUSIC, Score
from signals import RATE, Rng, Signal, band, faded, samples

SOUNDS = Path(__file__).resolve().parent
# Vorbis overshoots a little, and sounds overlap.
PEAK_LIMIT = 0.7
LOUDNESS_WINDOW = 0.05
# Vorbis smears an attack backwards; without a lead-in the first sample would jump.
LEAD_IN = 0.004


class Recipe(NamedTuple):
    make: Callable[[Rng], Signal]
    decibels: float  # The loudness to reach, relative to full scale.
    loops: bool = False


RECIPES = {
    "hover": Recipe(effects.hover, -42),
    "click": Recipe(effects.click, -25),
    "back": Recipe(effects.back, -26),
    "refuse": Recipe(effects.refuse, -24),
    "key": Recipe(effects.key, -33),
    "whoosh": Recipe(effects.whoosh, -29),
    "flutter": Recipe(effects.flutter, -28),
    "land": Recipe(effects.land, -25),
    "tick": Recipe(effects.tick, -24),
    "whistle": Recipe(effects.whistle, -24),
    "clink1": Recipe(partial(effects.clink, pitch=1870), -22),
    "clink2": Recipe(partial(effects.clink, pitch=2140), -22),
    "clink3": Recipe(partial(effects.clink, pitch=2430), -22),
    "clock": Recipe(effects.clock, -26),
    "buzzer": Recipe(effects.buzzer, -20),
    "flick": Recipe(effects.flick, -24),
    "clack": Recipe(effects.clack, -22),
    "kick": Recipe(effects.kick, -20),
    "thud": Recipe(effects.thud, -22),
    "smash": Recipe(cap_table.smash, -18),
    "post": Recipe(cap_table.post, -21),
    "topple": Recipe(cap_table.topple, -20),
    "ratchet": Recipe(cap_table.ratchet, -35),
    **{
        f"{name}{step}": Recipe(partial(make, pitch=pitch), -21)
        for name, make, notes in (
            ("pass", cap_table.trap, cap_table.PASS_NOTES),
            ("star", cap_table.star, cap_table.STAR_NOTES),
            ("note", count.pluck, count.TOUCH_NOTES),
        )
        for step, pitch in enumerate(notes, 1)
    },
    "fitting-tap": Recipe(fittings.tap, -21),
    "fitting-bell": Recipe(fittings.bell, -22),
    "fitting-pint": Recipe(fittings.pint, -21),
    "fitting-rail": Recipe(fittings.rail, -22),
    "fitting-second-crate": Recipe(fittings.second_crate, -21),
    "fitting-tip-jar": Recipe(fittings.tip_jar, -23),
    "fitting-radio": Recipe(fittings.radio, -24),
    "fitting-peanuts": Recipe(fittings.peanuts, -24),
    "fitting-funnel": Recipe(fittings.funnel, -22),
    "fitting-fan": Recipe(fittings.fan, -23),
    "fitting-ice": Recipe(fittings.ice, -24),
    "fitting-tray": Recipe(fittings.tray, -22),
    "fitting-bullseye": Recipe(fittings.bullseye, -21),
    "fitting-towel": Recipe(fittings.towel, -23),
    "rule": Recipe(count.rule, -26),
    "multiply": Recipe(count.multiply, -19),
    "slam": Recipe(count.slam, -17),
    "big-slam": Recipe(count.big_slam, -15),
    "mark": Recipe(count.mark, -20),
    "pot-lost": Recipe(count.pot_lost, -19),
    "till": Recipe(count.till, -21),
    "swish": Recipe(effects.swish, -24),
    "bat": Recipe(effects.bat, -21),
    "goal": Recipe(tunes.goal, -16),
    "fanfare": Recipe(tunes.fanfare, -15),
    "win": Recipe(tunes.win, -17),
    "lose": Recipe(tunes.lose, -20),
    "streak": Recipe(tunes.streak, -20),
    "hint": Recipe(tunes.hint, -23),
    "done": Recipe(tunes.done, -21),
    "cheer": Recipe(crowd.cheer, -17),
    "groan": Recipe(crowd.groan, -20),
    "ambience": Recipe(crowd.ambience, -30, loops=True),
}


def loudness(stereo: Signal) -> float:
    """The RMS of the loudest moment, less the extremes that ears and small speakers miss."""
    power = np.mean(band(stereo, 120, 10_000) ** 2, axis=0)
    window = samples(LOUDNESS_WINDOW)
    return float(np.sqrt(np.convolve(power, np.ones(window) / window).max()))


def generator(name: str) -> Rng:
    """Each sound has its own seed, so changing one leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def synthesise(name: str) -> Signal:
    recipe = RECIPES[name]
    sound = recipe.make(generator(name))
    stereo = np.broadcast_to(sound, (2, sound.shape[-1]))
    if not recipe.loops:
        stereo = np.pad(faded(stereo, 0.0005, 0.025), ((0, 0), (samples(LEAD_IN), 0)))
    gain = 10 ** (recipe.decibels / 20) / loudness(stereo)
    return stereo * min(gain, PEAK_LIMIT / float(np.abs(stereo).max()))


def encoded(stereo: Signal, compression: float) -> bytes:
    ogg = io.BytesIO()
    with soundfile.SoundFile(
        ogg, "w", RATE, 2, format="OGG", compression_level=compression
    ) as file:
        # The Vorbis encoder overflows its stack if it is given a minute at once.
        for start in range(0, stereo.shape[-1], samples(10)):
            file.write(stereo[:, start : start + samples(10)].T)
    return ogg.getvalue()


def seam(ogg: bytes) -> float:
    """The sharpest corner where the decoded loop's end meets its start."""
    loop = soundfile.read(io.BytesIO(ogg), dtype="float32")[0]
    return float(np.abs(np.diff(np.vstack([loop[-4:], loop[:4]]), 2, axis=0)).max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as click or derby")
    known = [*RECIPES, *(path.stem for path in MUSIC.glob("*.toml"))]
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no recipe for {', '.join(unknown)}")
    for name in names:
        if name in RECIPES:
            (SOUNDS / f"{name}.ogg").write_bytes(encoded(synthesise(name), 0.4))
        else:
            loop, lead_in = jukebox.perform(Score(name), generator(name))
            # Vorbis rounds the two ends apart, by luck; so keep the encoding that joins best.
            tries = (encoded(loop, compression) for compression in (0.69, 0.7, 0.71, 0.72))
            (MUSIC / f"{name}.ogg").write_bytes(min(tries, key=seam))
            (MUSIC / f"{name}-lead-in.ogg").write_bytes(encoded(lead_in, 0.7))


if __name__ == "__main__":
    main()
