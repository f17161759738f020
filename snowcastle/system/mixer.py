"""SDL_mixer's channels on the default output device, which may come and go."""

import ctypes
import functools
import os
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from snowcastle.system.sdl import sdl2, sdlmixer, take_events

Samples = NDArray[np.int16]
"""Rows of left and right, at `RATE`."""

RATE = 22_050
_BUFFER_FRAMES = 512
_CHANNELS = 48


@dataclass(eq=False)
class Playback:
    samples: Samples
    volume: float
    loops: bool = False
    chunk: Any = None
    """SDL's description of the samples. Both must live for as long as they are played."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE


class Mixer:
    def __init__(self) -> None:
        self.is_open = False
        self._channels: dict[Playback, int] = {}
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO)
        # SDL's thread must stop reading the samples before they are freed, even without close().
        self._finalizer = weakref.finalize(self, _shut_down, self._channels)
        self._open()

    def start(self, samples: Samples, volume: float, loops: bool = False) -> Playback:
        """Without a device it is silent, but a loop starts again when one is plugged in."""
        playback = Playback(samples, volume, loops)
        if free := set(range(_CHANNELS)).difference(self._channels.values()):
            self._channels[playback] = min(free)
            self._play(playback)
        return playback

    def start_file(self, path: Path, volume: float, loops: bool) -> Playback:
        """Decodes it whole: SDL_mixer streams only one piece at a time, which cannot cross-fade."""
        return self.start(_decode(path), volume, loops)

    def set_volume(self, playback: Playback, volume: float) -> None:
        playback.volume = volume
        if self.is_open and playback in self._channels:
            sdlmixer.Mix_Volume(self._channels[playback], round(volume * sdlmixer.MIX_MAX_VOLUME))

    def stop(self, playback: Playback) -> None:
        channel = self._channels.pop(playback, None)
        if self.is_open and channel is not None:
            sdlmixer.Mix_HaltChannel(channel)

    def follow_device(self) -> None:
        """Moves to the system's default device if ours has gone, or if there was none."""
        for event in take_events(sdl2.SDL_AUDIODEVICEADDED, sdl2.SDL_AUDIODEVICEREMOVED):
            # A device that nobody had opened is removed with the number 0.
            ours_is_gone = event.type == sdl2.SDL_AUDIODEVICEREMOVED and event.adevice.which
            if not event.adevice.iscapture and (ours_is_gone or not self.is_open):
                self._close_device()
                self._open()
                return

    def close(self) -> None:
        self._finalizer()
        self.is_open = False

    def _open(self) -> None:
        # No change of format is allowed, so SDL converts the finished mix for the device.
        spec = RATE, sdl2.AUDIO_S16SYS, 2, _BUFFER_FRAMES
        self.is_open = sdlmixer.Mix_OpenAudioDevice(*spec, None, 0) == 0
        if self.is_open:
            sdlmixer.Mix_AllocateChannels(_CHANNELS)
            for playback in self._channels:
                if playback.loops:
                    self._play(playback)

    def _close_device(self) -> None:
        if self.is_open:
            sdlmixer.Mix_CloseAudio()
        self.is_open = False

    def _play(self, playback: Playback) -> None:
        if self.is_open:
            start = playback.samples.ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))
            size, full = playback.samples.nbytes, sdlmixer.MIX_MAX_VOLUME
            playback.chunk = sdlmixer.Mix_Chunk(0, start, size, full)
            self.set_volume(playback, playback.volume)
            sdlmixer.Mix_PlayChannel(self._channels[playback], playback.chunk, -playback.loops)


def _shut_down(channels: dict[Playback, int]) -> None:
    if sdlmixer.Mix_QuerySpec(None, None, None):  # with no device there are no channels
        for channel in channels.values():
            sdlmixer.Mix_HaltChannel(channel)
        sdlmixer.Mix_CloseAudio()
    channels.clear()
    sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)


@functools.lru_cache(maxsize=4)
def _decode(path: Path) -> Samples:
    """Needs an open device. A minute takes 5 MB, hence the small cache."""
    chunk = sdlmixer.Mix_LoadWAV_RW(sdl2.SDL_RWFromFile(os.fsencode(path), b"rb"), 1)
    if not chunk:
        raise OSError(f"{path} cannot be decoded: {sdl2.SDL_GetError().decode(errors='replace')}")
    raw = ctypes.string_at(chunk.contents.abuf, chunk.contents.alen)
    sdlmixer.Mix_FreeChunk(chunk)
    return np.frombuffer(raw, np.int16).reshape(-1, 2)
