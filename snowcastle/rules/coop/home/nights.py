"""A night at Home: an ordinary run of three waves, which opens with the castle standing."""

from collections.abc import Sequence

from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.game import CoopGame, new_game
from snowcastle.rules.coop.home.blueprint import Blueprint, raise_castle
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.level import GroupPlan, Level, SubwavePlan, WavePlan
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.game import Difficulty


def new_night(
    content: CoopContent,
    night: int,
    castle: Blueprint,
    offers: Sequence[str],
    enemies: Sequence[str],
    difficulty: Difficulty,
    seed: int,
) -> CoopGame:
    """`enemies` are those that the couple has met, the earliest first."""
    rules = content.home.nights
    coins = rules.coins + rules.coins_per_night * (night - 1)
    waves = night_waves(content, night, enemies)
    level = Level(content.home.title, waves, map=HOME, offers=tuple(offers))
    game = new_game(content, level, HOME, difficulty, seed)
    raise_castle(game, castle)
    state = game.state
    state.home_night, state.coins, state.snow, state.receipts = night, coins, rules.snow, []
    for hero in state.arena.heroes.values():
        hero.snow = hero.max_snow
    return CoopGame(content, state)


def night_waves(content: CoopContent, night: int, enemies: Sequence[str]) -> tuple[WavePlan, ...]:
    """The same visitors each time, so that a castle can be rebuilt to meet them."""
    rules, dice = content.home.nights, Dice(night)
    bosses = [name for name in enemies if content.enemies[name].boss]
    rabble = [name for name in enemies if name not in bosses][: rules.kinds_at_first + night - 1]
    budget = min(rules.most_budget, rules.first_budget + rules.budget_per_night * (night - 1))
    toughness = 1 + rules.toughness_per_night * (night - 1)
    strength = 1 + rules.strength_per_night * (night - 1)
    waves = []
    for number, wave_share in enumerate(rules.wave_shares, 1):
        subwaves = [
            _groups(content, dice, rabble, budget * wave_share * share)
            for share in rules.subwave_shares
        ]
        if bosses and number == len(rules.wave_shares) and night >= rules.boss_from_night:
            boss = bosses[(night - rules.boss_from_night) % len(bosses)]
            subwaves[-1] = [GroupPlan(boss, (1, 1)), *subwaves[-1][1:]]
        plans = tuple(SubwavePlan(tuple(groups), rules.max_wait_seconds) for groups in subwaves)
        waves.append(WavePlan(plans, rules.grace_seconds, toughness, strength))
    return tuple(waves)


def _groups(content: CoopContent, dice: Dice, rabble: list[str], budget: float) -> list[GroupPlan]:
    """Saboteurs come with every crowd, so that no castle fights on by itself for long."""
    rules = content.home.nights
    others = [name for name in rabble if name != rules.saboteur]
    kinds = dice.shuffled(others)[: rules.kinds_in_a_subwave]
    shares = {name: (1 - rules.saboteur_share) / len(kinds) for name in kinds}
    groups = []
    for name, share in (shares | {rules.saboteur: rules.saboteur_share}).items():
        count = max(1, round(budget * share / content.enemies[name].threat))
        gap = rules.spawn_seconds / count
        groups.append(GroupPlan(name, (count, count), (gap * 0.6, gap * 1.4)))
    return groups
