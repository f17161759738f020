import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snowcastle.rules.defender import enemy_arrays, forecast, relics, validation, waves
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import Hold, Leave, StartWave
from snowcastle.rules.defender.state import Tile, Tower
from snowcastle.rules.engine import Dice, WaveStarted
from snowcastle.runs.defender import COMMANDS
from snowcastle.runs.loading import restore
from snowcastle.storage.codec import decode, digest, encode
from snowcastle.storage.files import UnusableFile
from tests.rules.defender.fuzz import random_command
from tests.rules.defender.scenes import ALL_TOWERS, CONTENT
from tests.rules.helpers import saved_and_loaded


def rich_game(mode, seed, gold):
    state = new_state(CONTENT, mode, seed, lab=ALL_TOWERS)
    state.gold, state.lives, state.ore = gold, 100_000, dict.fromkeys(state.ore, 20)
    state.dealt, state.energized = list(CONTENT.rare_pieces), [Hex(2, -2)]
    return DefenderGame(CONTENT, state)


def besieged_game(seed):
    """Just before the second gate opens, with relics to choose."""
    game = rich_game("continuous", seed, 60_000)
    state = game.state
    state.lab |= dict.fromkeys(CONTENT.blueprints, 1)
    state.tick, state.next_spawn_seconds, state.schedule.waves_started = 600 * 60, 600, 20
    state.sieges.names, state.sieges.survived = list(CONTENT.sieges)[:3], 3
    waves.start_next(game.world)
    for _ in range(20):
        relics.earn(game.world)
    return game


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
    """Yields the events of each twenty ticks."""
    for _ in range(ticks // 20):
        events = game.step([random_command(game.world, dice)])
        yield events + [event for _ in range(19) for event in game.step([])]


@pytest.mark.parametrize("mode", ["continuous", "battlefield"])
def test_a_fuzzer_finds_no_fault(mode, soak):
    for seed in range(1, 7 if soak else 2):
        game, wave_began = rich_game(mode, seed, 6000), 0
        for events in play_at_random(game, Dice(seed), (620 if soak else 200) * 60):
            state, seen = game.state, enemy_arrays.enemies(game.world, 0.5)
            assert np.isfinite([seen.x, seen.y, seen.heading, seen.health]).all()
            assert (seen.health > 0).all()
            scheduled = [enemy for wave in state.schedule.running for enemy in wave.alive]
            assert sorted(scheduled) == seen.id.tolist()
            if any(isinstance(event, WaveStarted) for event in events):
                wave_began = game.seconds
                assert all(possible for _, possible in validation.findings(CONTENT, state))
                assert json.dumps([encode(event) for event in events], allow_nan=False)
            assert game.seconds - wave_began < 400
        assert_roads_are_whole(state.tiles)
        assert game.wave > 1
        assert state.tally.kills > 10


def test_a_fuzzer_finds_no_fault_in_a_siege_and_every_state_can_be_saved(soak):
    for seed in range(1, 7 if soak else 2):
        game, dice = besieged_game(seed), Dice(seed)
        for _ in range(30 if soak else 10):
            game.state.piece_ready_at.clear()
            game.state.dealt = list(CONTENT.rare_pieces)
            for events in play_at_random(game, dice, 900):
                assert json.dumps([encode(event) for event in events], allow_nan=False)
            assert all(possible for _, possible in validation.findings(CONTENT, game.state))
            forecast.next_siege(game.world)
            game = DefenderGame(CONTENT, saved_and_loaded(game.state))
        assert len(game.state.sieges.names) > 3
        assert game.state.relics


@pytest.mark.parametrize(
    ("edit", "part"),
    [
        (lambda state: state.tiles.append(Tile(Hex(9, 9), "bend", (0, 1))), "road"),
        (lambda state: state.tiles.append(Tile(Hex(9, 9), "moat", (0, 1))), "tile"),
        (lambda state: state.upgrades.update(barrage=-1), "upgrade level"),
        (lambda state: state.ore.pop("gems"), "ore"),
        (lambda state: state.horde.lane.fill(48), "enemy's place"),
        (lambda state: state.horde.speed.fill(-1), "horde"),
        (lambda state: setattr(state.schedule, "waves_started", 10**9), "wave"),
        (lambda state: state.towers.append(Tower(1, "arrow", CASTLE, 0, 100)), "tower"),
    ],
)
def test_an_impossible_save_is_refused_by_name(edit, part, tmp_path):
    game = rich_game("battlefield", 1, 0)
    game.step([StartWave()])
    restore("battlefield", game.state, {}, tmp_path)
    edit(game.state)
    with pytest.raises(UnusableFile, match=f"its {part} is impossible"):
        restore("battlefield", game.state, {}, tmp_path)


@pytest.mark.parametrize("mode", ["continuous", "battlefield"])
def test_a_run_that_is_saved_again_and_again_goes_on_as_one_that_never_was(mode):
    steady, resumed = rich_game(mode, 3, 9000), rich_game(mode, 3, 9000)
    steady_dice, resumed_dice = Dice(3), Dice(3)
    in_flight = 0
    for _ in range(20):
        for _ in play_at_random(steady, steady_dice, 400):
            forecast.weak_in_the_air(steady.world)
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
    commands = [random_command(world, dice) for _ in range(300)]
    assert set(COMMANDS) - set(map(type, commands)) == {Leave}
    for command in commands:
        assert decode(type(command), encode(command)) == command
