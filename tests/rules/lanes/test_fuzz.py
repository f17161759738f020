"""Seeded random commands, legal or not, against the rules of Lane Wars."""

import math

import pytest

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.lanes import forecast, market, messages, queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import deal_seats, new_state
from tests.rules.helpers import saved_and_loaded
from tests.rules.lanes.scenes import CONTENT, STRIP

LONGEST_MATCH = 1200


def random_command(dice, game):
    seat = dice.whole(0, len(game.state.players) - 1)
    if dice.chance(0.4):
        move = (dice.pick((-1, 0, 0, 1, dice.between(-1, 1))) for _ in range(2))
        return Steer(seat, HeroInput(*move, throw=dice.chance(0.6), slide=dice.chance(0.2)))
    stall = dice.pick(list(STRIP.stalls))
    return dice.pick(
        [
            *[dice.pick(market.offers(game, seat, stall)).order] * 6,
            messages.Buy(dice.whole(-1, 8), stall, dice.pick(["", "gnome", "rifle", "blizzard"])),
            messages.Aim(
                seat,
                dice.pick(["gingerbread", "icy_lane", "icicles", "x"]),
                dice.pick([None, -1, 0, 2, 3]),
            ),
            messages.SetShopping(seat, dice.chance(0.5)),
            messages.LayMine(seat),
            messages.ThrowCapsule(seat),
            messages.Cheer(seat),
            messages.PickTeam(seat, dice.whole(-1, 4)),
            messages.SetReady(seat, dice.chance(0.2)),
            messages.SetAutoThrow(seat, dice.chance(0.5)),
            dice.pick((messages.Join, messages.Leave))(seat),
            Steer(seat, HeroInput(move_x=math.nan)),
        ]
    )


def check(game):
    state = game.state
    assert state.match_seconds < LONGEST_MATCH
    for team in state.teams:
        assert sorted(team.arena.heroes) == [player.seat for player in state.members(team)]
        assert len(team.arena.heroes) == state.team_size
        assert 0 <= team.hearth.health <= team.hearth.max_health
        assert (team.hearth.health > 0) == team.alive or game.outcome
        for enemy in team.arena.enemies.values():
            assert game.arenas[0].terrain.world.contains(enemy.x, enemy.y, margin=12)
        assert forecast.forecast(game, team).danger > 0
        assert 0 <= team.charge <= 1
        queries.sighted(game, team)
    for player in state.players:
        hero = state.hero(player)
        assert STRIP.field.contains(hero.x, hero.y, margin=12)
        assert hero.standing == (player.respawn_at is None)
        assert min(player.gold, player.kit.mines, player.kit.capsules) >= 0
    scheduled = {each for wave in state.schedule.running for each in wave.alive}
    assert scheduled == {each for team in state.teams for each in team.arena.enemies if each > 0}


def new_game(layout, seed):
    content = CONTENT.at_length("quick" if layout[1] == 1 else "classic")
    return LanesGame(content, new_state(content, deal_seats(layout, [0, 1]), seed))


@pytest.mark.parametrize("layout", [(2, 1), (2, 3), (3, 1), (4, 2)])
def test_a_fuzzer_breaks_nothing_and_every_state_survives_saving(layout, soak):
    dice, seen = Dice(sum(layout)), set()
    game = new_game(layout, 1)
    for tick in range(60 * (900 if soak else 170)):
        commands = [random_command(dice, game)] if dice.chance(0.08) else []
        seen.update(type(event).__name__ for event in game.step(commands))
        if tick % 30 == 0:
            check(game)
        if tick % 900 == 899:
            game = LanesGame(game.content, saved_and_loaded(game.state))
            for player in game.state.players:
                player.gold += 300
                game.state.teams[player.team].charge = 1.0
        if game.outcome:
            game = new_game(layout, tick)
    assert {"Bought", "Refused", "MatchStarted", "CreepArrived", "BlowFired"} <= seen
