"""What one hit comes to, and the slows, burns and marks that it leaves."""

from snowcastle.rules.defender.world import DefenderWorld, Post, ticks


def resolve(world: DefenderWorld, row: int, damage: float, post: Post | None) -> float:
    """Returns the damage to deal. `post` is None if the tower has been sold since it fired."""
    horde = world.state.horde
    effects = post.stats.hit_effects if post else {}
    if post and effects:
        damage *= bonus(world, row, post)
    if (armour := horde.armour.item(row)) and "pierces" not in effects:
        damage = max(damage - armour, damage * world.rules.hits.least_through_armour)
    damage *= 1 + horde.mark.item(row)
    if post and effects:
        _leave_effects(world, row, damage, post)
        health = horde.health.item(row)
        if health - damage < effects.get("finishes", 0) * horde.full_health.item(row):
            return max(damage, health)
    return damage


def bonus(world: DefenderWorld, row: int, post: Post) -> float:
    """What a tower's relics and branch multiply one hit on this enemy by."""
    state, horde, rules = world.state, world.state.horde, world.rules.hits
    factor = 1.0
    for effect, share in post.stats.hit_effects.items():
        match effect:
            case "vs_slowed":
                times: float = horde.pace.item(row) < 1
            case "vs_burning":
                times = horde.burn.item(row) > 0
            case "vs_slowed_and_burning":
                times = horde.pace.item(row) < 1 and horde.burn.item(row) > 0
            case "vs_flying":
                times = world.flies.item(horde.kind.item(row))
            case "vs_leaders":
                times = world.leads.item(horde.kind.item(row))
            case "vs_unhurt":
                times = horde.health.item(row) >= horde.full_health.item(row) * rules.unhurt_share
            case "per_ore_carried":
                times = min(rules.most_ore_counted, sum(state.ore.values()))
            case "per_life_lost":
                times = max(0, state.max_lives - state.lives)
            case "critical":
                post.tower.hits += 1
                times = post.tower.hits % rules.critical_every == 0
            case _:
                continue
        factor *= 1 + share * times
    return factor


def slow(world: DefenderWorld, row: int, pace: float, seconds: float) -> None:
    """Slows do not stack, and a weaker one does not prolong a stronger."""
    horde, until = world.state.horde, world.state.tick + ticks(seconds)
    present = horde.pace.item(row)
    if pace < present or (pace == present and until > horde.slowed_until.item(row)):
        horde.pace[row], horde.slowed_until[row] = pace, until


def mark(world: DefenderWorld, row: int, share: float, seconds: float) -> None:
    """Marks do not stack either."""
    horde = world.state.horde
    if share >= horde.mark.item(row):
        horde.mark[row], horde.marked_until[row] = share, world.state.tick + ticks(seconds)


def _leave_effects(world: DefenderWorld, row: int, damage: float, post: Post) -> None:
    horde, effects = world.state.horde, post.stats.hit_effects
    seconds = world.rules.hits.effect_seconds * post.stats.duration
    if share := effects.get("chills"):
        slow(world, row, max(world.rules.hits.slowest_pace, 1 - share), seconds)
    if share := effects.get("marks"):
        mark(world, row, share, seconds)
    if share := effects.get("breaks_armour"):
        horde.armour[row] *= 1 - share
    if (burn := damage * effects.get("ignites", 0)) > horde.burn.item(row):
        horde.burn[row], horde.burnt_by[row] = burn, post.tower.id
        horde.burns_until[row] = world.state.tick + ticks(seconds)
