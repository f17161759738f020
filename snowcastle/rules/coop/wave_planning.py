"""Turns a level's plans, or Endless's threat budget, into the waves that are played."""

import math
from collections.abc import Collection

from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.level import GroupPlan, SubwavePlan, WavePlan
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.waves import EnemyGroup, Subwave, Wave


def roll(world: CoopWorld, number: int) -> Wave | None:
    """The level's own wave with that number, counted from 1, or None when it has no more."""
    plans = world.state.level.waves
    return roll_plan(world, plans[number - 1]) if number <= len(plans) else None


def roll_plan(world: CoopWorld, plan: WavePlan) -> Wave:
    dice, approaches = world.state.dice, list(world.map.approaches)
    subwaves = [
        Subwave(
            [_roll_group(dice, group, approaches) for group in each.groups], each.max_wait_seconds
        )
        for each in plan.subwaves
    ]
    return Wave(subwaves, plan.grace_seconds)


def toughness(world: CoopWorld) -> float:
    """Of the running wave, or the last one."""
    state, rules, number = world.state, world.rules.endless, _wave_number(world)
    if number <= len(state.level.waves):
        return state.level.waves[number - 1].toughness
    growth = rules.dealt_toughness_per_wave if state.endless.dealt else rules.toughness_per_wave
    return (1 + growth) ** (number - 1)


def power(world: CoopWorld) -> float:
    """Multiplies Heartbursts and toys. It lags the enemies' toughness, so they never win alone."""
    return math.pow(toughness(world), world.rules.power_growth)


def strength(world: CoopWorld) -> float:
    state, number = world.state, _wave_number(world)
    if number <= len(state.level.waves):
        return state.level.waves[number - 1].strength
    return 1 + world.rules.endless.dealt_strength_per_wave * (number - 1) * state.endless.dealt


def threat(content: CoopContent, subwave: Subwave) -> int:
    return sum(content.enemies[group.enemy].threat * group.total for group in subwave.groups)


def endless_plan(
    content: CoopContent, dice: Dice, number: int, scale: float = 1, avoid: Collection[str] = ()
) -> WavePlan:
    """Of a few kinds of enemy. Those to `avoid` come only when there are no others."""
    rules = content.rules.endless
    budget = min(rules.most_budget, rules.first_budget + rules.budget_per_wave * (number - 1))
    met = [
        name
        for name, enemy in content.enemies.items()
        if (enemy.endless_from_wave or math.inf) <= number
    ]
    met = sorted(dice.shuffled(met), key=lambda name: name in avoid)
    bosses = [name for name in met if content.arena.enemies[name].boss]
    rabble = [name for name in met if name not in bosses][: rules.kinds_per_wave]
    subwaves: list[SubwavePlan] = []
    spent = 0
    for index, share in enumerate(rules.subwave_shares, 1):
        kinds = dice.shuffled(rabble)[: rules.kinds_per_subwave]
        counts = _spend(content, dice, kinds, max(budget * scale * share, spent + 1))
        spent = sum(content.enemies[name].threat * count for name, count in counts.items())
        if bosses and index == len(rules.subwave_shares) and number % rules.boss_every == 0:
            counts[bosses[0]] = 1
        groups = [_spread(name, count, rules.spawn_seconds) for name, count in counts.items()]
        subwaves.append(SubwavePlan(tuple(groups), rules.max_wait_seconds))
    return WavePlan(tuple(subwaves), rules.grace_seconds)


def _wave_number(world: CoopWorld) -> int:
    return max(1, world.state.schedule.waves_started)


def _spend(content: CoopContent, dice: Dice, kinds: list[str], budget: float) -> dict[str, int]:
    """Buys enemies until the budget is met. Each kind gets a like share of it."""
    threats = {name: content.enemies[name].threat for name in kinds}
    spent = dict.fromkeys(kinds, 0)
    while (left := budget - sum(spent.values())) > 0:
        fitting = [name for name in kinds if threats[name] <= max(left, min(threats.values()))]
        name = min(fitting, key=lambda name: spent[name] * dice.between(0.5, 1.5))
        spent[name] += threats[name]
    return {name: spent[name] // threats[name] for name in kinds if spent[name]}


def _spread(enemy: str, count: int, seconds: float) -> GroupPlan:
    return GroupPlan(enemy, (count, count), (seconds / count * 0.6, seconds / count * 1.4))


def _roll_group(dice: Dice, plan: GroupPlan, approaches: list[str]) -> EnemyGroup:
    return EnemyGroup(
        plan.enemy,
        dice.whole(*plan.count),
        plan.cooldown,
        delay_seconds=plan.delay_seconds,
        tag=plan.approach or dice.pick(approaches),
    )
