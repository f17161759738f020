"""From the launcher to a win or a loss, and back to the map."""

import pytest

from snowcastle.rules.arena import combat
from snowcastle.runs.replay import open_replay
from snowcastle.storage.campaign import load_campaign, update_campaign
from snowcastle.storage.couple import update_player
from snowcastle.ui.coop import entry
from snowcastle.ui.coop.campaign.map_screen import CampaignMap
from snowcastle.ui.coop.play.screen import PlayScreen
from tests.rules.coop.scenes import wave_of
from tests.ui.coop.play.scenes import Hands, Scene, choose, hold_hearts, show


@pytest.mark.parametrize("kinds", [("keys", "keys"), ("pad", "pad"), ("keys", "pad")], ids="+".join)
def test_two_people_go_from_the_launcher_into_a_wave_and_fight_at_once(driver, kinds):
    one, other = (Hands.on(driver, kind, seat) for seat, kind in enumerate(kinds))
    one.tap("use")
    for player in (one, other) * 3:  # join, get ready, and turn down auto-throw
        player.tap("use")
    driver.wait_until(lambda: isinstance(driver.screen, CampaignMap))
    one.tap("use")
    driver.wait_until(lambda: isinstance(driver.screen, PlayScreen))
    game = driver.screen.game
    driver.wait(0.5)
    assert driver.sees("First Snow")
    assert driver.heard("grace")
    assert not driver.screen.run.bots

    hold_hearts(driver, one, other)
    driver.wait_until(lambda: driver.sees("Someone new is coming"))
    driver.wait(1)
    other.tap("use")
    assert (game.wave, game.in_grace, driver.screen.paused) == (1, False, False)

    before = [hero.x for hero in (game.hero(0), game.hero(1))]
    one.hold("left", "throw")
    other.hold("right", "throw")
    driver.wait(1)
    assert game.hero(0).x < before[0] - 50
    assert game.hero(1).x > before[1] + 50
    assert all(game.hero(seat).threw_at > game.now - 1 for seat in (0, 1))
    assert driver.heard("throw")


def win(driver, scene):
    while not scene.game.outcome:
        for enemy in list(scene.state.arena.enemies.values()):
            combat.hurt_enemy(scene.game.arena, enemy, 1e9, "test")
        driver.wait(0.1)
    driver.wait(3)


def lose(driver, scene):
    scene.state.rescue_spent = True
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    driver.wait(2)


def test_a_win_shows_hearts_and_the_closing_line_then_a_postcard_and_the_map(driver, home):
    scene = Scene(wave_of(), outro="Sleep tight.")
    scene.state.level_id, scene.state.retries = "lake", 1
    scene.hold_hearts()
    win(driver, show(driver, scene))
    assert driver.sees("Pookie is safe!")
    assert driver.sees("Sleep tight.")
    assert list(driver.app.audio.heard).count("star") == 2
    assert load_campaign().best_hearts("lake") == 2
    driver.click_on("Make a postcard")
    driver.wait(1)
    assert len(list(home.rglob("*.png"))) == 1
    driver.tap("Return")
    assert isinstance(driver.screen, CampaignMap)


@pytest.mark.parametrize("kind", ["keys", "pad"])
def test_a_lost_wave_is_tried_again_on_an_easier_difficulty(driver, kind):
    player = Hands.on(driver, kind, seat=1)
    scene = show(driver, Scene.in_a_wave())
    lose(driver, scene)
    assert driver.sees("The castle has fallen")
    assert driver.heard("defeat")
    player.tap("down", "left", "up", "use")
    assert (scene.state.difficulty, scene.game.outcome, scene.game.in_grace) == ("cosy", None, True)
    assert not driver.screen.overlays
    x = scene.game.hero(1).x
    player.hold("right")
    driver.wait(0.5)
    assert scene.game.hero(1).x > x + 20


def test_a_hammered_key_does_not_answer_the_defeat_menu(driver):
    scene = show(driver, Scene.in_a_wave())
    scene.state.rescue_spent = True
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    driver.tap(*"gggg")
    assert scene.game.outcome == "lost"


