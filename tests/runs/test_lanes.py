import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.lanes.messages import Buy, PickTeam, SetReady
from snowcastle.runs.lanes import new_run, next_round, resume, seat_person, start, unseat_person
from snowcastle.runs.options import BadOption, RunOptions
from snowcastle.runs.simulate import simulate
from snowcastle.storage.codec import digest
from tests.rules.helpers import saved_and_loaded


def bot_names(run):
    return {seat: bot.name for seat, bot in run.bots.items()}


@pytest.mark.parametrize("teams", [(2, 1), (2, 3), (3, 2), (4, 2)])
def test_every_layout_runs_to_a_winner(teams):
    bots = (*["idle"] * (teams[0] - 1), "rusher")
    report = simulate(RunOptions("lanes", bots=bots, teams=teams, length="quick"), 1200).report
    assert (report["outcome"], report["winner"]) == ("won", teams[0])


def test_a_seed_gives_the_same_match_twice_and_another_seed_does_not():
    first, again, other = (
        simulate(RunOptions("lanes", seed, bots=("novice",)), 50).report["digest"]
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_bots_fill_the_seats_that_people_leave_empty():
    assert bot_names(new_run(RunOptions("lanes", difficulty="cosy"))) == {1: "novice"}
    run = start(RunOptions("lanes", bots=("greedy", "safe"), teams=(2, 2)))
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
        start(RunOptions("lanes"), sides=(0, 1, 0))


def test_a_match_that_someone_joined_is_repeated_exactly_from_its_commands():
    run = start(RunOptions("lanes", teams=(2, 2)))
    first, log, step = saved_and_loaded(run.game.state), [], run.game.step
    run.game.step = lambda commands: log.append(commands) or step(commands)
    script = {
        40: [PickTeam(1, 0), Buy(1, "items", "rifle"), Steer(1, HeroInput(-1, -1, throw=True))],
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


def topple(run, team):
    while run.game.state.warming_up:
        run.send(SetReady(0))
        run.tick()
    combat.hurt_structure(run.game.arenas[team], run.game.state.teams[team].hearth, 1e9)
    run.tick()


def test_a_quick_match_is_best_of_three_on_the_same_teams_and_handicaps():
    run, decided = start(RunOptions("lanes", length="quick"), sides=[1], handicaps=[3]), []
    for loser in (0, 1):
        topple(run, loser)
        decided.append(run.game.is_decided)
        run = next_round(run)
    state = saved_and_loaded(run.game.state)
    assert (state.round, state.length, state.warm_up_ends_at) == (3, "quick", 10)
    assert [(each.team, each.handicap) for each in state.players] == [(1, 3), (0, 0)]
    assert run.game.refusal(PickTeam(0, 0)).code == "match_begun"
    topple(run, 0)
    assert [*decided, run.game.is_decided] == [False, False, True]


def test_a_classic_match_is_one_round():
    run = start(RunOptions("lanes"))
    topple(run, 0)
    assert run.game.is_decided


def test_only_a_match_that_has_begun_is_worth_saving():
    run = start(RunOptions("lanes"))
    run.send(Buy(0, "items", "rifle"))
    run.tick()
    assert not run.touched
    run.send(SetReady(0))
    run.tick()
    assert run.touched


def test_a_teams_handicap_goes_to_all_of_its_players():
    state = new_run(RunOptions("lanes", teams=(2, 2), handicap=(0, 4))).game.state
    assert [player.handicap for player in state.players] == [0, 4, 0, 4]


@pytest.mark.parametrize(
    ("levels", "message"), [((1,), "each of the 2 teams, not 1"), ((0, 6), "from 0 to 5, not 6")]
)
def test_a_handicap_that_does_not_fit_is_refused(levels, message):
    with pytest.raises(BadOption, match=message):
        new_run(RunOptions("lanes", handicap=levels))
