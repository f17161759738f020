import math
import os
import sys

import numpy as np
import pytest
import soundfile

from snowcastle.system.audio import CENTRE_GAIN, Audio, sounds_in
from snowcastle.system.mixer import RATE, Mixer
from snowcastle.system.sdl import sdlmixer

EFFECTS = sorted(sounds_in("effects"))


@pytest.fixture
def audio():
    mixer = Audio()
    mixer.connect()
    yield mixer
    mixer.close()


def wait(audio, seconds):
    for _ in range(round(seconds * 60)):
        audio.update(1 / 60)


def sounding(audio):
    return [voice.name for voice in audio.voices]


def pitch_of(voice):
    frames = soundfile.info(sounds_in("effects", "cues")[voice.name]).frames
    return frames / len(voice.playback.samples)


def balance_of(voice):
    left, right = np.abs(voice.playback.samples).sum(axis=0)
    return round((right - left) / (right + left), 2)


def track_volumes(audio):
    return {name: track.playback.volume / CENTRE_GAIN for name, track in audio.tracks.items()}


def test_an_effect_plays_and_then_gives_its_voice_back(audio):
    audio.play("golem_windup")
    assert sdlmixer.Mix_Playing(-1) == 1

    wait(audio, 3)

    assert sdlmixer.Mix_Playing(-1) == 0
    assert sounding(audio) == []
    assert list(audio.heard) == ["golem_windup"]


def test_a_long_frame_does_not_cut_off_the_sound_that_it_began(audio):
    audio.play("menu_confirm")
    audio.update(2)

    assert sounding(audio) == ["menu_confirm"]


def test_five_hundred_hits_in_a_frame_are_one_sound(audio):
    for _ in range(500):
        audio.play("hit")

    assert sounding(audio) == ["hit"]
    assert len(audio.heard) < 500


def test_a_long_effect_overlaps_itself_three_times_at_most_and_ever_more_softly(audio):
    for _ in range(30):
        audio.play("golem_windup")
        audio.update(1 / 60)

    first, second, third = (voice.playback.volume for voice in audio.voices)
    assert first > second > third


def test_a_horde_is_limited_and_leaves_room_for_a_warning(audio):
    for name in EFFECTS:
        audio.play(name)
    assert len(audio.voices) == 16

    audio.play("life_lost")

    assert sounding(audio)[-1] == "life_lost"
    assert audio.voices[-1].playback.volume == 1


def test_a_din_of_repeats_leaves_room_for_the_players_own_action(audio):
    din = ["crumble", "explosion", "tower_flame", "tower_slow", "cannon", "golem_smash"]
    for _ in range(15):
        for name in din:
            audio.play(name)
        audio.update(1 / 60)

    audio.play("build")

    assert sounding(audio)[-1] == "build"


def test_effects_vary_in_pitch_and_cues_stay_in_tune(audio):
    for name in [*EFFECTS[:10], "wave_clear"]:
        audio.play(name)

    *effects, cue = (pitch_of(voice) for voice in audio.voices)
    assert len(set(effects)) > 8
    assert all(0.9 < pitch < 1.1 for pitch in effects)
    assert cue == 1


def test_a_menus_blips_vary_a_little_in_pitch(audio):
    pitches = []
    for _ in range(8):
        audio.play("menu_move")
        pitches.append(pitch_of(audio.voices[-1]))
        wait(audio, 0.3)

    assert len(set(pitches)) > 4
    assert all(0.96 < pitch < 1.04 for pitch in pitches)


def test_pan_moves_a_sound_sideways_and_is_clamped(audio):
    for name, pan in zip(EFFECTS, (-40, -1, 0, 0.5, 1, math.inf), strict=False):
        audio.play(name, pan)

    far_left, left, middle, half, right, far_right = map(balance_of, audio.voices)
    assert far_left == left < middle == 0 < half < right == far_right


def test_volumes_reach_what_is_already_playing(audio):
    audio.music("grace")
    wait(audio, 2)
    audio.play("hit", volume=0.5)

    audio.set_volumes(music=0.6, effects=0.8, master=0.5)
    wait(audio, 1 / 60)

    assert track_volumes(audio) == {"grace": pytest.approx(0.3)}
    assert audio.voices[0].playback.volume == pytest.approx(0.2)


