"""Two signposts offer two next waves. Use picks one, and with no pick the first comes."""

import copy
import math
from collections.abc import Iterator
from functools import partial

from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.coop import economy, wave_planning
from snowcastle.rules.coop.endless import upgrades
from snowcastle.rules.coop.endless.state import Reward, Side, WaveChoice
from snowcastle.rules.coop.endless.tables import Prize, Signpost
from snowcastle.rules.coop.messages import RewardWon, SnowDelivered, WaveChosen
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.coop.world import CoopWorld

ACTION = "choose_wave"


def roll_next(world: CoopWorld) -> None:
    """Sets the upcoming wave: the level's own, or after those the first of two."""
    state, number = world.state, world.state.schedule.waves_started + 1
    if number <= len(state.level.waves) or not world.is_endless:
        state.upcoming = wave_planning.roll(world, number)
        return
    plain, bold = world.rules.endless.signposts
    first = _roll_choice(world, plain, number, None)
    state.endless.choices = first, _roll_choice(world, bold, number, first)
    _select(world, 0)


def settle(world: CoopWorld) -> None:
    """As the wave starts."""
    endless = world.state.endless
    endless.reward = endless.choices[endless.chosen].reward if endless.choices else None
    endless.choices = None


def pay_reward(world: CoopWorld) -> Prize | None:
    """As the wave is cleared. Rare gifts are left to the caller, who deals the gifts."""
    state = world.state
    reward, state.endless.reward = state.endless.reward, None
    if reward is None:
        return None
    if reward.plan in state.endless.undealt:
        state.endless.undealt.remove(reward.plan)
    elif reward.upgrade:
        upgrades.change_level(world, reward.upgrade, +1)
    elif reward.prize == "coins":
        economy.earn(world, reward.amount, 0, 0, "wave")
    elif reward.prize == "snow":
        state.snow += reward.amount
        world.report_event(SnowDelivered(reward.amount, 0, 0))
    world.report_event(RewardWon(reward))
    return reward.prize


def use_options(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    endless, rules = world.state.endless, world.rules.endless
    if endless.choices:
        other: Side = 0 if endless.chosen else 1
        at = rules.signposts[other].at
        if math.dist(at, (hero.x, hero.y)) <= rules.signpost_reach:
            yield UseOption(ACTION, *at, partial(_choose, world, hero, other), other, urgency=1)


def _choose(world: CoopWorld, hero: Hero, side: Side, _seconds: float) -> None:
    _select(world, side)
    world.report_event(WaveChosen(hero.seat, side))


def _select(world: CoopWorld, side: Side) -> None:
    endless = world.state.endless
    assert endless.choices
    endless.chosen, world.state.upcoming = side, copy.deepcopy(endless.choices[side].wave)


def _roll_choice(
    world: CoopWorld, signpost: Signpost, number: int, other: WaveChoice | None
) -> WaveChoice:
    """As unlike the other as it can be."""
    subwaves = other.wave.subwaves if other else []
    taken = {group.enemy for subwave in subwaves for group in subwave.groups}
    dice = world.state.dice
    plan = wave_planning.endless_plan(world.content, dice, number, signpost.budget, taken)
    rewards = [_roll_reward(world, prize, number) for prize in signpost.prizes]
    fresh = [each for each in rewards if each and not (other and each == other.reward)]
    return WaveChoice(wave_planning.roll_plan(world, plan), dice.pick(fresh))


def _roll_reward(world: CoopWorld, prize: Prize, number: int) -> Reward | None:
    rules, state, kinds = world.rules.endless, world.state, world.content.shop.buildings
    if prize in ("towers", "rooms"):
        plans = [name for name in state.endless.undealt if kinds[name].group == prize]
        return Reward(prize, plan=state.dice.pick(plans)) if plans else None
    if prize == "upgrade":
        return Reward(prize, upgrade=state.dice.pick(list(rules.upgrades)))
    first, more = rules.prize_amounts.get(prize, (0, 0))
    return Reward(prize, first + more * number)
