"""The score of each cue."""

from scripts.sounds import instruments as play
from scripts.sounds.studio import Chance, Track, Wave


def _strum(track: Track, at: float, notes: str, gap: float, level: float) -> None:
    strings = notes.split()
    for index, note in enumerate(strings):
        track.add(at + index * gap, play.lyre(note), level, 0.8 * index / len(strings) - 0.4)


def _horns(
    track: Track, chance: Chance, at: float, notes: str, seconds: float, level: float
) -> None:
    for note, pan in zip(notes.split(), (0, -0.45, 0.45, -0.2), strict=False):
        late = chance.uniform(0, 0.018)
        track.add(at + late, play.horn(chance, note, seconds), level * (0.7 if pan else 1), pan)


def _choir(
    track: Track, chance: Chance, at: float, notes: str, seconds: float, level: float
) -> None:
    for note in notes.split():
        for pan in (-0.6, 0, 0.6):
            track.add(at + chance.uniform(0, 0.06), play.singer(chance, note, seconds), level, pan)


def coins(chance: Chance) -> Wave:
    """A few coins drop on a heap, and each bounces."""
    track = Track(chance, 0.8)
    track.add(0.004, play.wood(chance, 260, 0.06), 0.25)
    for at, size in ((0.004, 1), (0.07, 1.17), (0.125, 0.9), (0.23, 1.08)):
        pan, gap = chance.uniform(-0.4, 0.4), chance.uniform(0.06, 0.085)
        for bounce in range(4):
            track.add(at, play.coin(chance, size, 0.5 - 0.08 * bounce), 0.5**bounce, pan)
            at += gap * 0.66**bounce
    return track.in_room(0.35, 0.2)


def dice(chance: Chance) -> Wave:
    """Two bone dice rattle in a cup, then bounce apart over a table."""
    track = Track(chance, 1.1)
    for shake in (0.004, 0.11, 0.215):
        for hit in range(4):
            at = shake + hit * chance.uniform(0.011, 0.018)
            track.add(at, play.wood(chance, chance.uniform(1700, 2600), 0.022), 0.35)
            track.add(at, play.wood(chance, 560, 0.05), chance.uniform(0.15, 0.35))
    for at, side, low in ((0.38, -1, 2050), (0.415, 1, 2400)):
        for bounce in range(10):
            level, pan = 0.78**bounce * chance.uniform(0.75, 1), side * (0.1 + 0.05 * bounce)
            track.add(at, play.wood(chance, low * chance.uniform(0.9, 1.1), 0.025), level, pan)
            track.add(at, play.wood(chance, 235, 0.1), level**1.5 * 0.7, pan)
            at += 0.125 * 0.76**bounce * chance.uniform(0.8, 1.2)
    return track.in_room(0.35, 0.25)


def oars(chance: Chance) -> Wave:
    """Two strokes on both sides: the knock on the pin, the pull, and the drips."""
    track = Track(chance, 1.6)
    for at, level in ((0.004, 1), (0.66, 0.85)):
        track.add(at, play.wood(chance, 170, 0.14), 0.4 * level)
        track.add(at + 0.03, play.creak(chance, 0.27), 0.32 * level, -0.15)
        for late, pan in ((0.04, -0.55), (0.08, 0.55)):
            track.add(at + late, play.rush(chance, 0.28, 0.04, 900, 6000), 0.3 * level, pan)
            track.add(at + late, play.rush(chance, 0.55, 0.15, 180, 1100), 0.4 * level, pan)
            track.add(at + late, play.bubbles(chance, 0.36, 40, 330, 2200), 0.55 * level, pan)
            track.add(at + 0.36, play.bubbles(chance, 0.4, 9, 1200, 3400), 0.16 * level, pan)
    return track.in_room(0.5, 0.15)


def march(chance: Chance) -> Wave:
    """Four paces of a file of men on gravel, with their bronze."""
    track = Track(chance, 1.4)
    for pace, level in enumerate((0.9, 0.75, 1, 0.7)):
        track.add(0.01 + pace * 0.29, play.drum(chance, 92, 0.25), 0.5 * level)
        for _ in range(6):
            at, pan = 0.004 + pace * 0.29 + chance.uniform(0, 0.045), chance.uniform(-0.6, 0.6)
            track.add(at, play.burst(chance, 0.11, 110, 650), 0.5 * level, pan)
            for _ in range(7):
                grit = play.burst(chance, 0.025, 900, 5500)
                track.add(at + chance.exponential(0.025), grit, chance.uniform(0, 0.16), pan)
            track.add(at + 0.06, play.coin(chance, chance.uniform(1.2, 2.2), 0.14), 0.04, pan)
    return track.in_room(0.45, 0.2)


