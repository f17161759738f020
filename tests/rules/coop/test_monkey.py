import pytest

from snowcastle.storage import levels
from tests.rules.coop.monkey import run_monkey


@pytest.mark.parametrize("level", levels.BUNDLED)
def test_a_monkey_breaks_nothing_and_every_state_survives_saving(level, soak):
    seen = run_monkey(level, seed=1, seconds=600 if soak else 150)
    assert {"Built", "Refused", "WaveStarted", "EnemySpawned"} <= seen
