import math
from collections import Counter

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import gifts, jobs, love, pets, waves
from snowcastle.rules.coop.messages import GiftActed, GiveGift, PetActed, ToyCue
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.coop.toys import base as toys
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


def test_a_gift_that_nobody_picked_is_given_anyway():
    scene, players = after_a_wave()
    unpicked = players[0].gift_choices[0]
    scene.hold_hearts()
    scene.beat_wave()
    assert players[1].perks == [unpicked]


def dealt(scene, times=60):
    """How often each gift is offered for seat 0's hero."""
    seen = Counter()
    for _ in range(times):
        gifts.offer(scene.game)
        seen.update(scene.state.players[1].gift_choices)
        for player in scene.state.players.values():
            player.gift_choices = []
    return seen


def test_there_are_many_gifts_of_each_rarity():
    rarities = Counter(perk.rarity for perk in CONTENT.perks.values())
    assert rarities.total() >= 45
    assert min(rarities["common"], rarities["rare"], rarities["duo"]) >= 8


def test_no_gift_is_dealt_for_what_the_level_does_not_offer():
    seen = dealt(Scene(offers=("cannon",)))
    assert {"gunner", "cocoa"} <= seen.keys()
    unmet = {"treats", "cinnamon", "oil_can", "peppermint", "trowel", "pocket_watch", "trick_paper"}
    assert unmet.isdisjoint(seen)


def test_a_common_gift_stacks_to_its_limit_and_a_rare_one_not_at_all():
    scene = Scene()
    scene.gift(0, "cocoa")
    scene.gift(0, "twin_throw")
    assert "cocoa" in (seen := dealt(scene))
    assert "twin_throw" not in seen
    scene.gift(0, "cocoa")
    assert scene.game.hero(0).boosts.recharge == 1.25**2
    assert "cocoa" not in dealt(scene)


def test_however_they_pick_the_pair_never_passes_a_limit():
    scene = Scene()
    for _ in range(120):
        gifts.offer(scene.game)
    held = scene.game.gifts
    assert scene.state.players[0].gift_choices == []
    for name, perk in CONTENT.perks.items():
        assert max(held.stacks(0, name), held.stacks(1, name)) <= perk.stacks, name


def test_a_duo_is_dealt_once_each_holds_a_half_and_goes_to_both():
    scene = Scene()
    players = scene.state.players
    scene.gift(0, "cocoa")
    scene.gift(0, "shared_scarf")
    assert "two_straws" not in dealt(scene, 10)
    scene.gift(1, "cocoa")
    gifts.offer(scene.game)
    (giver,) = (seat for seat in players if "two_straws" in players[seat].gift_choices)
    scene.send(GiveGift(giver, "two_straws"))
    assert [each.perks.count("two_straws") for each in players.values()] == [1, 1]


def test_with_every_gift_at_its_limit_a_golem_still_breaks_a_wall():
    scene = Scene.in_a_wave()
    for _ in range(120):
        gifts.offer(scene.game)
    scene.courtyard()
    for seat in (0, 1):
        scene.put(seat, 170, seat * 20)
        scene.hold(seat, throw=True)
    scene.enemy("golem", 300, 0, toughness=1e4)
    scene.wait_for(lambda: scene.state.rubble, seconds=60)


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
    scene.play(scene.game.rules.towers.load_seconds + 0.2)
    return scene.state.towers[cannon.id].shells


def mending(scene):
    wall = scene.piece("wall", 9, 0)
    wall.health = 1
    scene.hold(0, use=True)
    scene.play(2)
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


def hearts(scene):
    combat.hurt_hero(scene.game.arena, scene.game.hero(0), 1)
    scene.send()
    return scene.game.hero(0).max_health


def loving(scene):
    scene.tap(1, "heart")
    return scene.state.love


def readiness(scene):
    scene.state.players[0].job = "builder"
    scene.tap(0, "slide")
    scene.play(1)
    return jobs.readiness(scene.game, 0)


def clockwork(scene, column=8, row=-1):
    base = scene.piece("cannon", column, row)
    scene.state.towers[base.id].automatic = True
    return base, scene.state.towers[base.id]


def tower_damage(scene):
    clockwork(scene)
    enemy = scene.dummy(260, -24)
    scene.play(2)
    return lost(enemy)


def tower_reach(scene):
    base, _ = clockwork(scene)
    scene.dummy(260, -24)
    scene.play(0.2)
    return firing.reach(scene.game, base, "cannon")


def ammunition(scene):
    _, tower = clockwork(scene, 9, 0)
    tower.ammo = 0.4
    scene.dummy(280, 0)
    scene.hold(0, use=True)
    scene.play(scene.game.rules.towers.load_seconds + 0.1)
    scene.hold(0)
    scene.play(2)
    return tower.ammo


def tower_frost(scene):
    clockwork(scene)
    enemy = scene.dummy(260, -24)
    scene.play(1)
    return enemy.frosted_by == 0


def wall_blow(scene, damage=50):
    wall, enemy = scene.piece("wall", 11, 0), scene.dummy(290, 0)
    combat.hurt_structure(scene.game.arena, wall, damage)
    scene.send()
    return wall.health + lost(enemy)


def rebuilding(scene):
    scene.piece("wall", 9, 0)
    other, enemy = scene.piece("wall", 9, -2), scene.dummy(260, 0)
    other.health = 1
    scene.smash(9, 0)
    scene.hold(0, use=True)
    scene.play(2)
    return scene.state.coins + other.health + lost(enemy)


def climbing(scene):
    scene.piece("wall", 9, 0)
    scene.hold(0, move_x=1)
    scene.play(1.6)
    return scene.game.hero(0).x > 216


