"""From the launcher to a win or a loss, and back to the map."""

import pytest

from snowcastle.keeping.replaying import open_replay
from snowcastle.rules.arena import combat
from snowcastle.storage.campaign import load_campaign
from snowcastle.ui.coop import entry
from snowcastle.ui.coop.campaign.map_screen import CampaignMap
from snowcastle.ui.coop.play.screen import PlayScreen
from tests.rules.coop.scenes import wave_of
from tests.ui.coop.play.sofa import Hands, Scene, choose, hold_hearts, show


@pytest.mark.parametrize("kinds", [("keys", "keys"), ("pad", "pad"), ("keys", "pad")], ids="+".join)
def test_two_people_go_from_the_launcher_into_a_wave_and_fight_at_once(desk, kinds):
    one, other = (Hands.on(desk, kind, seat) for seat, kind in enumerate(kinds))
    one.tap("use")
    for player in (one, other, one, other):
        player.tap("use")
    desk.wait_until(lambda: isinstance(desk.screen, CampaignMap))
    one.tap("use")
    desk.wait_until(lambda: isinstance(desk.screen, PlayScreen))
    game = desk.screen.game
    desk.wait(0.5)
    assert desk.sees("First Snow")
    assert desk.heard("grace")
    assert not desk.screen.run.bots

    hold_hearts(desk, one, other)
    desk.wait_until(lambda: desk.sees("Someone new is coming"))
    desk.wait(1)
    other.tap("use")
    assert (game.wave, game.in_grace, desk.screen.paused) == (1, False, False)

    before = [(hero.x, hero.snow) for hero in (game.hero(0), game.hero(1))]
    one.hold("left", "throw")
    other.hold("right", "throw")
    desk.wait(1)
    assert game.hero(0).x < before[0][0] - 50
    assert game.hero(1).x > before[1][0] + 50
    assert all(game.hero(seat).snow <= before[seat][1] - 2 for seat in (0, 1))
    assert desk.heard("throw")


def win(desk, scene):
    while not scene.game.outcome:
        for creep in list(scene.state.arena.creeps.values()):
            combat.hurt_creep(scene.game.arena, creep, 1e9, "test")
        desk.wait(0.1)
    desk.wait(3)


def lose(desk, scene):
    scene.state.rescue_spent = True
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    desk.wait(2)


def test_a_win_shows_hearts_and_the_closing_line_then_a_postcard_and_the_map(desk, home):
    scene = Scene(wave_of(), outro="Sleep tight.")
    scene.state.level_id, scene.state.retries = "lake", 1
    scene.hold_hearts()
    win(desk, show(desk, scene))
    assert desk.sees("Pookie is safe!")
    assert desk.sees("Sleep tight.")
    assert list(desk.app.audio.heard).count("star") == 2
    assert load_campaign().best_hearts("lake") == 2
    desk.click_on("Make a postcard")
    desk.wait(1)
    assert len(list(home.rglob("*.png"))) == 1
    desk.tap("Return")
    assert isinstance(desk.screen, CampaignMap)


@pytest.mark.parametrize("kind", ["keys", "pad"])
def test_a_lost_wave_is_tried_again_on_an_easier_difficulty(desk, kind):
    player = Hands.on(desk, kind, seat=1)
    scene = show(desk, Scene.in_a_wave())
    lose(desk, scene)
    assert desk.sees("The castle has fallen")
    assert desk.heard("defeat")
    player.tap("down", "left", "up", "use")
    assert (scene.state.difficulty, scene.game.outcome, scene.game.in_grace) == ("cosy", None, True)
    assert not desk.screen.overlays
    x = scene.game.hero(1).x
    player.hold("right")
    desk.wait(0.5)
    assert scene.game.hero(1).x > x + 20


def test_a_hammered_key_does_not_answer_the_defeat_menu(desk):
    scene = show(desk, Scene.in_a_wave())
    scene.state.rescue_spent = True
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    desk.tap(*"gggg")
    assert scene.game.outcome == "lost"


def test_a_lost_wave_waits_under_continue(desk):
    desk.play("coop", level="lake")
    hold_hearts(desk, Hands.on(desk, "keys", 0), Hands.on(desk, "keys", 1))
    game = desk.screen.game
    game.state.rescue_spent = True
    combat.hurt_structure(game.arena, game.keep, 1e9)
    desk.wait(0.1)
    desk.restart()
    desk.wait(1)
    desk.click_on("Continue")
    desk.tap("Return")
    desk.wait_until(lambda: desk.sees("Try this wave again"), seconds=4)
    desk.wait(1)
    choose(desk, Hands.on(desk, "keys"), "Leave")
    desk.wait(1)
    desk.tap("Return")
    assert isinstance(desk.screen, CampaignMap)


def test_watching_bots_stores_nothing_and_lets_nobody_join(desk):
    screen = desk.play("coop", bots=("idle",))
    desk.tap("g", "l", "e")
    assert (screen.devices, screen.menus.open, len(screen.run.bots)) == ({}, {}, 2)
    screen.game.state.outcome = "won"
    desk.wait(3)
    assert desk.sees("is safe!")
    assert not desk.sees("postcard")
    assert load_campaign().best_hearts("clearing") == 0


def test_a_replay_goes_on_through_a_retry_by_itself(desk, tmp_path):
    level, replay = tmp_path / "doomed.toml", tmp_path / "replay.toml"
    level.write_text(
        'name = "Doomed"\n[[waves]]\n[[waves.subwaves]]\n'
        'groups = [{ enemy = "gingerbread", count = 60, cooldown = 0, approach = "south" }]'
    )
    played = desk.play("coop", level=str(level), difficulty="hard", record=replay)
    hold_hearts(desk, Hands.on(desk, "keys", 0), Hands.on(desk, "keys", 1))
    while not played.game.outcome:
        played.run.tick()
    desk.wait(2)
    desk.tap("g")
    desk.app.open_launcher()

    playback, options, _ = open_replay(replay)
    entry.play(desk.app, playback, options)
    while not playback.game.outcome:
        playback.tick()
    desk.wait(1)
    assert playback.game.state.retries == 1
    assert desk.sees("End of the replay")


def test_a_wave_can_be_restarted_from_the_pause_menu_even_in_mid_rescue(desk):
    scene, player = show(desk), Hands.on(desk, "keys")
    player.tap("pause")
    assert not desk.sees("Restart this wave")
    player.tap("pause")
    hold_hearts(desk, player, Hands.on(desk, "keys", 1))
    combat.hurt_structure(scene.game.arena, scene.game.keep, 1e9)
    desk.wait(1)
    assert desk.sees("Rescue!")
    player.tap("pause")
    choose(desk, player, "Restart this wave")
    choose(desk, player, "Restart")
    assert (scene.game.in_grace, scene.state.retries, scene.state.rescue) == (True, 1, None)
    assert not desk.screen.overlays
    assert desk.sees("Castle 600/600")
