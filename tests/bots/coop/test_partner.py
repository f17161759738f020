import pytest

from snowcastle.bots.coop import BOT_NAMES, PARTNER, new_bot
from snowcastle.rules.arena import combat
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.messages import SetAssists
from snowcastle.storage.codec import digest
from tests.rules.coop.scenes import Scene


def partner_manages(scene, done, seconds):
    """A partner drops in beside the person in seat 0."""
    bot = new_bot(PARTNER, scene.game, 1)
    for _ in range(seconds * 60):
        scene.send(*bot.decide())
        if done():
            return True
    return False


@pytest.mark.parametrize("toggles", [False, True])
def test_it_thaws_you_even_in_a_seat_with_your_partners_assists(toggles):
    scene = Scene.in_a_wave()
    scene.send(SetAssists(1, Assists(toggles=toggles)))
    combat.hurt_hero(scene.game.arena, scene.put(0, -150, -100), 1000)
    assert partner_manages(scene, lambda: scene.state.stats.thaws, 7)


def test_it_bowls_a_giant_snowball_that_it_has_wedged_in_its_way():
    scene = Scene.in_a_wave()
    scene.state.giant.radius = 16
    scene.put(0, 220, 150).health = 0

    def has_bowled():
        giant = scene.state.giant
        if giant.bowled_at is None:
            scene.game.arena.physics.place(giant, 120, 150)
            scene.put(1, 99, 150)
            scene.state.players[0].thaw = 0
        return giant.bowled_at is not None

    assert partner_manages(scene, has_bowled, 25)


def test_it_hugs_you_when_you_are_hurt():
    scene = Scene.in_a_wave()
    person = scene.put(0, 120, 100)
    person.health = 20
    assert partner_manages(scene, lambda: person.health > 20, 4)


def test_it_loads_the_cannon_that_you_ride():
    scene = Scene.in_a_wave()
    cannon = scene.piece("cannon", 5, 2)
    scene.put(0, 96, 48)
    scene.tap(0, "use")
    scene.dummy(300, 48)
    assert partner_manages(scene, lambda: scene.state.towers[cannon.id].shells, 4)


def test_it_leaves_the_coins_and_the_pace_to_you():
    scene = Scene()
    assert not partner_manages(scene, lambda: scene.state.coins != 1000 or scene.game.wave, 70)
    scene.hold(0, heart=True)
    assert partner_manages(scene, lambda: scene.game.wave, 2)


def test_it_joins_your_heartburst():
    scene = Scene.in_a_wave()
    scene.state.love = 1.0
    scene.hold(0, heart=True)
    assert partner_manages(scene, lambda: scene.state.stats.heartbursts, 2)


def test_it_helps_to_push_the_giant_snowball():
    scene = Scene()
    scene.play(0.1)
    giant = scene.state.giant
    scene.put(0, giant.x - 16, giant.y)
    scene.hold(0, move_x=1)
    assert partner_manages(scene, lambda: giant.radius > 18, 8)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_changes_the_game_only_through_commands(name):
    scene = Scene.in_a_wave()
    scene.dummy(200, 0)
    bot, before = new_bot(name, scene.game, 0), digest(scene.state)
    for _ in range(200):
        bot.decide()
    assert digest(scene.state) == before


@pytest.mark.parametrize("name", ["novice", "skilled"])
def test_a_bot_does_not_know_of_enemies_in_the_forest_or_the_dark(name):
    def commands(unseen):
        scene = Scene.in_a_wave()
        if unseen:
            scene.dummy(600, 0)
            scene.dummy(300, 0).veiled = True
        bot = new_bot(name, scene.game, 0)
        bot.dice.seed = 1
        return [list(bot.decide()) for _ in range(200)]

    assert commands(unseen=True) == commands(unseen=False)
