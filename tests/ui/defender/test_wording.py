"""Sentences that change with the state of the run."""

import pytest

from snowcastle.rules.defender import ore
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender.play import run_wording, wording


@pytest.fixture
def world():
    return DefenderGame(load_content(), new_state(load_content(), "continuous", 1)).world


def test_a_mine_promises_its_bonus_only_until_it_is_earned(world, monkeypatch):
    assert wording.mine_figures(world).startswith(
        "1 ore every 30 s. It would be 2 with 3 separate long roads"
    )
    monkeypatch.setattr(ore, "long_branches", lambda _: 3)
    assert wording.mine_figures(world).startswith("2 ore every 30 s. Your 3 separate long roads")


def test_leaving_says_why_it_banks_more_than_was_gathered(world):
    world.state.ore["iron"] = 2
    assert run_wording.about_leaving(world).endswith("2 Iron Ore.")
    world.state.objective_met = True
    assert run_wording.about_leaving(world).endswith(
        "7 Iron Ore.\nThat includes the objective's reward."
    )


def test_a_timed_objective_names_one_time_for_the_escape(world):
    said = {
        objective.goal: run_wording.escape_opens(world.content, objective)
        for objective in world.content.objectives.values()
    }
    assert said.pop("seconds") == "Escape opens at 5:00."
    assert set(said.values()) == {"Escape opens from 4:00 if it is met, or else at 5:00."}
