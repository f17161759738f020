"""The Use button: what it would do where a hero stands, and doing it."""

from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import cell_at, centre_of
from snowcastle.rules.coop import building, cannons, digging, economy, giant_snowball, love
from snowcastle.rules.coop.messages import PulledUp, Thawed, Unwrapped
from snowcastle.rules.coop.state import UseAction
from snowcastle.rules.coop.world import BEAT, CoopWorld

_LABELS: dict[UseAction, str] = {
    "dismount": "Hop off",
    "thaw": "Thaw",
    "unwrap": "Unwrap",
    "mount": "Mount",
    "load": "Load",
    "pull_up": "Pull up",
    "bowl": "Bowl",
    "repair": "Repair",
    "dig": "Dig",
}
_HELD = ("thaw", "unwrap", "load", "repair", "dig")
_WHOLE = 1 - 1e-9


@dataclass(frozen=True, slots=True)
class UseOption:
    action: UseAction
    x: float
    y: float
    """Where the thing that it is done to is."""
    target: int = 0
    """That thing's seat or id."""
    progress: float = 0.0

    @property
    def label(self) -> str:
        return _LABELS[self.action]

    @property
    def held(self) -> bool:
        """Use must be held for it, not just pressed."""
        return self.action in _HELD


def use_option(world: CoopWorld, seat: int) -> UseOption | None:
    """What Use is doing, or what pressing it would do."""
    return _choose(world, world.hero(seat), pressed=not world.state.players[seat].job)


def press(world: CoopWorld, hero: Hero) -> None:
    option = _choose(world, hero, pressed=True)
    match option:
        case UseOption("dismount"):
            cannons.dismount(world, hero)
        case UseOption("mount"):
            cannons.mount(world, hero, option.target)
        case UseOption("bowl"):
            giant_snowball.bowl(world, hero)
        case UseOption("pull_up"):
            enemy, work = world.state.arena.enemies[option.target], world.rules.work
            world.report_event(PulledUp(hero.seat, enemy.x, enemy.y))
            status_effects.stun(world.arena, enemy, "dazed", work.pull_up_daze)
            combat.hurt_enemy(world.arena, enemy, work.pull_up_damage, "pull_up", hero.seat)
        case UseOption():
            _work(world, hero, option)


def hold(world: CoopWorld, hero: Hero) -> None:
    """Goes on with a job, once a beat. A press that was spent on something else starts none."""
    player = world.state.players[hero.seat]
    if player.job and world.now >= player.worked_at + BEAT * _WHOLE:
        if option := _choose(world, hero, pressed=False):
            _work(world, hero, option)
        elif hero.chore in ("dig", "work"):
            hero.chore = None


def stop(world: CoopWorld, hero: Hero) -> None:
    world.state.players[hero.seat].job = None
    if hero.chore in ("dig", "work"):
        hero.chore = None


def thaw(world: CoopWorld, hero: Hero, share: float, by_partner: bool) -> None:
    player = world.state.players[hero.seat]
    player.thaw += share
    if player.thaw >= _WHOLE:
        player.thaw = 0.0
        hero.health = hero.max_health * world.rules.work.thawed_health
        world.report_event(Thawed(hero.seat, by_partner))
        if by_partner:
            world.state.stats.thaws += 1
            love.fill(world, "thaw")


def _choose(world: CoopWorld, hero: Hero, pressed: bool) -> UseOption | None:
    if not hero.standing or hero.chore in ("carry", "hug"):
        return None
    # Someone who digs past a chipped wall would otherwise stop to spend each scoop on it.
    digging_on = not pressed and world.state.players[hero.seat].job == "dig"
    for option in _options(world, hero):
        if pressed or (option.held and not (digging_on and option.action == "repair")):
            return option
    return None


