import pytest

from snowcastle.rules.arena import brains
from snowcastle.storage import levels
from tests.rules.coop.monkey import run_monkey


@pytest.mark.parametrize("level", levels.BUNDLED)
def test_a_monkey_breaks_nothing_and_every_state_survives_saving(level, soak):
    seen = run_monkey(level, seed=1, seconds=600 if soak else 150)
    assert {"Built", "Refused", "WaveStarted", "EnemySpawned"} <= seen


def test_the_monkey_notices_a_stalled_wave(monkeypatch):
    monkeypatch.setattr(brains, "think", lambda arena, creep: None)

    with pytest.raises(AssertionError, match="stalled"):
        run_monkey("clearing", seed=1, seconds=200)