def build(chance: Chance) -> Wave:
    """A mallet on a chisel, and a block slides home."""
    track = Track(chance, 1.3)
    for at, level in ((0.004, 0.75), (0.19, 0.65), (0.37, 0.85)):
        track.add(at, play.wood(chance, 390, 0.13), level, -0.2)
        track.add(at, play.coin(chance, 1.45, 0.11), level * 0.3, -0.2)
    track.add(0.43, play.rush(chance, 0.3, 0.22, 350, 2600), 0.25, 0.2)
    track.add(0.68, play.wood(chance, 125, 0.32), 1, 0.1)
    track.add(0.68, play.burst(chance, 0.16, 150, 1500), 0.5, 0.1)
    for _ in range(9):
        chip = play.wood(chance, chance.uniform(1300, 3000), 0.02)
        track.add(chance.uniform(0.72, 0.98), chip, 0.06, chance.uniform(-0.5, 0.5))
    return track.in_room(0.6, 0.3)


def creature(chance: Chance) -> Wave:
    """Wings, and a roar from a cave, under a semitone on the lyre."""
    track = Track(chance, 2.1)
    track.add(0.004, play.rush(chance, 0.3, 0.1, 200, 1500), 0.6, -0.5)
    track.add(0.16, play.rush(chance, 0.35, 0.12, 200, 1500), 0.6, 0.5)
    track.add(0.12, play.roar(chance, 1.15, 78), 1, -0.15)
    track.add(0.15, play.roar(chance, 1.05, 113), 0.5, 0.25)
    _strum(track, 0.004, "B4 F5 E5", 0.09, 0.16)
    return track.in_room(1.3, 0.5)


def god(chance: Chance) -> Wave:
    """Voices in open fifths in a temple."""
    track = Track(chance, 2.4)
    track.add(0.004, play.gong(chance, play.pitch("A3"), 2), 0.3)
    _strum(track, 0.004, "A3 E4 A4 B4 E5", 0.045, 0.3)
    _choir(track, chance, 0.02, "A2 E3 A3 E4", 1.6, 0.16)
    return track.in_room(1.8, 0.6)


def turn(chance: Chance) -> Wave:
    """A rising fifth."""
    track = Track(chance, 1.7)
    track.add(0.004, play.lyre("A3", bright=False), 0.3)
    _strum(track, 0.004, "A4 E5", 0.15, 1)
    return track.in_room(1.2, 0.35)


def attack(chance: Chance) -> Wave:
    """A war horn, short and then long, over drums."""
    track = Track(chance, 2.7)
    _horns(track, chance, 0.004, "A2 A3", 0.26, 0.7)
    _horns(track, chance, 0.36, "E3 E4 E3", 1.1, 0.7)
    for at, level in ((0.004, 0.6), (0.36, 0.9), (0.92, 0.4), (1.08, 0.45), (1.24, 0.7)):
        track.add(at, play.drum(chance, 72, 0.7), level)
    return track.in_room(1.7, 0.5)


def metropolis(chance: Chance) -> Wave:
    """Drums and a sweep of strings lead up to bronze, horns and voices."""
    track = Track(chance, 4.4)
    for at, level in ((0.004, 0.6), (0.18, 0.4), (0.34, 0.55), (0.52, 1)):
        track.add(at, play.drum(chance, 66, 0.9), level)
    _strum(track, 0.004, "A3 B3 D4 E4 A4 B4 D5 E5", 0.062, 0.3)
    track.add(0.52, play.gong(chance, play.pitch("A2"), 3.8), 0.7)
    _horns(track, chance, 0.52, "E4 A3 E3", 0.32, 0.45)
    _horns(track, chance, 0.94, "A4 E4 A3 A2", 1.3, 0.5)
    _choir(track, chance, 0.7, "A3 E4 A4", 2.8, 0.1)
    _strum(track, 2.2, "A3 E4 A4 E5 A5", 0.05, 0.22)
    return track.in_room(2.2, 0.55)


def loss(chance: Chance) -> Wave:
    """Walls fall, and low horns sink by a semitone."""
    track = Track(chance, 4.2)
    track.add(0.004, play.drum(chance, 54, 1.4), 1)
    track.add(0.004, play.gong(chance, play.pitch("E2"), 3.8), 0.8)
    track.add(0.02, play.rush(chance, 2.2, 0.2, 70, 800), 0.6)
    for _ in range(45):
        at = chance.beta(1.2, 3) * 1.8
        stone = play.wood(chance, 110 * 9 ** chance.uniform(), 0.08)
        track.add(0.03 + at, stone, 0.3 / (1 + 2 * at), chance.uniform(-0.8, 0.8))
    _horns(track, chance, 0.3, "F3 B2 F2", 0.65, 0.45)
    for note, pan in (("E3", 0), ("B2", -0.4), ("E2", 0.4)):
        track.add(1.05, play.horn(chance, note, 1.5, 0.82, sag=0.04), 0.4, pan)
    track.add(1.05, play.drum(chance, 54, 1.4), 0.7)
    return track.in_room(2.2, 0.55)


