"""Prints the figures of docs/developers/sound.md. Given a folder, draws spectrograms into it."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from audio import catalogue, loudness, measure, sound_files
from audio.effects import recipes
from audio.scores import MUSIC, STINGS
from audio.synth import RATE, Sound

LOWEST_HERTZ = 50
SHOWN_DECIBELS = 55


def print_figures(sounds: dict[str, Sound]) -> None:
    print("| Piece | Seconds | Loudness | Range | Peak | Seam | In key | Tune on top |")
    print("|---" * 8 + "|")
    for name, score in (MUSIC | STINGS).items():
        sound = sounds[name]
        print(
            f"| {name} | {len(sound) / RATE:.1f} | {loudness.music_loudness(sound):.1f} "
            f"| {measure.loudness_range(sound):.1f} | {measure.peak(sound):.1f} "
            f"| {measure.seam_step(sound):.1f} "
            f"| {measure.share_in_key(sound, score.transpose):.0%} "
            f"| {measure.share_of_tune_on_top(sound, score):.0%} |"
        )
    print("\n| Level | Effects and cues | Loudness | Highest peak |\n|---|---|---|---|")
    for level in sorted({recipe.level for recipe in recipes().values()}):
        group = [sounds[name] for name, recipe in recipes().items() if recipe.level == level]
        levels = [loudness.effect_loudness(sound) for sound in group]
        print(
            f"| {level} | {len(group)} | {min(levels):.1f} to {max(levels):.1f} "
            f"| {max(map(measure.peak, group)):.1f} |"
        )
    print(f"\nLargest offset: {max(abs(sound.mean()) for sound in sounds.values()):.6f}")
    print(f"Size: {sum(path.stat().st_size for path in catalogue.files().values()) / 1e6:.1f} MB")


def draw_spectrograms(
    sounds: dict[str, Sound], frame: int, cell: tuple[int, int], columns: int
) -> Image.Image:
    """A grid in which time runs right at one scale, and octaves run up."""
    width, height = cell
    page = Image.new("L", (width * columns, height * -(-len(sounds) // columns)))
    rows = np.round(np.geomspace(RATE / 2, LOWEST_HERTZ, height) * frame / RATE).astype(int)
    longest = max(map(len, sounds.values()))
    for index, (name, sound) in enumerate(sounds.items()):
        power = measure.spectrogram(sound, frame).T[rows]
        shade = np.clip(1 + 10 * np.log10(power / power.max() + 1e-12) / SHOWN_DECIBELS, 0, 1)
        picture = Image.fromarray((255 * shade**2).astype(np.uint8))
        corner = (index % columns * width, index // columns * height)
        page.paste(picture.resize((width * len(sound) // longest, height)), corner)
        ImageDraw.Draw(page).text(corner, name, fill=255)
    return page


if __name__ == "__main__":
    everything = {name: sound_files.read(path) for name, path in catalogue.files().items()}
    print_figures(everything)
    for folder in map(Path, sys.argv[1:]):
        folder.mkdir(parents=True, exist_ok=True)
        effects = {name: everything[name] for name in recipes()}
        pieces = {name: everything[name] for name in MUSIC | STINGS}
        draw_spectrograms(effects, 256, (170, 120), columns=12).save(folder / "effects.png")
        draw_spectrograms(pieces, 2_048, (1_900, 240), columns=1).save(folder / "music.png")
