import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snowcastle.rules.defender import forecast, picture
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.defender.messages import Hold, StartWave
from snowcastle.rules.defender.opening import new_state
from snowcastle.rules.engine import Dice
from snowcastle.setups.defender import COMMANDS
from snowcastle.storage.codec import decode, digest, encode
from tests.rules.defender.monkey import random_command
from tests.rules.defender.scenes import ALL_TOWERS, CONTENT, saved_and_loaded


def rich_game(mode, seed, gold):
    state = new_state(CONTENT, mode, seed, lab=ALL_TOWERS)
    state.gold, state.lives, state.ore = gold, 100_000, dict.fromkeys(state.ore, 20)
    return DefenderGame(CONTENT, state)


def assert_roads_are_whole(tiles):
    """Worked out afresh, without the board's own survey."""
    edges = {tile.at: tile.edges for tile in tiles}
    joined = [CASTLE]
    for at in joined:
        for edge in edges[at]:
            beside = at.neighbour(edge)
            if (edge + 3) % 6 in edges.get(beside, ()) and beside not in joined:
                joined.append(beside)
    assert len(joined) == len(tiles)
    assert any(
        len(tile.edges) == 1 or tile.at.neighbour(edge) not in edges
        for tile in tiles[1:]
        for edge in tile.edges
    )


def wealth(state):
    return state.gold + sum(tower.paid for tower in state.towers)


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.sampled_from([200, 1000, 20_000]))
def test_no_commands_break_the_roads_or_make_gold(seed, gold):
    game, dice = rich_game("continuous", seed, gold), Dice(seed)
    for _ in range(120):
        game.state.piece_ready_at.clear()
        game.step([random_command(game.world, dice), Hold()])
        assert_roads_are_whole(game.state.tiles)
        assert 0 <= game.state.gold <= wealth(game.state) <= gold
        assert min(game.state.ore.values()) >= 0


def play_at_random(game, dice, ticks):
    for _ in range(ticks // 20):
        game.step([random_command(game.world, dice)])
        for _ in range(19):
            game.step([])
        yield


@pytest.mark.parametrize("mode", ["continuous", "battlefield"])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_finds_no_fault(mode, seed):
    game = rich_game(mode, seed, 6000)
    for _ in play_at_random(game, Dice(seed), 200 * 60):
        state, seen = game.state, picture.enemies(game.world, 0.5)
        assert np.isfinite([seen.x, seen.y, seen.heading, seen.health]).all()
        assert (seen.health > 0).all()
        assert state.gold >= 0
        scheduled = [enemy for wave in state.schedule.running for enemy in wave.alive]
        assert sorted(scheduled) == seen.id.tolist()
    assert_roads_are_whole(state.tiles)
    assert game.wave > 1
    assert state.tally.kills > 10


@pytest.mark.parametrize("mode", ["continuous", "battlefield"])
def test_a_run_that_is_saved_again_and_again_goes_on_as_one_that_never_was(mode):
    steady, resumed = rich_game(mode, 3, 9000), rich_game(mode, 3, 9000)
    steady_dice, resumed_dice = Dice(3), Dice(3)
    in_flight = 0
    for _ in range(20):
        for _ in play_at_random(steady, steady_dice, 400):
            forecast.air_warning(steady.world)
        list(play_at_random(resumed, resumed_dice, 400))
        resumed = DefenderGame(CONTENT, saved_and_loaded(resumed.state))
        assert resumed.state == steady.state
        in_flight += len(resumed.state.shots) + len(resumed.state.fires)
    assert in_flight
    assert digest(resumed.state) == digest(steady.state)


def test_states_that_differ_only_in_the_horde_are_unequal():
    game = rich_game("battlefield", 1, 0)
    game.step([StartWave()])
    copy = saved_and_loaded(game.state)
    copy.horde.health[0] -= 1
    assert copy != game.state


def test_commands_survive_a_replay_file():
    world, dice = rich_game("continuous", 1, 0).world, Dice(1)
    for command in (random_command(world, dice) for _ in range(100)):
        assert type(command) in COMMANDS
        assert decode(type(command), encode(command)) == command
