import dataclasses

import pytest

from snowcastle.rules.coop import queries, waves
from snowcastle.rules.coop.endless import hand, upgrades
from snowcastle.rules.coop.endless.state import Reward
from snowcastle.rules.coop.messages import Build, Buy, Refund, RetryWave, WaveChosen
from snowcastle.rules.coop.towers import firing
from tests.rules.coop.scenes import CONTENT, RULES, SHOP, Scene, wave_of


def endless():
    """At the choice of its second wave."""
    scene = Scene(wave_of(), endless=True, coins=100_000)
    waves.start(scene.game)
    scene.beat_wave()
    return scene


def choose(scene, side, seat=0):
    x, y = RULES.endless.signposts[side].at
    scene.put(seat, x - 15, y)
    return scene.tap(seat, "use")


def kinds_in(wave):
    return {group.enemy for subwave in wave.subwaves for group in subwave.groups}


def win_with(scene, reward):
    waves.start(scene.game)
    scene.state.endless.reward = reward
    scene.beat_wave()


def test_hands_differ_keep_to_the_offers_and_always_hold_a_staple():
    offers = [name for name in SHOP.buildings if name not in ("mortar", "kennel")]
    deals = [hand.deal(CONTENT, offers, seed) for seed in range(30)]
    assert len({frozenset(dealt) for dealt, _ in deals}) > 20
    for dealt, rest in deals:
        assert [SHOP.buildings[name].group for name in dealt] == ["towers"] * 2 + ["rooms"] * 3
        assert {"cannon", "ballista"} & set(dealt)
        assert len({*dealt, *rest}) == 11


def test_either_player_picks_the_next_wave_at_a_signpost_and_can_think_again():
    scene = endless()
    quiet, wild = scene.state.endless.choices
    assert kinds_in(quiet.wave) != kinds_in(wild.wave)
    assert quiet.reward != wild.reward
    assert WaveChosen(1, 1) in choose(scene, 1, seat=1)
    assert {name for way in queries.preview(scene.game) for name in way.enemies} == kinds_in(
        wild.wave
    )
    choose(scene, 0)
    assert scene.state.upcoming == quiet.wave


def test_with_no_pick_the_quiet_wave_comes_by_itself():
    scene = endless()
    quiet, _ = scene.state.endless.choices
    scene.wait_for(lambda: not scene.game.in_grace)
    assert scene.state.endless.reward == quiet.reward


def test_a_retry_offers_the_same_two_waves_again():
    scene = endless()
    offered = dataclasses.asdict(scene.state.endless)
    waves.start(scene.game)
    scene.play(3)
    scene.send(RetryWave())
    assert dataclasses.asdict(scene.state.endless) == offered


def test_an_undealt_tower_is_for_sale_once_its_plans_are_won():
    scene = endless()
    scene.state.endless.undealt = ["mortar"]
    assert scene.code(Build(0, "mortar", (5, 0))) == "not_offered"
    win_with(scene, Reward("towers", plan="mortar"))
    assert scene.code(Build(0, "mortar", (5, 0))) is None


def test_the_other_rewards_are_paid():
    plain, rich, snowy, gifted, upgraded = (endless() for _ in range(5))
    win_with(plain, None)
    win_with(rich, Reward("coins", 70))
    win_with(snowy, Reward("snow", 90))
    win_with(gifted, Reward("rare_gifts"))
    win_with(upgraded, Reward("upgrade", upgrade="quilting"))
    assert (rich.state.coins, snowy.state.snow) == (plain.state.coins + 70, plain.state.snow + 90)
    assert all(CONTENT.perks[x].rarity != "common" for x in gifted.state.players[0].gift_choices)
    assert upgraded.state.endless.levels == {"quilting": 1}


@pytest.mark.parametrize("number", [4, 5, 6, 10, 35])
def test_every_fifth_wave_has_a_boss_whichever_way_they_go(number):
    scene = endless()
    scene.state.schedule.waves_started = number - 2
    win_with(scene, None)
    bosses = [
        [name for name in kinds_in(choice.wave) if CONTENT.enemies[name].boss]
        for choice in scene.state.endless.choices
    ]
    assert list(map(len, bosses)) == [number % 5 == 0] * 2
    assert number % 5 or bosses[0] != bosses[1]


def test_upgrades_never_run_out_and_can_be_taken_back():
    scene = endless()
    cannon = scene.piece("cannon", 5, 0)
    scene.send(*[Buy(0, "tower_polish")] * 40, Buy(1, "throwing_practice"))
    assert firing.boosts_of(scene.game, cannon).damage == pytest.approx(1.14**40)
    assert upgrades.for_sale(scene.game)["tower_polish"].coins == 520
    assert scene.game.hero(0).boosts.damage == 1.1
    coins = scene.state.coins
    scene.send(Refund(0, "throwing_practice"))
    assert (scene.game.hero(0).boosts.damage, scene.state.coins) == (1, coins + 120)


def test_quilting_softens_blows():
    def blow(levels):
        scene = Scene(wave_of(), endless=True)
        scene.send(*[Buy(0, "quilting")] * levels)
        waves.start(scene.game)
        scene.wait_for(lambda: scene.state.arena.enemies)
        return next(iter(scene.state.arena.enemies.values())).damage

    assert blow(1) == pytest.approx(blow(0) * 0.92)


def test_a_level_with_a_last_wave_sells_no_upgrades():
    assert Scene().code(Buy(0, "quilting")) == "not_offered"