def _options(world: CoopWorld, hero: Hero) -> Iterator[UseOption]:
    """All that apply, the most urgent first."""
    state, reach = world.state, world.rules.work.reach
    player, partner = state.players[hero.seat], world.partner(hero.seat)
    if player.riding is not None:
        yield UseOption("dismount", hero.x, hero.y, player.riding)
        return
    if not partner.standing and hero.distance_to(partner) <= world.rules.together.hug_reach:
        yield UseOption(
            "thaw", partner.x, partner.y, partner.seat, state.players[partner.seat].thaw
        )
    near = [
        each
        for each in state.arena.structures.values()
        if abs(hero.x - each.x) - each.half_width <= reach and each.gap_to(hero) <= reach
    ]
    near.sort(key=lambda each: each.gap_to(hero))
    for each in near:
        if each.wrapped:
            yield UseOption("unwrap", each.x, each.y, each.id, 1 - each.wrapping)
    for each in near:
        if action := _cannon_action(world, hero, each):
            yield UseOption(action, each.x, each.y, each.id, player.effort * (action == "load"))
    hiding = [enemy for enemy in state.arena.enemies.values() if enemy.activity == "hide"]
    for enemy in world.arena.enemies_within(hero.x, hero.y, reach, among=hiding):
        yield UseOption("pull_up", enemy.x, enemy.y, enemy.id)
    if state.giant and giant_snowball.can_bowl(world, hero):
        yield UseOption("bowl", state.giant.x, state.giant.y)
    for each in near:
        if 0 < each.health < each.max_health and economy.snow_at_hand(world, hero.seat):
            yield UseOption("repair", each.x, each.y, each.id, each.health / each.max_health)
    if cell := digging.spot(world, hero):
        yield UseOption("dig", *centre_of(cell), progress=player.effort)


def _cannon_action(world: CoopWorld, hero: Hero, base: Structure) -> UseAction | None:
    cannon, rules = world.state.cannons.get(base.id), world.rules.cannons
    if cannon is None or base.wrapped:
        return None
    if cannons.rider_of(world, base.id) is None:
        return "mount"
    return "load" if cannon.shells < rules.most_shells and hero.snow >= rules.load_snow else None


def _work(world: CoopWorld, hero: Hero, option: UseOption) -> None:
    state, work, player = world.state, world.rules.work, world.state.players[hero.seat]
    if player.job not in (None, option.action):
        player.effort = 0.0
    player.job = option.action
    hero.chore = "dig" if option.action == "dig" else "work"
    if hero.chore == "work":
        hero.facing = hero.angle_to(option.x, option.y)
    # Tapping must be no quicker than holding.
    seconds = min(BEAT, world.now - player.worked_at)
    player.worked_at = world.now
    deft = seconds * (1 + world.modifier(hero.seat, "handiness"))
    match option.action:
        case "thaw":
            thaw(world, world.partner(hero.seat), deft / work.thaw_seconds, by_partner=True)
        case "unwrap":
            _unwrap(world, hero, state.arena.structures[option.target], deft / work.unwrap_seconds)
        case "load":
            player.effort += seconds / world.rules.cannons.load_seconds
        case "repair":
            player.effort += deft * work.repair_per_second / work.health_per_snow
        case _:
            player.effort += seconds * world.content.shop.shovels[player.shovel].snow_per_second
    if player.effort >= _WHOLE:
        player.effort = min(0.9, max(0.0, player.effort - 1))
        _finish(world, hero, option)


def _finish(world: CoopWorld, hero: Hero, option: UseOption) -> None:
    match option.action:
        case "load":
            cannons.load(world, hero, option.target)
        case "repair":
            building.mend(world, hero.seat, world.state.arena.structures[option.target], 1)
        case "dig":
            digging.scoop(world, hero, cell_at(option.x, option.y))


def _unwrap(world: CoopWorld, hero: Hero, structure: Structure, share: float) -> None:
    structure.wrapping -= share
    if structure.wrapping <= 1 - _WHOLE:
        structure.wrapped, structure.wrapping = False, 0.0
        world.report_event(Unwrapped(hero.seat, structure.id))
