import numpy as np
import pytest

from audio.synth import RATE, SAW, glide, noise, oscillate


def power_by_hertz(second_of_sound):
    return np.abs(np.fft.rfft(second_of_sound * np.hanning(RATE))) ** 2


@pytest.mark.parametrize("hertz", [110, 880, 3_100])
def test_a_bright_voice_has_no_overtone_out_of_tune(hertz):
    power = power_by_hertz(oscillate(SAW, glide(1, [hertz])))
    on_a_harmonic = (np.arange(len(power)) + 3) % hertz <= 6

    assert power.argmax() == hertz
    assert power[~on_a_harmonic].sum() < power.sum() / 100_000


def test_noise_keeps_to_its_band():
    power = power_by_hertz(noise(glide(1, [3_000]), width=300))

    assert power[2_500:3_500].sum() > 0.99 * power.sum()