def test_a_lost_wave_waits_under_continue(driver):
    driver.play("coop", level="lake")
    hold_hearts(driver, Hands.on(driver, "keys", 0), Hands.on(driver, "keys", 1))
    game = driver.screen.game
    game.state.rescue_spent = True
    combat.hurt_structure(game.arena, game.keep, 1e9)
    driver.wait(0.1)
    driver.restart()
    driver.wait(1)
    driver.click_on("Continue")
    driver.tap("Return")
    driver.wait_until(lambda: driver.sees("Try this wave again"), seconds=4)
    driver.wait(1)
    choose(driver, Hands.on(driver, "keys"), "Leave")
    driver.wait(1)
    driver.tap("Return")
    assert isinstance(driver.screen, CampaignMap)


def test_watching_bots_stores_nothing_and_lets_nobody_join(driver):
    screen = driver.play("coop", bots=("idle",))
    driver.tap("g", "l", "e")
    assert (screen.devices, screen.menus.open, len(screen.run.bots)) == ({}, {}, 2)
    screen.game.state.outcome = "won"
    driver.wait(3)
    assert driver.sees("is safe!")
    assert not driver.sees("postcard")
    assert load_campaign().best_hearts("clearing") == 0


def test_a_replay_goes_on_through_a_retry_by_itself(driver, tmp_path):
    level, replay = tmp_path / "doomed.toml", tmp_path / "replay.toml"
    level.write_text(
        'name = "Doomed"\n[[waves]]\n[[waves.subwaves]]\n'
        'groups = [{ enemy = "gingerbread", count = 60, cooldown = 0, approach = "south" }]'
    )
    played = driver.play("coop", level=str(level), difficulty="hard", record=replay)
    hold_hearts(driver, Hands.on(driver, "keys", 0), Hands.on(driver, "keys", 1))
    while not played.game.outcome:
        played.run.tick()
    driver.wait(2)
    driver.tap("g")
    driver.app.open_launcher()

    playback, options, _ = open_replay(replay)
    entry.play(driver.app, playback, options)
    while not playback.game.outcome:
        playback.tick()
    driver.wait(1)
    assert playback.game.state.retries == 1
    assert driver.sees("End of the replay")


def test_a_wave_can_be_restarted_from_the_pause_menu_even_in_mid_rescue(driver):
    scene, player = show(driver), Hands.on(driver, "keys")
    player.tap("pause")
    assert not driver.sees("Restart this wave")
    player.tap("pause")
    hold_hearts(driver, player, Hands.on(driver, "keys", 1))
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    driver.wait(1)
    assert driver.sees("Rescue!")
    player.tap("pause")
    choose(driver, player, "Restart this wave")
    choose(driver, player, "Restart")
    assert (scene.game.in_grace, scene.state.retries, scene.state.rescue) == (True, 1, None)
    assert not driver.screen.overlays
    assert driver.sees("Keep 600")


def test_each_picks_a_job_before_a_level_and_finds_it_again_in_the_next(driver):
    def start_a_level():
        entry.open_menu(
            driver.app, {0: driver.app.inputs.left_keys, 1: driver.app.inputs.right_keys}
        )
        driver.tap("g", "l")
        driver.wait_until(lambda: isinstance(driver.screen, CampaignMap))
        driver.wait(3)
        driver.tap("g")
        driver.wait_until(lambda: isinstance(driver.screen, PlayScreen))
        driver.wait(1)
        assert driver.sees("Pick your job")
        return driver.screen.game.state.players

    update_campaign(lambda campaign: campaign.with_hearts("clearing", "cosy", 1))
    for seat in (0, 1):
        update_player(seat, offered_auto_throw=True)
    players = start_a_level()
    driver.tap("s", "g", "Up", "l")
    assert [players[seat].job for seat in (0, 1)] == ["builder", "pet_keeper"]
    assert not driver.screen.menus.open
    players = start_a_level()
    driver.tap("g", "p")
    assert [players[seat].job for seat in (0, 1)] == ["builder", "pet_keeper"]
