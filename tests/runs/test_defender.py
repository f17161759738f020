import pytest

from snowcastle.rules.defender.lab import Holdings
from snowcastle.runs.defender import new_run, start_run
from snowcastle.runs.options import BadOption, RunOptions
from snowcastle.storage.profile import update_profile


def test_only_the_menu_starts_a_guided_run_and_only_people_bank():
    options = RunOptions("continuous")
    assert not new_run(options).game.state.guided
    assert start_run(options, Holdings(), guided=True).game.clock_stopped
    assert new_run(options).game.state.run_id != new_run(options).game.state.run_id
    assert not new_run(RunOptions("continuous", bots=("idle",))).game.state.run_id


@pytest.mark.parametrize("wrong", [{"bots": ("greedy",)}, {"level": "lake"}])
def test_options_of_other_modes_are_refused(wrong):
    with pytest.raises(BadOption):
        new_run(RunOptions("continuous", **wrong))


def test_people_play_from_their_own_profile_and_bots_from_a_fresh_one():
    update_profile(lambda profile: profile.lab.update(gold_reserve=1))
    assert new_run(RunOptions("continuous")).game.state.gold == 250
    assert new_run(RunOptions("continuous", bots=("idle",))).game.state.gold == 200
