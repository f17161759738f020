"""For each command: the one check of whether it is legal, and what obeys it."""

from collections.abc import Callable
from typing import Any

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.coop import economy, gifts, jobs, messages, players, shop, waves
from snowcastle.rules.coop.castle import placing, repairs, selling
from snowcastle.rules.coop.messages import Command, Refused, RetryWave, SetAssists, SetDifficulty
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.towers import upgrades
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse

_EVEN_AFTER_THE_END = (Steer, SetAssists, SetDifficulty, RetryWave)


def refusal(world: CoopWorld, command: Command) -> Refusal | None:
    if type(command) not in _HANDLERS:
        return refuse("impossible")
    if getattr(command, "seat", 0) not in SEATS:
        return refuse("impossible")
    if world.state.outcome and not isinstance(command, _EVEN_AFTER_THE_END):
        return refuse("game_over")
    return _HANDLERS[type(command)][0](world, command)


def obey(world: CoopWorld, command: Command) -> None:
    if reason := refusal(world, command):
        world.report_event(Refused(reason, getattr(command, "seat", None)))
    else:
        _HANDLERS[type(command)][1](world, command)


def _difficulty_refusal(world: CoopWorld, command: SetDifficulty) -> Refusal | None:
    if command.difficulty not in world.rules.difficulties:
        return refuse("impossible")
    return None if world.in_grace or world.state.outcome == "lost" else economy.ONLY_IN_GRACE


def _set_difficulty(world: CoopWorld, command: SetDifficulty) -> None:
    world.state.difficulty = command.difficulty


def _retry_refusal(world: CoopWorld, command: RetryWave) -> Refusal | None:
    return None if world.state.checkpoint and not world.in_grace else refuse("nothing_to_retry")


_HANDLERS: dict[
    type, tuple[Callable[[CoopWorld, Any], Refusal | None], Callable[[CoopWorld, Any], None]]
] = {
    Steer: (players.steer_refusal, players.steer),
    messages.Build: (placing.build_refusal, placing.build),
    messages.Move: (placing.move_refusal, placing.move),
    messages.Sell: (selling.refusal, selling.sell),
    messages.UpgradeTower: (upgrades.refusal, upgrades.upgrade),
    messages.RepairAll: (repairs.repair_all_refusal, repairs.repair_all),
    messages.SetJob: (jobs.refusal, jobs.set_job),
    messages.Buy: (shop.buy_refusal, shop.buy),
    messages.Refund: (shop.refund_refusal, shop.refund),
    messages.Equip: (shop.equip_refusal, shop.equip),
    messages.GiveGift: (gifts.refusal, gifts.give),
    SetAssists: (players.assists_refusal, players.set_assists),
    SetDifficulty: (_difficulty_refusal, _set_difficulty),
    RetryWave: (_retry_refusal, lambda world, _: waves.retry(world)),
}
