"""Relics, branches, ranks and blueprints."""

from dataclasses import replace
from datetime import date

import pytest

from snowcastle.rules.defender import bonuses, lab, relics
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.messages import ChooseBranch, ChooseRelic, UpgradeTower
from snowcastle.runs.defender import start_run
from snowcastle.runs.options import BadOption, RunOptions
from tests.rules.defender.scenes import CONTENT, SITE, Scene


def holding(*names, **options):
    scene = Scene(**options)
    for name in names:
        scene.state.offer = [name]
        scene.do(ChooseRelic(name))
    return scene


def branched(scene, branch):
    tower = scene.build(CONTENT.branches[branch].branch_of)
    scene.do(*[UpgradeTower(SITE, 0)] * 3, ChooseBranch(SITE, 0, branch))
    return tower


def test_there_are_thirty_relics_and_two_branches_a_tower():
    assert len(CONTENT.relics) >= 30
    assert {len(CONTENT.branches_of(tower)) for tower in CONTENT.towers} == {2}


@pytest.mark.parametrize(
    ("names", "tower", "enemy", "seconds", "harm"),
    [
        (["ambush"], "arrow", "goblin", 0.5, 9),
        (["falconry"], "arrow", "flyer", 0.5, 8.75),
        (["falconry"], "arrow", "goblin", 0.5, 5),
        (["giant_slayer"], "arrow", "shaman", 0.5, 8),
        (["bodkin"], "arrow", "ironclad", 0.5, 6),
        (["bodkin"], "cannon", "goblin", 0.5, 15),
        (["lucky_coin"], "arrow", "goblin", 4.5, 30),
        (["static_mark"], "tesla", "goblin", 1, 8 + 10),
        (["ice_arrows", "frostbite"], "arrow", "goblin", 1.5, 5 + 6.75),
        (["home_guard", "heavy_shot"], "arrow", "goblin", 0.5, 12.8),
        (["signpost"], "arrow", "goblin", 0.5, 5),
    ],
)
def test_what_relics_make_of_a_towers_hits(names, tower, enemy, seconds, harm):
    scene = holding(*names)
    target = scene.stand(scene.spot(scene.build(tower), 4.5), enemy)
    scene.run(seconds)
    assert scene.harm(target) == [harm]


def test_fire_shells_and_a_powder_keg_blow_up_the_neighbours():
    scene = holding("fire_shells", "powder_keg")
    spot = scene.spot(scene.build("cannon"), 4.5)
    scene.stand(spot, health=10)
    neighbour = scene.stand(spot, behind=4)
    scene.run(0.5)
    assert scene.harm(neighbour) == [1.5]


def test_offers_queue_and_never_hold_a_relic_already_taken():
    scene = Scene()
    for _ in range(12):
        relics.earn(scene.world)
    assert scene.refusal(ChooseRelic("echo"))
    while scene.state.offer:
        scene.do(ChooseRelic(scene.state.offer[0]))
    assert len(set(scene.state.relics)) == 12


def test_a_relic_is_offered_only_with_its_blueprint_and_its_tower():
    plain, studied = Scene(), Scene(lab={"ballistics": 1})
    assert set(relics.pool(studied.world)) - set(relics.pool(plain.world)) == {"echo"}
    plain.state.lab.clear()
    assert "conductor" not in relics.pool(plain.world)


def test_a_tower_branches_once_at_its_top_level_and_then_buys_stars():
    scene = Scene()
    tower = scene.build("arrow")
    assert "level 4" in scene.refusal(ChooseBranch(SITE, 0, "sniper"))
    scene.do(*[UpgradeTower(SITE, 0)] * 3)
    assert scene.refusal(ChooseBranch(SITE, 0, "mortar"))
    assert scene.do(ChooseBranch(SITE, 0, "sniper")) == -800
    assert scene.refusal(ChooseBranch(SITE, 0, "repeater"))
    before = scene.world.posts[tower.id].stats.damage
    scene.do(UpgradeTower(SITE, 0))
    assert scene.world.posts[tower.id].stats.damage == pytest.approx(before * 1.2)


@pytest.mark.parametrize("branch", CONTENT.branches)
def test_every_branch_hurts_or_slows(branch):
    scene = Scene()
    goblin = scene.stand(scene.spot(branched(scene, branch), 4.5))
    scene.run(0.9)
    assert (
        scene.harm(goblin) > [0]
        if CONTENT.branches[branch].damage
        else scene.seen(goblin, "slowed")
    )


def test_no_range_passes_24():
    scene = holding("spyglass", terrain={SITE: "hill"})
    scene.state.energized.append(SITE)
    assert scene.world.posts[branched(scene, "sniper").id].stats.range == 24


def test_ranks_stack():
    state = new_state(CONTENT, "continuous", 1, rank=10)
    assert state.lives == 6
    assert bonuses.factor("siege_health", bonuses.run_effects(CONTENT, state)) == 1.2 * 1.25


@pytest.mark.parametrize(("played", "short_by", "opened"), [(1, 0, 2), (1, 1, 1), (0, 0, 1)])
def test_the_goal_of_the_highest_open_rank_opens_the_next(played, short_by, opened):
    holdings, state = lab.Holdings(rank=1), new_state(CONTENT, "continuous", 1, rank=played)
    state.sieges.survived, state.outcome = CONTENT.ranks[played].goal - short_by, "lost"
    lab.settle(CONTENT, holdings, state)
    assert holdings.rank == opened


@pytest.mark.parametrize(("rank", "words"), [(2, "not open"), (11, "0 to 10"), (-1, "0 to 10")])
def test_a_rank_that_is_not_open_is_refused(rank, words):
    with pytest.raises(BadOption, match=words):
        start_run(RunOptions("continuous", rank=rank), lab.Holdings(rank=1))


def test_the_seed_of_the_day_is_the_same_for_everyone_and_keeps_its_best():
    options, holdings, day = RunOptions("continuous"), lab.Holdings(), date(2031, 2, 3)
    one, other = (
        start_run(replace(options, seed=seed), holdings, day=day).game.state for seed in (1, 2)
    )
    assert (one.terrain, one.offer) == (other.terrain, other.offer)
    one.sieges.survived = 2
    for state in (one, other):
        lab.settle(CONTENT, holdings, state)
    assert holdings.daily == {"2031-02-03": 2}
