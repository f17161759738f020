"""The mixer: effects by name, thinned out so that a horde is not noise, and cross-faded music.

A sound's folder under resources/sounds decides how it is played (see docs/sound.md).
"""

import math
import random
from collections import deque
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import arcade
from pyglet import media

from snowcastle.storage.paths import RESOURCES

SOUNDS = RESOURCES / "sounds"

EFFECT_VOICES = 16
CUE_VOICES = 6
COPIES = 3
REPEAT_SECONDS = 0.06
PITCH_SEMITONES = 1.2
MENU_SEMITONES = 0.6
WIDEST_PAN_DEGREES = 22
FADE_SECONDS = 1.2
STING_FADE_SECONDS = 0.25
# Drivers start a little late, so a player is kept this long after it should have ended.
LATENCY_SECONDS = 0.1


@cache
def sounds_in(*folders: str) -> dict[str, Path]:
    return {path.stem: path for folder in folders for path in (SOUNDS / folder).glob("*.wav")}


@cache
def _load(path: Path) -> media.Source:
    return arcade.Sound(path).source


@dataclass
class Voice:
    name: str
    is_cue: bool
    player: media.Player
    gain: float
    seconds_left: float


@dataclass
class Track:
    player: media.Player
    fade: float
    """From 0, silent, to 1."""


class Audio:
    def __init__(self) -> None:
        self.heard: deque[str] = deque(maxlen=256)
        """The names most recently asked for, whether or not there was room to play them."""
        self.voices: list[Voice] = []
        self.tracks: dict[str, Track] = {}
        self._current: str | None = None
        self._music_volume = 1.0
        self._effects_volume = 1.0
        self._fade_seconds = FADE_SECONDS
        self._clock = 0.0
        self._resting_until: dict[str, float] = {}
        self._random = random.Random()

    def play(self, name: str, pan: float = 0, volume: float = 1) -> None:
        """Plays an effect or a cue, if there is room. `pan` runs from -1, left, to 1, right."""
        path = sounds_in("effects", "cues")[name]
        self.heard.append(name)
        if self._clock < self._resting_until.get(name, 0) or volume * self._effects_volume <= 0:
            return
        self._resting_until[name] = self._clock + REPEAT_SECONDS

        # Cues have voices of their own, so that no battle can drown a warning.
        is_cue = name in sounds_in("cues")
        others = [voice.name for voice in self.voices if voice.is_cue == is_cue]
        room = CUE_VOICES if is_cue else EFFECT_VOICES
        # Repeats may fill only half the voices, which leaves the rest for something new.
        if len(others) >= (room / 2 if name in others else room) or others.count(name) >= COPIES:
            return
        # Each voice joins a crowd more softly, which keeps the sum from clipping.
        gain = min(volume, 1) / math.sqrt(1 + len(others) / 4)
        semitones = _pitch_range(name, is_cue) * self._random.uniform(-1, 1)
        angle = math.radians(WIDEST_PAN_DEGREES) * max(-1, min(pan, 1))

        source = _load(path)
        player = media.Player()
        player.volume = gain * self._effects_volume
        player.pitch = 2 ** (semitones / 12)
        player.position = (math.sin(angle), 0, -math.cos(angle))
        player.queue(source)
        player.play()
        seconds = source.duration / player.pitch + LATENCY_SECONDS
        self.voices.append(Voice(name, is_cue, player, gain, seconds))

    def music(self, name: str | None) -> None:
        """Cross-fades to a looping track, to a sting that plays once, or to silence."""
        if name == self._current:
            return
        is_sting = name in sounds_in("stings")
        if name is not None:
            path = sounds_in("music", "stings")[name]
            self.heard.append(name)
            if is_sting and name in self.tracks:
                _release(self.tracks.pop(name).player)
            if name not in self.tracks:
                self.tracks[name] = self._start_track(path, is_sting)
        self._current = name
        self._fade_seconds = STING_FADE_SECONDS if is_sting else FADE_SECONDS

    def update(self, seconds: float) -> None:
        self._clock += seconds
        # Ending before ageing spares a sound that began at the close of a very long frame.
        for voice in [voice for voice in self.voices if voice.seconds_left <= 0]:
            _release(voice.player)
            self.voices.remove(voice)
        for voice in self.voices:
            voice.seconds_left -= seconds

        step = seconds / self._fade_seconds
        for name, track in list(self.tracks.items()):
            if name != self._current and track.fade <= step:
                _release(self.tracks.pop(name).player)
            else:
                track.fade = min(1, track.fade + (step if name == self._current else -step))
                self._level(track)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each runs from 0 to 1, and reaches the sounds already playing."""
        self._music_volume, self._effects_volume = music, effects
        for track in self.tracks.values():
            self._level(track)
        for voice in self.voices:
            voice.player.volume = voice.gain * effects

    def close(self) -> None:
        for voice in self.voices:
            _release(voice.player)
        for track in self.tracks.values():
            _release(track.player)
        self.voices.clear()
        self.tracks.clear()
        self._current = None

    def _start_track(self, path: Path, is_sting: bool) -> Track:
        track = Track(media.Player(), fade=1 if is_sting else 0)
        self._level(track)
        track.player.loop = not is_sting
        track.player.queue(_load(path))
        track.player.play()
        return track

    def _level(self, track: Track) -> None:
        # A sine keeps the power of two crossing tracks constant.
        track.player.volume = self._music_volume * math.sin(track.fade * math.pi / 2)


def _pitch_range(name: str, is_cue: bool) -> float:
    """In semitones. A fanfare stays in tune, but a menu's blips come too often to be all alike."""
    if name.startswith("menu_"):
        return MENU_SEMITONES
    return 0 if is_cue else PITCH_SEMITONES


def _release(player: media.Player) -> None:
    # Unless it is paused first, a late end-of-stream event restarts a looping player.
    player.pause()
    player.seek(0)  # hands back OpenAL's unplayed buffers, which deleting alone would leak
    player.delete()
