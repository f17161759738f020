"""Answers to what enemies do: leaving marked ground, bosses' tasks, and whom to hit first."""

import math

from snowcastle.bots.arena.navigation import stick
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena import attacks, heroes, team_task
from snowcastle.rules.arena.ability import Danger
from snowcastle.rules.arena.enemy_kinds import Trait
from snowcastle.rules.arena.state import Enemy

_MARGIN = 10.0
_HEAVY_LOB = 10.0
_SHORT_OF_SNOW = 3
_WORTH_A_CHASE = 220.0
_URGENCY: dict[Trait, float] = {"supports": 110, "steals": 70, "flies": 40, "needs_two": 30}
"""In pixels that it counts as nearer to the keep."""


def dodge(bot: CoopBot, enemies: list[Enemy]) -> Intent | None:
    arena, hero = bot.game.arena, bot.hero
    dangers = [attacks.danger_from(arena, enemy) for enemy in enemies]
    for ball in arena.state.snowballs.values():
        if ball.hostile and ball.radius >= _HEAVY_LOB:
            left = ball.lands_at - arena.state.now
            dangers.append(Danger((ball.x + ball.vx * left, ball.y + ball.vy * left), ball.radius))
    for danger in filter(None, dangers):
        x, y = danger.nearest(hero.x, hero.y)
        if math.dist((x, y), (hero.x, hero.y)) < danger.radius + _MARGIN:
            away = math.atan2(hero.y - y, hero.x - x)
            if danger.to and math.dist((x, y), (hero.x, hero.y)) < 1:
                away = hero.angle_to(*danger.at) + math.pi / 2
            return Intent(stick=stick(away))
    return None


def boss_task(bot: CoopBot) -> Intent | None:
    """While there is nothing to do for it, the striker is left to get on with other things."""
    arena, hero = bot.game.arena, bot.hero
    task = team_task.task_for(arena, bot.seat)
    if task is None:
        return None
    if task.role == "helper":
        if task.use and task.due:
            return Intent(task.at, task.radius * 0.75, use="task")
        return Intent(arena.terrain.field.nearest(*task.at), task.radius)
    partners = team_task.tasks(arena)["helper"]
    if not task.due and (not partners.due or not bot.partner.standing):
        return Intent(use="dig") if hero.snow < _SHORT_OF_SNOW else None
    reach = arena.content.weapons[heroes.weapon_in_use(arena, hero) or hero.weapon].reach
    throw = task.due and not hero.auto_throw and hero.distance_to(task.enemy) <= reach
    return Intent(arena.terrain.field.nearest(*task.at), task.radius, throw=throw)


def chase_thief(bot: CoopBot, enemies: list[Enemy]) -> Intent | None:
    """The nearer hero cuts off one that has coins."""
    for enemy in enemies:
        far = bot.hero.distance_to(enemy)
        if enemy.loot and far < min(_WORTH_A_CHASE, bot.partner.distance_to(enemy) + 20):
            return Intent(enemy, within=4, throw=not bot.hero.auto_throw)
    return None


def urgency(bot: CoopBot, enemy: Enemy) -> float:
    traits = bot.game.content.arena.enemies[enemy.kind].traits
    return max((worth for trait, worth in _URGENCY.items() if trait in traits), default=0.0)
