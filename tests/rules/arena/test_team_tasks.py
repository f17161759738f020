import math

import pytest

from snowcastle.rules.arena import attacks, combat, team_task
from snowcastle.rules.arena.messages import HeroHurt, PhaseBegan
from tests.rules.arena.scenes import CAST, Scene
from tests.rules.helpers import lost, of

BOSSES = [name for name, kind in CAST.enemies.items() if kind.phases]
each_boss = pytest.mark.parametrize("name", BOSSES)


class Fight(Scene):
    def __init__(self, name):
        super().__init__()
        self.goal.health = self.goal.max_health = 1e6
        self.boss = self.enemy(name, 300, 0)
        self.pair = self.hero(-400, 200), self.hero(-400, -200)
        for hero in self.pair:
            hero.health = hero.max_health = 1e6
        self.play(0.5)

    def help(self, hero):
        """One beat of the helper's task, without the walking."""
        task = team_task.tasks(self.arena)["helper"]
        near = task.at if task.radius < 30 else (task.at[0] + 50, task.at[1])
        self.arena.physics.place(hero, *near)
        team_task.work(self.arena, hero)

    def hit(self, hero, damage=20):
        self.hold(hero, throw=True)
        self.arena.physics.place(hero, *team_task.tasks(self.arena)["striker"].at)
        combat.hurt_enemy(self.arena, self.boss, damage, "hand", hero.seat, 0.0)
        self.hold(hero)

    def tower_hit(self):
        before = self.boss.health
        combat.hurt_enemy(self.arena, self.boss, 20, "auto_cannon", None, 0.0, pierces_armour=True)
        return before - self.boss.health

    def open(self):
        while self.boss.guard != "open":
            assert self.state.now < 30
            self.help(self.pair[0])
            self.play(0.1)


@each_boss
def test_a_helper_and_a_striker_take_it_through_every_phase_and_beat_it(name):
    fight, events = Fight(name), []
    while fight.state.enemies:
        assert fight.state.now < 120
        fight.help(fight.pair[0])
        fight.hit(fight.pair[1])
        events += fight.play(0.2)
    assert [each.phase for each in of(PhaseBegan, events)] == list(CAST.enemies[name].phases)


@each_boss
def test_one_hero_who_does_both_tasks_and_has_towers_never_hurts_it_and_cannot_stall_it(name):
    fight = Fight(name)
    hero = fight.pair[0]
    while lost(fight.goal) < 3000:
        assert fight.state.now < 600
        fight.help(hero)
        fight.play(0.1)
        fight.hit(hero)
        fight.tower_hit()
    assert lost(fight.boss) == 0


@each_boss
def test_towers_join_in_only_once_the_striker_has(name):
    fight = Fight(name)
    fight.open()
    assert fight.tower_hit() == 0
    fight.hit(fight.pair[1])
    assert fight.tower_hit() == 20


@each_boss
def test_the_striker_must_be_in_the_right_place(name):
    fight = Fight(name)
    fight.open()
    boss, striker = fight.boss, fight.pair[1]
    angle = boss.angle_to(*team_task.tasks(fight.arena)["striker"].at)
    fight.arena.physics.place(striker, boss.x - math.cos(angle) * 99, boss.y - math.sin(angle) * 99)
    fight.hold(striker, throw=True)
    combat.hurt_enemy(fight.arena, boss, 20, "hand", striker.seat, 0.0)
    assert lost(boss) == 0


def test_a_partner_left_standing_with_auto_throw_is_no_striker():
    fight = Fight("yule_cat")
    fight.play(11)
    fight.open()
    fight.arena.physics.place(fight.pair[1], *team_task.tasks(fight.arena)["striker"].at)
    combat.hurt_enemy(fight.arena, fight.boss, 20, "hand", 1, 0.0)
    assert lost(fight.boss) == 0


@each_boss
def test_the_two_heroes_are_given_different_tasks(name):
    fight = Fight(name)
    fight.open()
    assert [team_task.task_for(fight.arena, seat).role for seat in (0, 1)] == ["helper", "striker"]


@each_boss
def test_in_its_last_phase_every_attack_on_a_hero_is_announced(name):
    fight = Fight(name)
    fight.boss.phase = list(CAST.enemies[name].phases)[-1]
    hero, warned_at, blows = fight.pair[0], -99, 0
    for _ in range(400):
        if hero.distance_to(fight.boss) > 70:
            fight.arena.physics.place(hero, fight.boss.x + 30, fight.boss.y + 30)
        if attacks.danger_from(fight.arena, fight.boss) or fight.state.snowballs:
            warned_at = fight.state.now
        if of(HeroHurt, fight.play(0.1)):
            blows += 1
            assert fight.state.now < warned_at + 0.25
    assert blows >= 3
