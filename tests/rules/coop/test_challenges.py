from snowcastle.rules.arena import combat
from snowcastle.rules.coop import challenges
from snowcastle.rules.coop.level import Challenge
from snowcastle.rules.coop.messages import RetryWave
from snowcastle.storage.levels import CAMPAIGN, bundled_level
from tests.rules.coop.scenes import CONTENT, LONG_WAVE, Scene


def hug(scene):
    scene.put(0, 100, 100)
    scene.put(1, 115, 100)
    scene.tap(0, "heart")
    scene.play(1)


def test_only_what_is_done_in_a_wave_counts_and_a_retry_takes_it_back():
    challenge = Challenge("Hug", "hugs", at_least=1)
    scene = Scene(challenge=challenge)
    hug(scene)
    assert (scene.state.stats.hugs, challenges.count(scene.game, challenge)) == (1, 0)
    scene.hold_hearts()
    hug(scene)
    assert challenges.standing(scene.game, challenge) == "met"
    assert not challenges.is_earned(scene.game)
    scene.send(RetryWave())
    assert challenges.standing(scene.game, challenge) == "open"


def test_a_limit_is_met_until_it_is_passed():
    challenge = Challenge("Stay warm", "freezes", at_most=1)
    scene, standings = Scene.in_a_wave(challenge=challenge), []
    for seat in (0, 1):
        combat.hurt_hero(scene.game.arena, scene.game.hero(seat), 1e6)
        scene.play(0.1)
        standings.append(challenges.standing(scene.game, challenge))
    assert standings == ["met", "missed"]


def test_a_courtyard_counts_while_it_is_closed_and_has_a_room():
    challenge = Challenge("Yards", "courtyards", at_least=1)
    scene = Scene(LONG_WAVE, challenge=challenge)
    scene.courtyard()
    assert challenges.count(scene.game, challenge) == 0
    scene.piece("bakery", 6, 0)
    assert challenges.count(scene.game, challenge) == 1
    scene.smash(10, 0)
    assert challenges.count(scene.game, challenge) == 0


def test_each_level_has_a_challenge_and_a_keepsake_of_its_own():
    found = [bundled_level(name).challenge for name in CAMPAIGN]
    assert len({each.title for each in found}) == len(CAMPAIGN)
    assert sorted(each.keepsake for each in found) == sorted(CONTENT.home.keepsakes)


def test_a_bowled_snowball_counts_each_enemy_that_it_hits():
    challenge = Challenge("Bowl", "bowled", at_least=2)
    scene = Scene.in_a_wave(challenge=challenge)
    giant = scene.state.giant
    giant.radius = 16
    for ahead in (60, 100):
        scene.dummy(giant.x + ahead, giant.y)
    scene.put(0, giant.x - 24, giant.y)
    scene.tap(0, "use")
    scene.play(1.5)
    assert challenges.count(scene.game, challenge) == 2
