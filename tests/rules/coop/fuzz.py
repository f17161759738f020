"""Seeded random commands, legal or not, against the co-op rules."""

import math

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.coop import messages, queries
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.game import CoopGame, new_game
from snowcastle.rules.coop.offers import offers
from snowcastle.rules.coop.validation import content_names
from snowcastle.rules.engine.dice import Dice
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import load_level
from tests.rules.helpers import saved_and_loaded

LONGEST_LULL_SECONDS = 60
PROGRESS = {"EnemySpawned", "EnemyKilled", "StructureHit", "StructureWrapped", "HeroDowned"}
BRANCHES = sorted(content_names(load_content())["branch"])


def random_command(dice, game):
    seat, shop = dice.whole(0, 1), game.content.shop
    if dice.chance(0.6):
        move = (dice.pick((-1, 0, 1, dice.between(-1, 1))) for _ in range(2))
        aim = (dice.between(-1, 1) if dice.chance(0.1) else 0 for _ in range(2))
        return Steer(seat, HeroInput(*move, *aim, *(dice.chance(0.4) for _ in range(4))))
    item = dice.pick(["keep", "shovel", "", *shop.weapons, *shop.pets])
    piece = dice.pick([-1, *game.state.arena.structures, *game.state.rubble])
    kind, cell = dice.pick([*shop.buildings]), (dice.whole(-9, 9), dice.whole(-6, 6))
    return dice.pick(
        [
            *[messages.Build(seat, kind, cell)] * 4,
            dice.pick(offers(game, seat)).command or messages.RepairAll(seat),
            messages.Build(seat, "wall", cell, (dice.whole(-9, 9), dice.whole(-6, 6))),
            messages.Move(seat, piece, cell),
            messages.SetJob(seat, dice.pick(["", *game.content.jobs])),
            messages.UpgradeTower(seat, piece, dice.pick(["", *BRANCHES])),
            messages.Sell(seat, piece),
            messages.UpgradeTower(seat, piece),
            messages.Buy(dice.whole(-1, 2), item),
            messages.Refund(seat, item),
            messages.Equip(seat, item),
            messages.GiveGift(seat, dice.pick(["", *game.state.players[seat].gift_choices])),
            messages.SetAssists(
                seat, Assists(dice.chance(0.5), dice.chance(0.5), dice.whole(-1, 6))
            ),
            messages.SetDifficulty(dice.pick(["cosy", "normal", "hard"])),
            Steer(seat, HeroInput(move_x=math.nan)),
            messages.RetryWave() if game.outcome or dice.chance(0.01) else messages.RepairAll(seat),
        ]
    )


def check(game):
    state = game.state
    assert min(state.coins, state.snow) >= 0
    assert 0 <= state.love <= 1
    for seat, hero in state.arena.heroes.items():
        assert game.arena.terrain.field.contains(hero.x, hero.y, margin=12)
        assert 0 <= hero.snow <= hero.max_snow
        assert 0 <= hero.health <= hero.max_health
        assert (hero.chore == "ride") == (state.players[seat].riding is not None)
        queries.use_option(game, seat)
    assert not state.rubble.keys() & state.arena.structures.keys()
    for stack in game.layout.stacks.values():
        assert sum(piece.blocks != "none" for piece in stack) <= 1
    for enemy in state.arena.enemies.values():
        assert game.arena.terrain.world.contains(enemy.x, enemy.y, margin=12)


def run_fuzzer(level, seed, seconds):
    """Returns the names of the events that it caused."""
    dice, seen, lull = Dice(seed), set(), 0
    game = new_game(load_content(), load_level(level), level, "cosy", seed)
    game.state.coins = game.state.snow = 600
    for tick in range(seconds * 60):
        commands = [random_command(dice, game)] if dice.chance(0.1) else []
        happened = {type(event).__name__ for event in game.step(commands)}
        seen |= happened
        lull = 0 if happened & PROGRESS or game.in_grace or game.outcome else lull + 1
        assert lull < LONGEST_LULL_SECONDS * 60, "the wave has stalled"
        if tick % 30 == 0:
            check(game)
        if tick % 900 == 899:
            game = CoopGame(game.content, saved_and_loaded(game.state))
    return seen
