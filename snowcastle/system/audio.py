"""Effects by name, thinned out so that a horde is not noise, and cross-faded music.

A sound's folder under resources/sounds decides how it is played (see docs/developers/sound.md).
"""

import math
import random
import wave
from collections import deque
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from snowcastle.storage.paths import RESOURCES

if TYPE_CHECKING:
    from snowcastle.system.mixer import Mixer, Playback

SOUNDS = RESOURCES / "sounds"

EFFECT_VOICES = 16
CUE_VOICES = 6
COPIES = 3
REPEAT_SECONDS = 0.06
PITCH_SEMITONES = 1.2
MENU_SEMITONES = 0.6
WIDEST_PAN = 0.7
"""At 1, a sound at the screen's edge would be missing from one ear."""
CENTRE_GAIN = math.sqrt(0.5)
"""What panning leaves in each speaker of a sound in the middle. Music is given the same."""
DUCKED_GAIN = 0.4
"""Of the music and the effects, while a cue whose name ends in "warning" plays."""
DUCK_SECONDS, RECOVERY_SECONDS = 0.03, 0.5
FADE_SECONDS = 1.2
STING_FADE_SECONDS = 0.25
# A sound starts a little late, so its voice is kept this long after it should have ended.
LATENCY_SECONDS = 0.1


@cache
def sounds_in(*folders: str) -> dict[str, Path]:
    return {path.stem: path for folder in folders for path in (SOUNDS / folder).glob("*.*")}


@dataclass
class Voice:
    name: str
    is_cue: bool
    playback: "Playback"
    gain: float
    seconds_left: float


@dataclass
class Track:
    fade: float
    """From 0, silent, to 1."""
    playback: "Playback | None" = None
    """None until there is a device to play it on."""


class Audio:
    def __init__(self) -> None:
        self.heard: deque[str] = deque(maxlen=256)
        """The names most recently asked for, whether or not there was room to play them."""
        self.voices: list[Voice] = []
        self.tracks: dict[str, Track] = {}
        self._mixer: Mixer | None = None
        self._current: str | None = None
        self._music_volume = 1.0
        self._effects_volume = 1.0
        self._duck = 1.0
        self._fade_seconds = FADE_SECONDS
        self._clock = 0.0
        self._resting_until: dict[str, float] = {}
        self._random = random.Random()

    def connect(self) -> None:
        """Loads SDL and opens the device. Until then, effects are dropped and music waits."""
        from snowcastle.system.mixer import Mixer

        self._mixer = Mixer()

    def play(self, name: str, pan: float = 0, volume: float = 1) -> None:
        """Plays an effect or a cue, if there is room. `pan` runs from -1, left, to 1, right."""
        path = sounds_in("effects", "cues")[name]
        self.heard.append(name)
        is_resting = self._clock < self._resting_until.get(name, 0)
        if not self._mixer or is_resting or volume * self._effects_volume <= 0:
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
        samples = _panned(_pitched(_read_wav(path), semitones), pan)
        playback = self._mixer.start(samples, self._volume_of_voice(gain, is_cue))
        self.voices.append(Voice(name, is_cue, playback, gain, playback.seconds + LATENCY_SECONDS))

    def music(self, name: str | None) -> None:
        """Cross-fades to a looping track, to a sting that plays once, or to silence."""
        if name == self._current:
            return
        is_sting = name in sounds_in("stings")
        if name is not None:
            if name not in sounds_in("music", "stings"):
                raise KeyError(name)
            self.heard.append(name)
            if is_sting and name in self.tracks:
                self._stop(self.tracks.pop(name).playback)
            self.tracks.setdefault(name, Track(fade=1 if is_sting else 0))
        self._current = name
        self._fade_seconds = STING_FADE_SECONDS if is_sting else FADE_SECONDS

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if not self._mixer:
            return
        self._mixer.follow_device()
        # Ending before ageing spares a sound that began at the close of a very long frame.
        for voice in [voice for voice in self.voices if voice.seconds_left <= 0]:
            self._stop(voice.playback)
            self.voices.remove(voice)
        for voice in self.voices:
            voice.seconds_left -= seconds
        self._duck_under_warnings(seconds)

        step = seconds / self._fade_seconds
        for name, track in list(self.tracks.items()):
            if name != self._current and track.fade <= step:
                self._stop(self.tracks.pop(name).playback)
                continue
            track.fade = min(1, track.fade + (step if name == self._current else -step))
            if track.playback:
                self._mixer.set_volume(track.playback, self._volume_of(track))
            elif self._mixer.is_open:
                path, loops = sounds_in("music", "stings")[name], name in sounds_in("music")
                track.playback = self._mixer.start_file(path, self._volume_of(track), loops)

    def set_volumes(self, music: float, effects: float, master: float = 1) -> None:
        """Each runs from 0 to 1, and reaches the sounds already playing."""
        self._music_volume, self._effects_volume = music * master, effects * master
        self._set_voices()

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()
        self.voices.clear()
        self.tracks.clear()
        self._mixer = self._current = None

    def _duck_under_warnings(self, seconds: float) -> None:
        is_warning = any(each.is_cue and each.name.endswith("warning") for each in self.voices)
        step = (1 - DUCKED_GAIN) * seconds / (-DUCK_SECONDS if is_warning else RECOVERY_SECONDS)
        if (duck := max(DUCKED_GAIN, min(self._duck + step, 1))) != self._duck:
            self._duck = duck
            self._set_voices()

    def _set_voices(self) -> None:
        if self._mixer:
            for each in self.voices:
                self._mixer.set_volume(each.playback, self._volume_of_voice(each.gain, each.is_cue))

    def _volume_of_voice(self, gain: float, is_cue: bool) -> float:
        return gain * self._effects_volume * (1 if is_cue else self._duck)

    def _stop(self, playback: "Playback | None") -> None:
        if self._mixer and playback:
            self._mixer.stop(playback)

    def _volume_of(self, track: Track) -> float:
        # A sine keeps the power of two crossing tracks constant.
        return CENTRE_GAIN * self._music_volume * self._duck * math.sin(track.fade * math.pi / 2)


def _pitch_range(name: str, is_cue: bool) -> float:
    """In semitones. A fanfare stays in tune, but a menu's blips come too often to be all alike."""
    if name.startswith("menu_"):
        return MENU_SEMITONES
    return 0 if is_cue else PITCH_SEMITONES


@cache
def _read_wav(path: Path) -> NDArray[np.int16]:
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


def _pitched(mono: NDArray[np.int16], semitones: float) -> NDArray[np.float64]:
    """SDL_mixer cannot change pitch, so the samples are read faster or slower."""
    places = np.arange(0, len(mono), 2 ** (semitones / 12))
    return np.asarray(np.interp(places, np.arange(len(mono)), mono))


def _panned(mono: NDArray[np.float64], pan: float) -> NDArray[np.int16]:
    """At constant power."""
    angle = math.pi / 4 * (1 + WIDEST_PAN * max(-1, min(pan, 1)))
    stereo = np.empty((len(mono), 2), np.int16)
    stereo[:, 0], stereo[:, 1] = mono * math.cos(angle), mono * math.sin(angle)
    return stereo
