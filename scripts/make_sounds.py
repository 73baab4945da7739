"""Synthesise every sound of the game, the same each time, and print its levels.

    python -m scripts.make_sounds

Nothing is recorded or sampled. `sounds/` has the instruments and what they play.
"""

import io
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from scripts.sounds import background, cues
from scripts.sounds.studio import RATE, Chance, Wave, loudness

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "cyclades_resources" / "sounds"
SOUNDS: dict[str, tuple[Callable[[Chance], Wave], float]] = {
    "ambience": (background.ambience, -25),
    "coins": (cues.coins, -23),
    "oars": (cues.oars, -23),
    "march": (cues.march, -23),
    "dice": (cues.dice, -22),
    "build": (cues.build, -22),
    "undead": (cues.undead, -22),
    "god": (cues.god, -20),
    "creature": (cues.creature, -19),
    "turn": (cues.turn, -18),
    "attack": (cues.attack, -15),
    "hades": (cues.hades, -14),
    "defeat": (cues.defeat, -15),
    "loss": (cues.loss, -14),
    "metropolis": (cues.metropolis, -13),
    "victory": (cues.victory, -12),
}
"""Each one's score, and its loudest moment in LUFS: what matters more is louder."""


def make(name: str) -> Wave:
    score, level = SOUNDS[name]
    wave = score(Chance(zlib.crc32(name.encode())))
    return np.asarray(wave * 10 ** ((level - loudness(wave)) / 20))


def _write(path: Path, wave: Wave) -> None:
    import soundfile  # Only writing needs an encoder.

    data = io.BytesIO()
    with soundfile.SoundFile(data, "w", RATE, 2, format="OGG", compression_level=0.3) as file:
        # libsndfile's encoder overflows its stack on a long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    data.seek(0)
    # Ogg stamps each stream with a random number, which alone should not change a file.
    if not path.exists() or not np.array_equal(soundfile.read(path)[0], soundfile.read(data)[0]):
        path.write_bytes(data.getvalue())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in SOUNDS:
        wave, path = make(name), FOLDER / f"{name}.ogg"
        _write(path, wave)
        print(
            f"{name:11}{len(wave) / RATE:5.1f} s {loudness(wave):6.1f} LUFS"
            f"  peak {20 * np.log10(np.abs(wave).max()):5.1f} dB {path.stat().st_size // 1000:5} kB"
        )


if __name__ == "__main__":
    main()
