"""One Tower Defender run, in either mode."""

from collections.abc import Mapping, Sequence

from snowcastle.rules.defender import (
    building,
    combat,
    enemies,
    messages,
    ore,
    phases,
    prices,
    proposals,
    relics,
    sieges,
    undo,
)
from snowcastle.rules.defender.combat_step import BEAT
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.refusals import refusal
from snowcastle.rules.defender.state import DefenderState
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import Outcome
from snowcastle.rules.refusal import Refusal


class DefenderGame:
    def __init__(self, content: Content, state: DefenderState) -> None:
        self.content, self.state = content, state
        self.world = DefenderWorld(content, state)

    @property
    def seconds(self) -> float:
        return self.world.seconds

    @property
    def wave(self) -> int:
        return self.world.wave

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def clock_stopped(self) -> bool:
        return self.state.guided or self.state.phase == "shop" or self.state.outcome is not None

    def refusal(self, command: Command) -> Refusal | None:
        return refusal(self.world, command)

    def step(self, commands: Sequence[Command]) -> list[object]:
        self.world.events = []
        held = False
        for command in commands:
            if isinstance(command, messages.Hold):
                held = True
            elif reason := self.refusal(command):
                self.world.events.append(messages.Refused(reason))
            else:
                self._obey(command)
        if not held and not self.clock_stopped:
            self._play_tick()
        if not held:
            proposals.count_down(self.world)
        return self.world.events

    def report(self) -> Mapping[str, object]:
        state = self.state
        return {
            "lives": state.lives,
            "gold": state.gold,
            "kills": state.tally.kills,
            "tiles": len(state.tiles),
            "towers": len(state.towers),
            "zone": state.zone,
            "rank": state.rank,
            "sieges": state.sieges.survived,
            "relics": list(state.relics),
            "ore": ore.payout(self.content, state),
        }

    def _play_tick(self) -> None:
        world, state = self.world, self.state
        if state.phase != "build":
            state.purchases.clear()
        enemies.march(world)
        if not state.lives:
            state.tick += 1
            phases.end_run(world, "lost")
            return
        phases.advance_clock(world)
        if state.tick % BEAT == 0:
            combat.fight(world)
            if world.continuous:
                ore.collect_due(world)
                phases.check_objective(world)
                sieges.update(world)

    def _obey(self, command: Command) -> None:
        world = self.world
        match command:
            case messages.PlacePiece(piece, at, edges, player):
                building.place_piece(world, piece, at, edges, player)
            case messages.PlaceStamp():
                building.place_stamp(world, command)
            case messages.BuildTower(kind, at, slot, player):
                building.build_tower(world, kind, at, slot, player)
            case messages.SellTower(at, slot) if tower := world.tower_at(at, slot):
                building.sell_tower(world, tower)
            case messages.UpgradeTower(at, slot) if tower := world.tower_at(at, slot):
                building.upgrade_tower(world, tower)
            case messages.ChooseBranch(at, slot, branch) if tower := world.tower_at(at, slot):
                building.choose_branch(world, tower, branch)
            case messages.UpgradeAll():
                for tower_id in prices.upgrade_all(world):
                    building.upgrade_tower(world, world.posts[tower_id].tower)
            case messages.SetTargeting(at, slot, targeting) if tower := world.tower_at(at, slot):
                tower.targeting = targeting
            case messages.BuildMine(at, player):
                building.build_mine(world, at, player)
            case messages.PlaceLure(at, player):
                building.place_lure(world, at, player)
            case messages.Undo(player):
                undo.undo(world, player)
            case messages.BuyUpgrade(upgrade):
                building.buy_upgrade(world, upgrade)
            case messages.StartWave(player):
                proposals.propose(world, "wave", player)
            case messages.CloseShop():
                phases.close_shop(world)
            case messages.Leave(player):
                proposals.propose(world, "leave", player)
            case messages.Veto(player):
                proposals.veto(world, player)
            case messages.SetPlayers(count):
                proposals.set_players(world, count)
            case messages.Ping(at, player):
                world.events.append(messages.Pinged(at, player))
            case messages.ChooseRelic(relic):
                relics.choose(world, relic)
            case messages.OpenEscape():
                phases.open_escape(world)
            case messages.SkipGuide():
                phases.skip_guide(world)
