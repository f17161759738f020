import pytest

from snowcastle.runs.coop import new_run, resume
from snowcastle.runs.options import BadOption, RunOptions
from snowcastle.runs.simulate import simulate
from tests.rules.helpers import saved_and_loaded


def report(bot, seed=1, seconds=3600):
    return simulate(RunOptions("coop", seed, bots=(bot,)), seconds).report


def test_skilled_bots_win_the_first_level_and_idle_ones_lose_it():
    won, lost = report("skilled"), report("idle")
    assert (won["outcome"], won["wave"], lost["outcome"]) == ("won", 5, "lost")
    assert min(won[figure] for figure in ("snow_dug", "pieces_built", "hugs", "shatters")) > 0


def test_a_seed_gives_the_same_run_twice_and_another_seed_does_not():
    first, again, other = (report("novice", seed, seconds=90)["digest"] for seed in (1, 1, 2))
    assert first == again != other


def test_a_run_saved_in_mid_wave_is_played_on():
    run = new_run(RunOptions("coop", bots=("skilled",)))
    while not (run.game.state.arena.snowballs and run.game.state.arena.enemies):
        run.tick()
    run = resume(saved_and_loaded(run.game.state), {0: "skilled", 1: "novice"})
    for _ in range(90 * 60):
        run.tick()
    assert (run.game.outcome, run.game.wave > 1) == (None, True)


def test_jobs_are_given_to_both_or_to_each():
    def jobs(*typed):
        state = new_run(RunOptions("coop", jobs=typed)).game.state
        return [player.job for player in state.players.values()]

    assert jobs() == ["skater", "skater"]
    assert jobs("baker") == ["baker", "baker"]
    assert jobs("Pet-keeper", "builder") == ["pet_keeper", "builder"]
    with pytest.raises(BadOption, match="no job called"):
        jobs("plumber")
