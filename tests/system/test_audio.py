import ctypes.util
import math
import os
import subprocess
import sys

import pytest

from snowcastle.system.audio import Audio, sounds_in

EFFECTS = sorted(sounds_in("effects"))


@pytest.fixture
def audio():
    mixer = Audio()
    yield mixer
    mixer.close()


def wait(audio, seconds):
    for _ in range(round(seconds * 60)):
        audio.update(1 / 60)


def sounding(audio):
    return [voice.name for voice in audio.voices]


def track_volumes(audio):
    return {name: track.player.volume for name, track in audio.tracks.items()}


def test_an_effect_plays_and_then_gives_its_voice_back(audio):
    audio.play("hit")
    player = audio.voices[0].player
    assert player.playing

    wait(audio, 0.5)

    assert not player.playing
    assert sounding(audio) == []
    assert list(audio.heard) == ["hit"]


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

    first, second, third = (voice.player.volume for voice in audio.voices)
    assert first > second > third


def test_a_horde_is_limited_and_leaves_room_for_a_warning(audio):
    for name in EFFECTS:
        audio.play(name)
    assert len(audio.voices) == 16

    audio.play("life_lost")

    assert sounding(audio)[-1] == "life_lost"
    assert audio.voices[-1].player.volume == 1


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

    *effects, cue = (voice.player.pitch for voice in audio.voices)
    assert len(set(effects)) == 10
    assert all(0.9 < pitch < 1.1 for pitch in effects)
    assert cue == 1


def test_a_menus_blips_vary_a_little_in_pitch(audio):
    pitches = []
    for _ in range(8):
        audio.play("menu_move")
        pitches.append(audio.voices[-1].player.pitch)
        wait(audio, 0.3)

    assert len(set(pitches)) == 8
    assert all(0.96 < pitch < 1.04 for pitch in pitches)


def test_pan_moves_a_sound_sideways_and_is_clamped(audio):
    for name, pan in zip(EFFECTS, (-40, -1, 0, 0.5, 1, math.inf), strict=False):
        audio.play(name, pan)

    far_left, left, middle, half, right, far_right = (v.player.position[0] for v in audio.voices)
    assert far_left == left < middle == 0 < half < right == far_right


def test_volumes_reach_what_is_already_playing(audio):
    audio.music("grace")
    wait(audio, 2)
    audio.play("hit", volume=0.5)

    audio.set_volumes(music=0.3, effects=0.4)

    assert track_volumes(audio) == {"grace": pytest.approx(0.3)}
    assert audio.voices[0].player.volume == pytest.approx(0.2)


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
    player = audio.tracks["grace"].player
    wait(audio, 2)

    for name in ("grace", "wave", "grace"):
        audio.music(name)
        wait(audio, 0.3)

    assert audio.tracks["grace"].player is player
    assert list(audio.heard) == ["grace", "wave", "grace"]


def test_a_track_loops_but_a_sting_plays_once_at_full_volume(audio):
    audio.music("boss")
    audio.tracks["boss"].player.dispatch_event("on_eos")
    assert audio.tracks["boss"].player.playing

    audio.music("victory")
    assert track_volumes(audio)["victory"] == 1
    audio.tracks["victory"].player.dispatch_event("on_eos")
    audio.music("victory")
    assert not audio.tracks["victory"].player.playing


def test_a_sting_asked_for_anew_starts_again(audio):
    audio.music("defeat")
    audio.tracks["defeat"].player.dispatch_event("on_eos")

    audio.music("grace")
    audio.music("defeat")

    assert audio.tracks["defeat"].player.playing


def test_a_closed_track_is_not_revived_by_its_late_ending(audio):
    audio.music("grace")
    player = audio.tracks["grace"].player

    audio.close()
    player.dispatch_event("on_eos")

    assert not player.playing


def test_an_unknown_name_raises_even_when_muted(audio):
    audio.set_volumes(0, 0)

    with pytest.raises(KeyError, match="kazoo"):
        audio.play("kazoo")
    with pytest.raises(KeyError, match="hit"):
        audio.music("hit")


BATTLE = """
from snowcastle.system.audio import Audio, sounds_in
from pyglet import media

audio, players = Audio(), set()
for frame in range(600):
    audio.music(sorted(sounds_in("music", "stings"))[frame // 20 % 8])
    for name in sounds_in("effects", "cues"):
        audio.play(name, pan=frame % 7 - 3)
    # Holding on to the players shows that the mixer, not the collector, frees their voices.
    players.update(voice.player for voice in audio.voices)
    audio.update(1 / 60)
audio.close()
driver = media.get_audio_driver()
if hasattr(driver, "device"):
    assert len(driver.device.buffer_pool) > 0, "sounds that were cut short kept their buffers"
    assert driver.device.buffer_pool.get_buffer().name < 200, "buffers are not being reused"
print(type(driver).__name__, len(players))
"""


@pytest.mark.skipif(not ctypes.util.find_library("openal"), reason="OpenAL is not installed")
@pytest.mark.parametrize(("device", "driver"), [("null", "OpenALDriver"), ("none", "SilentDriver")])
def test_a_long_battle_never_runs_out_of_voices_with_or_without_a_device(device, driver):
    result = subprocess.run(
        [sys.executable, "-c", BATTLE],
        env=os.environ | {"ALSOFT_DRIVERS": device, "PYGLET_AUDIO": "openal,silent"},
        capture_output=True,
        text=True,
        check=False,
    )

    assert result.returncode == 0, result.stderr
    used, plays = result.stdout.split()
    assert used == driver
    assert int(plays) > 256
