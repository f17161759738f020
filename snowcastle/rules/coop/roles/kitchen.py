"""Brews a mug of cocoa, which a hero carries to the partner."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.coop import hero_stats, love
from snowcastle.rules.coop.hooks import Role
from snowcastle.rules.coop.messages import MugShared, MugTaken
from snowcastle.rules.coop.state import Mug
from snowcastle.rules.coop.use.option import UseOption, structure_option
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Kitchen(Role):
    cooldown: float
    seconds: float
    damage: float
    """For those seconds, it multiplies the damage of the hero who drinks it."""

    def use_option(self, world: CoopWorld, hero: Hero, piece: Structure) -> UseOption | None:
        player = world.state.players[hero.seat]
        if player.mug or world.now < world.state.ready_at.get(piece.id, 0):
            return None

        def take(_: float) -> None:
            player.mug = Mug(self.seconds, self.damage)
            rest = self.cooldown / (1 + world.pair_modifier("room_haste"))
            world.state.ready_at[piece.id] = world.now + rest
            world.report_event(MugTaken(hero.seat, piece.id))

        return structure_option("take_mug", hero, piece, take)


def share_mug(world: CoopWorld, hero: Hero, mug: Mug) -> None:
    """As soon as the carrier reaches the partner in a wave. It heals, and thaws."""
    partner, players = world.partner(hero.seat), world.state.players
    if world.in_grace or hero.distance_to(partner) > world.rules.together.hug_reach:
        return
    if partner.standing:
        combat.heal_hero(partner, partner.max_health)
    else:
        players[partner.seat].thaw = 1.0
    players[hero.seat].mug = None
    hero_stats.buff(world, partner.seat, "cocoa", mug.seconds, damage=mug.damage)
    love.fill(world, "cocoa")
    world.report_event(MugShared(hero.seat))
