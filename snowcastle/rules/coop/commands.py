"""For each command: the one check of whether it is legal, and what obeys it."""

from collections.abc import Callable
from typing import Any

from snowcastle.rules.arena import heroes
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.coop import building, economy, gifts, messages, players, shop, waves
from snowcastle.rules.coop.messages import Command, Refused, RetryWave, SetAssists, SetDifficulty
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.world import CoopWorld

_EVEN_AFTER_THE_END = (Steer, SetAssists, SetDifficulty, RetryWave)


def refusal(world: CoopWorld, command: Command) -> str | None:
    if type(command) not in _HANDLERS:
        return "That cannot be done in this game."
    if getattr(command, "seat", 0) not in SEATS:
        return "There is no such player."
    if world.state.outcome and not isinstance(command, _EVEN_AFTER_THE_END):
        return "The game is over."
    return _HANDLERS[type(command)][0](world, command)


def obey(world: CoopWorld, command: Command) -> None:
    if reason := refusal(world, command):
        world.report_event(Refused(reason, getattr(command, "seat", None)))
    else:
        _HANDLERS[type(command)][1](world, command)


def _difficulty_refusal(world: CoopWorld, command: SetDifficulty) -> str | None:
    if command.difficulty not in world.rules.difficulties:
        return "There is no such difficulty."
    return None if world.in_grace or world.state.outcome == "lost" else economy.ONLY_IN_GRACE


def _set_difficulty(world: CoopWorld, command: SetDifficulty) -> None:
    world.state.difficulty = command.difficulty


def _retry_refusal(world: CoopWorld, command: RetryWave) -> str | None:
    return None if world.state.checkpoint and not world.in_grace else "There is no wave to retry."


_HANDLERS: dict[
    type, tuple[Callable[[CoopWorld, Any], str | None], Callable[[CoopWorld, Any], None]]
] = {
    Steer: (lambda _, command: heroes.input_refusal(command.input), players.steer),
    messages.Build: (building.build_refusal, building.build),
    messages.Sell: (building.sell_refusal, building.sell),
    messages.UpgradeCannon: (building.upgrade_refusal, building.upgrade),
    messages.RepairAll: (building.repair_all_refusal, building.repair_all),
    messages.Buy: (shop.buy_refusal, shop.buy),
    messages.Refund: (shop.refund_refusal, shop.refund),
    messages.Equip: (shop.equip_refusal, shop.equip),
    messages.GiveGift: (gifts.refusal, gifts.give),
    SetAssists: (players.assists_refusal, players.set_assists),
    SetDifficulty: (_difficulty_refusal, _set_difficulty),
    RetryWave: (_retry_refusal, lambda world, _: waves.retry(world)),
}
