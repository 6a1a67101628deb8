"""The musical sounds. All are in C, so that any two can overlap."""

from collections.abc import Iterator, Sequence

from crowd import roar
from instruments import CHIME, DRUMHEAD, MARIMBA, Mode, brass, burst, note, struck, thump
from signals import Rng, Signal, faded, in_room, mix, panned

Parts = Iterator[tuple[float, Signal]]

# Start, length, notes. The horns climb by way of A flat and B flat to a held C major.
FANFARE = (
    (0.00, 0.13, "G4 E4"),
    (0.13, 0.13, "C5 G4"),
    (0.26, 0.13, "D5 G4"),
    (0.39, 0.36, "E5 C5 G4 C3"),
    (0.78, 0.26, "Eb5 C5 Ab4 Ab2"),
    (1.04, 0.26, "F5 D5 Bb4 Bb2"),
    (1.32, 1.15, "G5 E5 C5 G4 C4 C3"),
)
TIMPANI = ((0.39, "C3"), (0.78, "Ab2"), (1.04, "Bb2"), (1.32, "C3"))


def run(body: Sequence[Mode], notes: str, step: float, life: float, start: float = 0) -> Parts:
    for index, name in enumerate(notes.split()):
        yield start + index * step, struck(body, note(name), life)


def horns(rng: Rng, notes: str, seconds: float) -> Signal:
    """Two players to a note, never quite together or in tune. The first note is the melody."""
    melody, *harmony = notes.split()
    players = [
        (rng.uniform(0, 0.012), force * panned(brass(rng, note(name) * detune, seconds), seat))
        for name, force in [(melody, 1.7), *((name, 0.7) for name in harmony)]
        for detune, seat in ((0.998, -0.5), (1.002, 0.5))
    ]
    return mix(seconds + 0.02, players)


def fanfare(rng: Rng) -> Signal:
    chords = [(start, horns(rng, notes, length)) for start, length, notes in FANFARE]
    drums = [(start, 2 * struck(DRUMHEAD, note(name), 0.18)) for start, name in TIMPANI]
    climax = FANFARE[-1][0]
    cymbal = climax, 0.4 * burst(rng, 4000, 9000, 0.3)
    bells = run(CHIME, "C6 E6 G6 C7", 0.08, 0.22, climax)
    return faded(in_room(rng, mix(2.8, [*chords, *drums, cymbal, *bells]), 0.5, 1.2), 0.002, 0.3)


def goal(rng: Rng) -> Signal:
    """The ball hits the net, the bar erupts, and someone has brought a horn."""
    net = [(0, 5 * thump(105, 0.05)), (0, burst(rng, 1500, 5000, 0.04))]
    horn = [(0.1, 0.5 * horns(rng, "G4 C4", 0.14)), (0.27, 0.5 * horns(rng, "C5 G4 E4", 0.6))]
    parts = [*net, *horn, (0.02, roar(rng, 1.8, swell=0.14))]
    return faded(in_room(rng, mix(1.9, parts), 0.6, 0.9), 0.001, 0.6)


def win(rng: Rng) -> Signal:
    climb = run(MARIMBA, "G4 C5 E5 G5", 0.085, 0.11)
    top = run(CHIME, "C6 E6", 0.02, 0.22, start=0.34)
    chord = 0.34, 0.25 * horns(rng, "E5 C5 G4 C4", 0.55)
    return faded(in_room(rng, mix(1.1, [*climb, *top, chord]), 0.35, 0.8), 0.001, 0.25)


def lose(rng: Rng) -> Signal:
    """A muted horn shrugs."""
    steps = [(0, "G3", 0.2, 0), (0.2, "Gb3", 0.2, 0), (0.4, "F3", 0.55, 0.056)]
    line = [(at, brass(rng, note(name), length, 0.35, sag)) for at, name, length, sag in steps]
    return in_room(rng, mix(1.05, line), 0.3)


def streak(rng: Rng) -> Signal:
    climb = run(CHIME, "E5 G5 C6 E6 G6", 0.045, 0.085)
    return faded(in_room(rng, mix(0.55, climb), 0.3), 0.001, 0.15)


def hint(rng: Rng) -> Signal:
    return faded(in_room(rng, mix(0.45, run(CHIME, "A5 D6", 0.09, 0.09)), 0.3), 0.004, 0.15)


def done(rng: Rng) -> Signal:
    return faded(in_room(rng, mix(0.45, run(MARIMBA, "G5 C6", 0.09, 0.09)), 0.25), 0.001, 0.15)
