import pytest

from defender_trials import TRIALS, worth


@pytest.mark.parametrize(
    ("situation", "tower", "rival"),
    [
        ("10 flyers, 3 s apart", "arrow", "cannon"),
        ("10 flyers, 1 s apart", "tesla", "arrow"),
        ("30 goblins, 0.4 s apart", "flame", "cannon"),
        ("12 goblins in a knot", "cannon", "flame"),
        ("A boss", "shotgun", "cannon"),
        ("A boss, beside a level 4 Cannon", "slow", "cannon"),
    ],
)
def test_every_tower_has_its_moment(situation, tower, rival):
    (trial,) = [trial for trial in TRIALS if trial.title == situation]
    assert worth(trial, tower) > worth(trial, rival)
