"""Measures the sound files that ship."""

import functools

import numpy as np
import pytest
import soundfile

from audio import catalogue, loudness, measure, sound_files
from audio.effects import recipes
from audio.scores import MUSIC, STINGS
from audio.synth import RATE

FILES = catalogue.files()
PIECES = MUSIC | STINGS


@functools.cache
def shipped(name):
    return sound_files.read(FILES[name])


def test_the_folder_holds_the_catalogue_and_nothing_else_within_its_budget():
    present = set(catalogue.SOUNDS.rglob("*.*"))

    assert present == set(FILES.values())
    assert sum(path.stat().st_size for path in present) < 14_000_000


def test_every_file_is_mono_at_the_mixers_rate():
    for name, path in FILES.items():
        info = soundfile.info(path)
        encoding = "VORBIS" if name in PIECES else "PCM_16"
        assert (info.channels, info.samplerate, info.subtype) == (1, 22_050, encoding), name


def test_no_sound_clips_or_has_an_offset_and_no_effect_clicks_at_its_ends():
    for name in FILES:
        sound = shipped(name)
        assert measure.peak(sound) < -3, name
        assert abs(sound.mean()) < 0.0001, name
        assert name in PIECES or sound[0] == sound[-1] == 0, name


def test_effects_are_as_loud_as_their_recipes_ask():
    for name, recipe in recipes().items():
        assert loudness.effect_loudness(shipped(name)) == pytest.approx(recipe.level, abs=1), name


def test_effects_and_stings_were_remade_after_their_last_change():
    for name in recipes():
        np.testing.assert_allclose(shipped(name), catalogue.make(name), atol=0.001, err_msg=name)
    for name in STINGS:
        assert np.corrcoef(shipped(name), catalogue.make(name))[0, 1] > 0.99, name


@pytest.mark.parametrize("name", PIECES)
def test_music_is_evenly_loud(name):
    sound = shipped(name)

    assert loudness.music_loudness(sound) == pytest.approx(-23, abs=0.5)
    assert measure.loudness_range(sound) < 6


@pytest.mark.parametrize("name", STINGS)
def test_a_sting_dies_away(name):
    assert measure.closing_peak(shipped(name)) < -60


@pytest.mark.parametrize("name", MUSIC)
def test_a_track_loops_with_no_gap_and_no_click(name):
    assert measure.closing_peak(shipped(name)) > -45
    assert measure.seam_step(shipped(name)) < 1


@pytest.mark.parametrize("name", PIECES)
def test_music_is_in_its_key_and_its_written_tune_stands_out(name):
    sound, score = shipped(name), PIECES[name]

    assert measure.share_in_key(sound, score.transpose) > 0.85
    assert measure.share_in_key(sound, score.transpose + 1) < 0.5
    assert measure.share_of_tune_on_top(sound, score) > 0.75


@pytest.mark.parametrize("name", MUSIC)
def test_a_track_lasts_a_minute_and_has_more_than_one_tune(name):
    assert len(shipped(name)) >= 60 * RATE
    assert len({section.sheet for section in MUSIC[name].sections}) > 1
