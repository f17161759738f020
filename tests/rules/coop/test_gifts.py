import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import pets
from snowcastle.rules.coop.messages import GiveGift
from tests.rules.coop.scenes import CONTENT, Scene, wave_of
from tests.rules.helpers import lost


def after_a_wave():
    scene = Scene(wave_of(), wave_of(), wave_of())
    scene.hold_hearts()
    scene.beat_wave()
    return scene, scene.state.players


def test_after_a_wave_each_picks_one_of_three_for_the_partner():
    scene, players = after_a_wave()
    first, second, _ = players[0].gift_choices
    scene.send(GiveGift(0, second), GiveGift(0, first))
    assert (players[0].perks, players[1].perks) == ([], [second])
    assert len(set(players[1].gift_choices)) == 3


def test_a_gift_that_nobody_picked_is_given_anyway_and_never_offered_again():
    scene, players = after_a_wave()
    unpicked = players[0].gift_choices[0]
    scene.hold_hearts()
    scene.beat_wave()
    assert players[1].perks == [unpicked]
    assert unpicked not in players[0].gift_choices


def volley(scene):
    row = [scene.dummy(x, 0) for x in (260, 282)]
    scene.hold(0, throw=True)
    scene.play(1.3)
    return sum(map(lost, row))


def long_shot(scene):
    enemy = scene.dummy(385, 0)
    scene.tap(0, "throw")
    scene.play(1)
    return lost(enemy)


def ground_denied(scene):
    snowman = scene.enemy("snowman", 320, 0)
    scene.tap(0, "throw")
    scene.play(2)
    return snowman.x


def slide(scene):
    enemy = scene.dummy(240, 18)
    scene.hold(0, move_x=1, slide=True)
    scene.play(0.5)
    return lost(enemy)


def spoils(scene):
    scene.game.hero(0).snow = 0
    for _ in range(10):
        combat.hurt_enemy(scene.game.arena, scene.dummy(300, 0), 1e9, "test", seat=0)
    scene.play(0.1)
    return scene.state.coins + scene.game.hero(0).snow


def hug(scene):
    enemy = scene.dummy(250, 0)
    scene.tap(1, "heart")
    return lost(enemy)


def recovery(scene):
    scene.game.hero(0).health = 50
    scene.play(1)
    return scene.game.hero(0).health


def thawing(scene):
    scene.game.hero(0).health = 0
    return -scene.wait_for(lambda: scene.game.hero(0).standing)


def frosting(scene):
    crowd = [scene.dummy(260, y) for y in (0, -50)]
    crowd[0].frosted_by, crowd[0].frosted_until = 1, 99
    scene.tap(0, "throw")
    scene.play(0.5)
    return sum(enemy.frosted_by == 0 for enemy in crowd)


def gunnery(scene):
    scene.piece("cannon", 9, 0)
    scene.tap(0, "use")
    return volley(scene)


def loading(scene):
    cannon = scene.piece("cannon", 9, 0)
    scene.tap(1, "use")
    scene.hold(0, use=True)
    scene.play(0.9)
    return scene.state.towers[cannon.id].shells


def mending(scene):
    wall = scene.piece("wall", 9, 0)
    wall.health = 1
    scene.hold(0, use=True)
    scene.play(1)
    return wall.health


def prickles(scene):
    gnome = scene.enemy("gnome", 200, -20, toughness=9)
    scene.play(1)
    return lost(gnome)


def mauling(scene):
    pets.adopt(scene.game, "bear", 1)
    golem = scene.dummy(300, 0, "golem")
    scene.play(6)
    return lost(golem)


def parcel(scene):
    partner = scene.put(1, -200, 0)
    partner.snow, partner.health = 0, 10
    scene.tap(0, "heart")
    return partner.health


TRIALS = {
    "twin_throw": volley,
    "icicles": volley,
    "powder_puff": volley,
    "cocoa": volley,
    "cold_shoulder": ground_denied,
    "big_mittens": ground_denied,
    "long_distance": long_shot,
    "penguin": slide,
    "snow_globe": spoils,
    "lucky_penny": spoils,
    "bear_hug": hug,
    "shared_scarf": recovery,
    "warm_socks": thawing,
    "snowflakes": frosting,
    "gunner": gunnery,
    "made_with_love": loading,
    "nimble_fingers": mending,
    "holly": prickles,
    "treats": mauling,
    "care_parcel": parcel,
}


@pytest.mark.parametrize("perk", CONTENT.perks)
def test_every_perk_changes_play(perk):
    def score(gifted):
        scene = Scene.in_a_wave()
        scene.put(0, 196, 0)
        scene.put(1, 196, 10)
        if gifted:
            scene.gift(0, perk)
        return TRIALS[perk](scene)

    assert score(gifted=True) > score(gifted=False)
