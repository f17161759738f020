"""A newcomer: knows what every button does, has no plan, and makes a move every few seconds."""

from collections.abc import Iterator

from snowcastle.bots.defender.player import Player
from snowcastle.rules.defender import messages, prices, queries
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.engine import Dice

_PLAIN_ROAD_CHANCE = 0.75
_WHIM_CHANCE = 0.15


class Novice(Player):
    name = "novice"
    seconds_a_move = 3.0

    def wishes(self) -> Iterator[Command]:
        """Fills the slots that it has with any tower, and otherwise lays whatever piece fits."""
        world, dice = self.world, self._dice()
        if self.state.offer:
            yield messages.ChooseRelic(dice.pick(self.state.offer))
        slots = queries.free_slots(world)
        if len(self.state.towers) >= world.rules.guide_towers:
            yield from (messages.BuildMine(at) for at in queries.mine_spots(world))
            if not slots or dice.chance(_WHIM_CHANCE):
                yield from self._any_piece(dice)
        if slots:
            towers = [name for name in world.content.towers if prices.is_unlocked(world, name)]
            yield messages.BuildTower(dice.pick(towers), *dice.pick(slots))
        elif self.state.towers:
            tower = dice.pick(self.state.towers)
            yield messages.UpgradeTower(tower.at, tower.slot)
            for branch in dice.shuffled(world.content.branches_of(tower.kind)):
                yield messages.ChooseBranch(tower.at, tower.slot, branch)

    def shopping(self) -> Iterator[Command]:
        return map(messages.BuyUpgrade, self._dice().shuffled(list(self.world.content.shop)))

    def _any_piece(self, dice: Dice) -> Iterator[Command]:
        world = self.world
        plain = dice.chance(_PLAIN_ROAD_CHANCE)
        name = dice.pick(
            [
                name
                for name, piece in world.content.pieces.items()
                if plain == (len(piece.edges) == 2 and piece.has_slots)
            ]
        )
        if spots := queries.open_spots(world, name):
            at = dice.pick(spots)
            yield messages.PlacePiece(name, at, dice.pick(queries.layouts_at(world, name, at)))

    def _dice(self) -> Dice:
        return Dice(self.state.seed + 1, rolls=self.state.tick * 16)
