import pytest

from snowcastle.rules.arena import behaviour_trees
from snowcastle.storage import levels
from tests.rules.coop.fuzz import run_fuzzer


@pytest.mark.parametrize("level", levels.BUNDLED)
def test_a_fuzzer_breaks_nothing_and_every_state_survives_saving(level, soak):
    seen = run_fuzzer(level, seed=1, seconds=600 if soak else 150)
    assert {"Built", "Refused", "WaveStarted", "EnemySpawned"} <= seen


def test_the_fuzzer_notices_a_stalled_wave(monkeypatch):
    monkeypatch.setattr(behaviour_trees, "think", lambda arena, enemy: None)

    with pytest.raises(AssertionError, match="stalled"):
        run_fuzzer("clearing", seed=1, seconds=200)
