import pytest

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
