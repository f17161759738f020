"""When a bot presses Slide, whatever its job makes of that."""

import math

from snowcastle.bots.coop.base import CoopBot
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop import jobs
from snowcastle.rules.coop.job_actions.barricade import Barricade
from snowcastle.rules.coop.job_actions.send_pets import SendPets
from snowcastle.rules.coop.job_actions.toss_treat import TossTreat

_CROWD = 3
_CLOSE = 70.0


def wants_job(bot: CoopBot, enemies: list[Enemy], may_move: bool = True) -> bool:
    game, hero, partner = bot.game, bot.hero, bot.partner
    if not enemies or bot.player.keys.slide or jobs.readiness(game, bot.seat) < 1:
        return False
    gaps = sorted(map(hero.distance_to, enemies))
    match action := game.content.jobs[bot.player.job].action:
        case Barricade():
            heaps = game.state.rubble.values()
            breach = any(math.dist((x.x, x.y), (hero.x, hero.y)) < action.reach for x in heaps)
            return (breach and gaps[0] < _CLOSE * 2) or (len(gaps) >= _CROWD and gaps[2] < _CLOSE)
        case TossTreat():
            hurt = partner.health <= partner.max_health - action.healing
            crowd = len(gaps) >= _CROWD and gaps[_CROWD - 1] < action.reach
            return crowd or (hurt and hero.distance_to(partner) < action.reach)
        case SendPets():
            return gaps[0] < action.reach * 0.7
    struck = any(each.activity == "wind_up" and each.target_seat == bot.seat for each in enemies)
    return may_move and struck and gaps[0] < _CLOSE / 2