def indoors(scene):
    scene.courtyard()
    return recovery(scene) + scene.game.hero(0).boosts.damage


def room(scene, kind="bakery"):
    scene.courtyard()
    return scene.piece(kind, 6, -2)


def breach(scene):
    room(scene)
    scene.smash(10, 0)
    scene.play(0.2)
    return scene.game.hero(0).boosts.speed


def elves(scene):
    room(scene)
    enemy = scene.dummy(156, -110)
    scene.play(1)
    return lost(enemy)


def brewing(scene):
    kitchen = room(scene, "cocoa_kitchen")
    scene.put(0, 156, 0, facing=-math.pi / 2)
    scene.tap(0, "use")
    return -scene.state.ready_at[kitchen.id]


def payday(scene):
    room(scene)
    scene.beat_wave()
    return scene.state.coins + scene.state.snow


def trapping(scene):
    scene.piece("spikes", 11, 0)
    enemy = scene.dummy(264, 0)
    scene.play(0.3)
    return lost(enemy)


def slowing(scene):
    pets.adopt(scene.game, "fox", 1)
    enemy = scene.dummy(230, 0)
    scene.play(1)
    return enemy.chilled_until


def comforting(scene):
    pets.adopt(scene.game, "kitty", 1)
    return recovery(scene)


def pet_loading(scene):
    _, tower = clockwork(scene)
    tower.ammo = 0
    scene.game.report_event(PetActed("fox", 196, 0))
    scene.send()
    return tower.ammo


def playing(scene):
    (_, tower), enemy, kind = clockwork(scene), scene.dummy(600, 0), next(iter(CONTENT.toys))
    toys.strike(scene.game, Toy(kind, (), 0, 0), enemy, 10)
    scene.game.report_event(ToyCue(kind, "go", 0, 0, 0))
    scene.send()
    return lost(enemy) + tower.cheer


def cheering(button):
    def trial(scene):
        _, tower = clockwork(scene)
        scene.tap(0, button)
        return tower.cheer + scene.game.hero(0).boosts.recharge

    return trial


def walking_past(scene):
    _, tower = clockwork(scene)
    tower.ammo = 0
    scene.play(0.3)
    assert tower.ammo == 0, "standing beside it is not enough"
    scene.hold(0, move_x=1)
    scene.play(0.4)
    return tower.ammo


def hopping_off(scene):
    (_, tower), enemy = clockwork(scene, 9, 0), scene.dummy(216, 60)
    tower.automatic = False
    for _ in range(2):
        scene.tap(0, "use")
        scene.play(0.3)
    scene.play(0.5)
    return tower.cheer + lost(enemy)


def bursting(scene):
    wall = scene.piece("wall", 11, 0)
    wall.health = 1
    love.burst(scene.game)
    scene.send()
    return wall.health


def wrapping(scene):
    cannon, gnome = scene.piece("cannon", -9, 0), scene.enemy("gnome", -240, 0, toughness=9)
    scene.wait_for(lambda: cannon.wrapped)
    return lost(gnome)


def tugging(scene):
    scene.put(1, 330, 0)
    enemy = scene.dummy(280, 0)
    scene.play(0.6)
    assert not lost(enemy), "standing still is not enough"
    scene.hold(0, move_x=-1)
    scene.play(0.3)
    return lost(enemy)


def shattering(scene):
    bystander = scene.dummy(340, 0)
    frosting(scene)
    scene.play(0.5)
    return lost(bystander)


TRIALS = {
    "woolly_hat": hearts,
    "love_letter": loving,
    "pocket_watch": readiness,
    "pine_cones": tower_damage,
    "spyglass": tower_reach,
    "long_spring": ammunition,
    "icing_bag": tower_frost,
    "packed_snow": wall_blow,
    "icy_eaves": wall_blow,
    "cracker_bricks": lambda scene: wall_blow(scene, 1e9),
    "trowel": mending,
    "tip_jar": rebuilding,
    "reopening": rebuilding,
    "masons": rebuilding,
    "rope_ladder": climbing,
    "slippers": indoors,
    "doormat": indoors,
    "alarm_clock": breach,
    "chimney_elves": elves,
    "egg_timer": brewing,
    "cinnamon": payday,
    "piggy_bank": payday,
    "snow_bucket": payday,
    "family_business": payday,
    "peppermint": trapping,
    "squeaky_bone": slowing,
    "trick_book": comforting,
    "little_helpers": pet_loading,
    "oil_can": playing,
    "encore": playing,
    "whistle": cheering("slide"),
    "valentine": cheering("heart"),
    "two_straws": cheering("heart"),
    "satchel": walking_past,
    "ejector_seat": hopping_off,
    "relay": hopping_off,
    "mistletoe": bursting,
    "trick_paper": wrapping,
    "tinsel_tug": tugging,
    "ice_storm": shattering,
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
def test_every_gift_changes_play_and_says_so(perk, monkeypatch):
    def score(gifted):
        scene = Scene(wave_of(delay_seconds=30), wave_of())
        waves.start(scene.game)
        scene.play(0.1)
        scene.put(0, 196, 0)
        scene.put(1, 196, 10)
        if gifted:
            monkeypatch.setattr(scene.game, "report_event", listener(scene.game.report_event))
            scene.gift(0, perk)
        return TRIALS[perk](scene)

    def listener(report):
        return lambda event: (events.append(event), report(event))

    events = []
    assert score(gifted=True) > score(gifted=False)
    assert perk in [event.perk for event in events if isinstance(event, GiftActed)]
