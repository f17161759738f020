"""Every sound by name: where its file belongs, and its finished samples."""

from pathlib import Path

from audio import loudness
from audio.effects import recipes
from audio.score import render
from audio.scores import MUSIC, STINGS
from audio.synth import Sound

SOUNDS = Path(__file__).resolve().parents[2] / "resources" / "sounds"


def files() -> dict[str, Path]:
    folders = {name: recipe.folder for name, recipe in recipes().items()}
    folders |= dict.fromkeys(MUSIC, "music") | dict.fromkeys(STINGS, "stings")
    return {name: SOUNDS / folder / f"{name}.wav" for name, folder in folders.items()}


def make(name: str) -> Sound:
    if score := (MUSIC | STINGS).get(name):
        sound = render(score)
        return loudness.amplified(sound, loudness.MUSIC_LEVEL - loudness.music_loudness(sound))
    recipe = recipes()[name]
    sound = recipe.make()
    return loudness.amplified(sound, recipe.level - loudness.effect_loudness(sound))