def test_all_else_gives_way_to_a_warning_and_then_comes_back(audio):
    audio.music("wave")
    wait(audio, 2)
    audio.play("golem_windup")
    audio.play("warning")

    wait(audio, 0.1)
    assert [voice.playback.volume for voice in audio.voices] == pytest.approx([0.4, 1])
    assert track_volumes(audio) == pytest.approx({"wave": 0.4})
    wait(audio, 3)
    assert track_volumes(audio) == pytest.approx({"wave": 1})


def test_muted_effects_take_no_voice(audio):
    audio.set_volumes(music=1, effects=0)
    audio.play("hit")

    assert sounding(audio) == []


def test_tracks_cross_fade_at_constant_power(audio):
    audio.music("grace")
    wait(audio, 2)

    audio.music("wave")
    wait(audio, 0.6)
    half = pytest.approx(math.sqrt(0.5))
    assert track_volumes(audio) == {"grace": half, "wave": half}

    wait(audio, 1)
    assert track_volumes(audio) == {"wave": 1}

    audio.music(None)
    wait(audio, 2)
    assert audio.tracks == {}


def test_a_track_carries_on_when_asked_for_again_even_while_it_fades(audio):
    audio.music("grace")
    wait(audio, 2)
    playback = audio.tracks["grace"].playback

    for name in ("grace", "wave", "grace"):
        audio.music(name)
        wait(audio, 0.3)

    assert audio.tracks["grace"].playback is playback
    assert list(audio.heard) == ["grace", "wave", "grace"]


def test_a_track_loops_but_a_sting_plays_once_at_full_volume(audio):
    audio.music("boss")
    wait(audio, 2)
    assert audio.tracks["boss"].playback.loops

    audio.music("victory")
    wait(audio, 1 / 60)
    assert track_volumes(audio)["victory"] == 1
    assert not audio.tracks["victory"].playback.loops


def test_a_sting_asked_for_anew_starts_again(audio):
    playbacks = []
    for name in ("defeat", "defeat", "grace", "defeat"):
        audio.music(name)
        wait(audio, 1 / 60)
        playbacks.append(audio.tracks["defeat"].playback)

    assert playbacks[0] is playbacks[1] is not playbacks[3]


def test_music_that_was_asked_for_before_sdl_was_loaded_starts_afterwards():
    audio = Audio()
    audio.music("launcher")
    audio.play("menu_move")
    wait(audio, 0.1)

    audio.connect()
    wait(audio, 0.1)

    assert sdlmixer.Mix_Playing(-1) == 1
    audio.close()


def test_an_unknown_name_raises_even_when_muted(audio):
    audio.set_volumes(0, 0)

    with pytest.raises(KeyError, match="kazoo"):
        audio.play("kazoo")
    with pytest.raises(KeyError, match="hit"):
        audio.music("hit")


@pytest.mark.parametrize("device", ["dummy", "none"])
def test_a_long_battle_never_runs_out_of_voices_with_or_without_a_device(device, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", device)
    audio, played = Audio(), set()
    audio.connect()
    for frame in range(600):
        audio.music(("grace", "wave", "victory")[frame // 20 % 3])
        for name in sounds_in("effects", "cues"):
            audio.play(name, pan=frame % 7 - 3)
        played.update(voice.playback for voice in audio.voices)
        audio.update(1 / 60)
    audio.close()

    assert len(played) > 256
    assert {playback.chunk is not None for playback in played} == {device == "dummy"}


def test_a_mixer_that_is_dropped_unclosed_stops_playing_its_freed_samples(audio):
    dropped = Mixer()
    dropped.start(np.ones((RATE, 2), np.int16), 1, loops=True)
    assert sdlmixer.Mix_Playing(-1) == 1

    del dropped

    assert sdlmixer.Mix_Playing(-1) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' file names are always Unicode")
def test_music_plays_from_a_folder_whose_name_is_not_utf_8(audio, tmp_path):
    (folder := tmp_path / os.fsdecode(b"Jeux vid\xe9o")).mkdir()
    (copy := folder / "victory.ogg").write_bytes(min(sounds_in("stings").values()).read_bytes())

    assert audio._mixer.start_file(copy, 1, loops=False).seconds > 1
