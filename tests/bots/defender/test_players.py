import json

import pytest

from snowcastle.rules.defender.messages import Refused
from snowcastle.runs.defender import new_run, resume
from snowcastle.runs.options import RunOptions
from snowcastle.runs.simulate import simulate
from tests.rules.helpers import saved_and_loaded


@pytest.mark.parametrize("mode", ["continuous", "battlefield"])
def test_the_idle_bot_loses(mode):
    report = simulate(RunOptions(mode, bots=("idle",))).report
    assert (report["outcome"], report["towers"]) == ("lost", 0)


def test_the_skilled_bot_escapes_when_told_with_ore():
    result = simulate(RunOptions("continuous", bots=("skilled",), escape_at=320), with_events=True)
    assert (result.report["outcome"], result.report["seconds"]) == ("escaped", 320)
    assert result.report["ore"]["iron"] > 5
    names = {json.loads(line)["event"] for line in result.event_lines}
    assert {"WaveStarted", "SubwaveStarted", "EnemySpawned", "EnemyKilled"} <= names
    assert Refused.__name__ not in names


def test_the_skilled_bot_wins_battlefield():
    report = simulate(RunOptions("battlefield", bots=("skilled",))).report
    assert (report["outcome"], report["wave"]) == ("won", 15)


@pytest.mark.parametrize("bot", ["novice", "skilled"])
def test_a_resumed_bot_plays_on_alike(bot):
    run = new_run(RunOptions("continuous", bots=(bot,)))
    for _ in range(2500):
        run.tick()
    twin = resume(saved_and_loaded(run.game.state), {0: bot})
    for _ in range(2500):
        assert twin.tick() == run.tick()
    assert twin.game.state == run.game.state
