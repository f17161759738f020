"""Measures the WAV files that ship."""

import wave

import numpy as np
import pytest

from audio import catalogue, loudness, measure, wav
from audio.effects import recipes
from audio.scores import MUSIC, STINGS
from audio.synth import RATE

FILES = catalogue.files()
PIECES = MUSIC | STINGS


def shipped(name):
    return wav.read(FILES[name])


def test_the_folder_holds_the_catalogue_and_nothing_else_within_its_budget():
    present = set(catalogue.SOUNDS.rglob("*.wav"))

    assert present == set(FILES.values())
    assert sum(path.stat().st_size for path in present) < 19_000_000


def test_every_file_is_mono_16_bit_pcm():
    for name, path in FILES.items():
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, 22_050), name


def test_no_sound_clips_clicks_at_its_ends_or_has_an_offset():
    for name in FILES:
        sound = shipped(name)
        assert measure.peak(sound) < -3, name
        assert sound[0] == sound[-1] == 0, name
        assert abs(sound.mean()) < 0.0001, name


def test_effects_are_as_loud_as_their_recipes_ask():
    for name, recipe in recipes().items():
        assert loudness.effect_loudness(shipped(name)) == pytest.approx(recipe.level, abs=1), name


def test_effects_and_stings_were_remade_after_their_last_change():
    for name in [*recipes(), *STINGS]:
        np.testing.assert_allclose(shipped(name), catalogue.make(name), atol=0.001, err_msg=name)


@pytest.mark.parametrize("name", PIECES)
def test_music_is_evenly_loud_and_ends_on_a_rest(name):
    sound = shipped(name)

    assert loudness.music_loudness(sound) == pytest.approx(-23, abs=0.5)
    assert measure.loudness_range(sound) < 6
    assert measure.seam(sound) < -60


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
