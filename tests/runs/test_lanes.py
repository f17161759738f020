import pytest

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.lanes.messages import Buy, PickTeam, SetReady
from snowcastle.runs.lanes import new_run, resume, seat_person, start, unseat_person
from snowcastle.runs.options import BadOption, RunOptions
from snowcastle.runs.simulate import simulate
from snowcastle.storage.codec import digest
from tests.rules.helpers import saved_and_loaded


def bot_names(run):
    return {seat: bot.name for seat, bot in run.bots.items()}


@pytest.mark.parametrize("teams", [(2, 1), (2, 3), (3, 2), (4, 2)])
def test_every_layout_runs_to_a_winner(teams):
    bots = (*["idle"] * (teams[0] - 1), "rusher")
    report = simulate(RunOptions("lanes", bots=bots, teams=teams), 1200).report
    assert (report["outcome"], report["winner"]) == ("won", teams[0])


def test_a_seed_gives_the_same_match_twice_and_another_seed_does_not():
    first, again, other = (
        simulate(RunOptions("lanes", seed, bots=("novice",)), 50).report["digest"]
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_bots_fill_the_seats_that_people_leave_empty():
    assert bot_names(new_run(RunOptions("lanes", difficulty="cosy"))) == {1: "novice"}
    run = start(RunOptions("lanes", bots=("greedy", "safe"), teams=(2, 2)), people=1)
    assert bot_names(run) == {1: "safe", 2: "greedy", 3: "safe"}


def test_people_take_seats_from_bots_and_give_them_back():
    run = start(RunOptions("lanes", teams=(3, 2)))
    assert [seat_person(run) for _ in range(4)] == [1, 2, 3, None]
    unseat_person(run, 1)
    run.tick()
    assert [player.seat for player in run.game.state.players if player.person] == [0, 2, 3]
    assert sorted(run.bots) == [1, 4, 5]


def test_more_people_than_seats_is_refused():
    with pytest.raises(BadOption, match="2x1 has room for 2 people, not 3"):
        start(RunOptions("lanes"), people=3)


def test_a_match_that_someone_joined_is_repeated_exactly_from_its_commands():
    run = start(RunOptions("lanes", teams=(2, 2)))
    first, log, step = saved_and_loaded(run.game.state), [], run.game.step
    run.game.step = lambda commands: log.append(commands) or step(commands)
    script = {
        40: [PickTeam(1, 0), Buy(1, "items", "weapon"), Steer(1, HeroInput(-1, -1, throw=True))],
        200: [SetReady(0), SetReady(1)],
    }
    for tick in range(50 * 60):
        if tick == 20:
            seat_person(run)
        for command in script.get(tick, ()):
            run.send(command)
        run.tick()
    again = resume(first, {}).game
    for commands in log:
        again.step(commands)
    assert again.wave == 1
    assert digest(again.state) == digest(run.game.state)


def test_a_match_saved_in_mid_wave_is_played_on():
    run = new_run(RunOptions("lanes", bots=("rusher",)))
    while not any(ball.hostile for ball in run.game.state.teams[0].arena.snowballs.values()):
        run.tick()
    kills = run.game.state.players[0].stats.kills
    run = resume(saved_and_loaded(run.game.state), bot_names(run))
    for _ in range(30 * 60):
        run.tick()
    assert run.game.state.players[0].stats.kills > kills
