"""Every sound by name: where its file belongs, and its finished samples."""

from pathlib import Path

from audio import loudness
from audio.effects import recipes
from audio.score import render
from audio.scores import MUSIC, STINGS
from audio.synth import Sound

SOUNDS = Path(__file__).resolve().parents[2] / "resources" / "sounds"


def files() -> dict[str, Path]:
    paths = {name: f"{recipe.folder}/{name}.wav" for name, recipe in recipes().items()}
    paths |= {name: f"music/{name}.ogg" for name in MUSIC}
    paths |= {name: f"stings/{name}.ogg" for name in STINGS}
    return {name: SOUNDS / path for name, path in paths.items()}


def make(name: str) -> Sound:
    if score := (MUSIC | STINGS).get(name):
        sound = render(score, loops=name in MUSIC)
        gain = loudness.MUSIC_LEVEL - loudness.music_loudness(sound)
        return loudness.amplified(sound, gain, loops=name in MUSIC)
    recipe = recipes()[name]
    sound = recipe.make()
    return loudness.amplified(sound, recipe.level - loudness.effect_loudness(sound))
