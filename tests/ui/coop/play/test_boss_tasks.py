import pytest

from snowcastle.rules.arena.team_task import tasks
from snowcastle.ui.coop.play import boss_tasks
from tests.rules.coop.scenes import CONTENT
from tests.ui.coop.play.scenes import Scene, show

BOSSES = [name for name, kind in CONTENT.enemies.items() if kind.phases]


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_brings_its_music_and_a_task_for_each_player_who_then_keeps_it(driver, boss):
    scene, kind = show(driver, Scene.in_a_wave()), CONTENT.enemies[boss]
    team_task = kind.always[0]
    scene.enemy(boss, 240, 0)
    driver.wait(0.3)
    assert driver.heard(kind.music)
    assert driver.sees(team_task.helper.tip)
    assert driver.sees(team_task.striker.tip)
    helper = driver.screen.stage.boss_helper
    scene.put(helper, -300, 0)
    driver.wait(0.1)
    assert driver.sees(f"{driver.screen.stage.name(helper)}: {team_task.helper.title}")


def test_a_boss_in_the_north_stands_clear_of_the_task_cards(driver):
    scene = show(driver, Scene.in_a_wave())
    boss = scene.dummy(0, -280, BOSSES[-1])
    driver.wait(3)
    stage = driver.screen.stage
    assert stage.on_hud(boss.x, boss.y - 60)[1] > boss_tasks.cards_box(stage).bottom


def test_a_ring_says_to_wait_there_except_in_the_way_of_a_charge(driver):
    scene = show(driver, Scene.in_a_wave())
    king = scene.enemy("nutcracker_king", 330, 0)
    scene.put(0, 230, 0)
    scene.put(1, 230, 130)
    driver.wait(1)
    assert driver.sees("Wait here")
    driver.wait_until(lambda: king.using == "charge")
    scene.put(0, 300, 130)
    driver.wait(0.1)
    assert not driver.sees("Wait here")


def test_whoever_carries_the_yarn_is_told_where_to_bring_it(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.enemy("yule_cat", 330, 0)
    driver.wait(1)
    stage = driver.screen.stage
    seat = stage.boss_helper
    hero = scene.put(seat, *tasks(scene.game.arena)["helper"].at)
    driver.wait(0.2)
    driver.tap("gl"[seat])
    assert driver.sees("Bring it here")
    yarn = stage.on_hud(hero.x, hero.y - 42)
    assert not any(tag.holds(*yarn) for tag in driver.screen.heads_up._labels.place({}))