def victory(chance: Chance) -> Wave:
    """A fanfare on C, the brightest order of the same seven strings."""
    track = Track(chance, 7)
    fanfare = (
        (0.004, "G3 C3", 0.13),
        (0.2, "G3 C3", 0.13),
        (0.4, "C4 G3 C3", 0.46),
        (1.0, "G3 C3", 0.13),
        (1.2, "C4 G3", 0.13),
        (1.4, "G4 C4 G3", 0.5),
        (2.0, "F4 C4 F3", 0.22),
        (2.3, "G4 D4 G3", 0.22),
        (2.6, "A4 D4 D3", 0.14),
        (2.8, "B4 G4 G3", 0.14),
        (3.0, "C5 G4 C4 C3", 1.8),
    )
    for at, notes, seconds in fanfare:
        _horns(track, chance, at, notes, seconds, 0.42 + 0.03 * at)
        track.add(at, play.drum(chance, 65 if seconds > 0.3 else 98, 0.7), min(0.9, 0.3 + seconds))
    _strum(track, 0.4, "C4 G4 C5", 0.03, 0.25)
    _strum(track, 1.4, "C4 G4 C5 E5", 0.03, 0.25)
    track.add(3, play.gong(chance, play.pitch("C3"), 4), 0.65)
    _choir(track, chance, 2.7, "C3 G3 C4 G4", 3.3, 0.1)
    _strum(track, 3, "C4 D4 E4 G4 A4 C5 D5 E5 G5 C6", 0.06, 0.22)
    _strum(track, 4.8, "C3 G3 C4 G4 C5", 0.06, 0.3)
    return track.in_room(2.3, 0.55)


def defeat(chance: Chance) -> Wave:
    """A lament down the Dorian tetrachord, over a slow drum."""
    track = Track(chance, 6.2)
    for at, notes in (
        (0.004, "A2 E3 A4"),
        (0.75, "C4 G4"),
        (1.5, "D3 A3 F4"),
        (2.6, "E2 B2 E3 E4"),
    ):
        _strum(track, at, notes, 0.05, 0.55)
    for at in (0.004, 1.5, 2.6):
        track.add(at, play.drum(chance, 55, 1.3), 0.55)
    for at, note, seconds in ((0.05, "A3", 0.6), (0.8, "G3", 0.6), (1.55, "F3", 0.95)):
        track.add(at, play.horn(chance, note, seconds, 0.6), 0.26, 0.2)
    track.add(2.65, play.horn(chance, "E3", 1.5, 0.55, sag=0.015), 0.26, 0.2)
    track.add(2.6, play.gong(chance, play.pitch("E2"), 3.6), 0.35)
    _choir(track, chance, 2.4, "E2 B2 E3", 3, 0.07)
    return track.in_room(2.4, 0.6)


def hades(chance: Chance) -> Wave:
    """A stone gate grinds open on three tolls, and voices below hold a tritone."""
    track = Track(chance, 4.6)
    track.add(0.02, play.rush(chance, 1.6, 0.7, 90, 700), 0.45)
    track.add(0.1, play.creak(chance, 1.1), 0.2, -0.3)
    for at, level in ((0.004, 0.9), (0.95, 0.7), (1.9, 1)):
        track.add(at, play.gong(chance, play.pitch("B2"), 2.6), level * 0.7)
        track.add(at, play.drum(chance, 50, 1.2), level * 0.7)
    _choir(track, chance, 0.5, "B1 B2 F3", 3.6, 0.15)
    _choir(track, chance, 1.7, "C4 F4", 2.4, 0.07)
    return track.in_room(2.6, 0.7)


def undead(chance: Chance) -> Wave:
    """Earth gives way, bones knock together from the feet up, and a breath is drawn."""
    track = Track(chance, 1.4)
    track.add(0.004, play.burst(chance, 0.3, 120, 1100), 0.6)
    for bone in range(16):
        knock = play.wood(chance, 520 * 1.085**bone * chance.uniform(0.9, 1.1), 0.045)
        at = 0.03 + 0.62 * (bone / 16) ** 0.8 + chance.uniform(0, 0.02)
        track.add(at, knock, chance.uniform(0.3, 0.6), chance.uniform(-0.5, 0.5))
    track.add(0.3, play.rush(chance, 0.8, 0.45, 500, 2200), 0.2)
    _choir(track, chance, 0.25, "B2", 0.9, 0.07)
    return track.in_room(0.9, 0.35)
