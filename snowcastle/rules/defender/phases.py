"""The course of a run: Continuous's pulses and escape, and Battlefield's phases."""

from snowcastle.rules.defender import dealing, energy, ore, relics, waves
from snowcastle.rules.defender.content import ORES, Goal
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.defender.messages import (
    BonusPaid,
    BuildPhaseStarted,
    EscapeOpened,
    GuideEnded,
    ObjectiveMet,
    RunEnded,
    ShopOpened,
    VictoryWon,
)
from snowcastle.rules.defender.world import DefenderWorld, ticks
from snowcastle.rules.engine import EnemyDue, GraceEnded, WaveCleared
from snowcastle.rules.engine.game import TICK, Outcome


def advance_clock(world: DefenderWorld) -> None:
    state = world.state
    if world.continuous and not state.schedule.waves_started:
        waves.start_next(world)
    state.tick += 1
    if events := state.schedule.advance(TICK):
        world.events += [event for event in events if not isinstance(event, EnemyDue | GraceEnded)]
        if due := [event for event in events if isinstance(event, EnemyDue)]:
            waves.spawn(world, due)
    if world.continuous:
        if state.tick % ticks(world.rules.continuous.pulse_seconds) == 0:
            _end_pulse(world)
    elif state.phase == "cleared":
        if (state.schedule.grace_left or 0) < world.rules.battlefield.build_seconds + TICK / 2:
            _pay_for_wave(world)
    elif any(isinstance(event, WaveCleared) for event in events):
        state.phase = "cleared"
    elif GraceEnded() in events:
        start_battle(world)


def start_battle(world: DefenderWorld) -> None:
    world.state.phase = "fight"
    waves.start_next(world)


def close_shop(world: DefenderWorld) -> None:
    world.state.phase = "build"
    world.events.append(BuildPhaseStarted())


def progress_towards(world: DefenderWorld, goal: Goal) -> int:
    tally = world.state.tally
    counts = {"ore": tally.ore, "kills": tally.kills, "tiles": tally.tiles, "bosses": tally.bosses}
    return int(world.seconds) if goal == "seconds" else counts[goal]


def check_objective(world: DefenderWorld) -> None:
    state = world.state
    late_enough = world.seconds >= world.rules.continuous.objective_seconds
    if state.objective and not state.objective_met and late_enough:
        objective = world.content.objectives[state.objective]
        if progress_towards(world, objective.goal) >= objective.amount:
            state.objective_met = True
            world.events.append(ObjectiveMet(state.objective))
    if state.objective_met or world.seconds >= world.rules.continuous.escape_seconds:
        open_escape(world)


def open_escape(world: DefenderWorld) -> None:
    if not world.state.escape_open:
        world.state.escape_open = True
        world.events.append(EscapeOpened())


def end_guide(world: DefenderWorld) -> None:
    world.state.guided = False
    world.events.append(GuideEnded())


def skip_guide(world: DefenderWorld) -> None:
    world.state.advised = False
    if world.state.guided:
        end_guide(world)


def end_run(world: DefenderWorld, outcome: Outcome) -> None:
    world.state.outcome = outcome
    world.events.append(RunEnded(outcome))


def _end_pulse(world: DefenderWorld) -> None:
    world.state.tally.waves_cleared += 1
    energy.after_wave(world, world.wave)
    dealing.after_wave(world)
    waves.start_next(world)


def _pay_for_wave(world: DefenderWorld) -> None:
    state, rules = world.state, world.rules.battlefield
    bonus = rules.bonus + rules.bonus_per_wave * (world.wave - 1)
    state.gold += bonus
    state.tally.gold += bonus
    state.tally.waves_cleared += 1
    world.events.append(BonusPaid(world.wave, bonus))
    ore.collect_all(world)
    energy.after_wave(world, world.wave)
    dealing.after_wave(world)
    if world.wave % rules.relic_every_waves == 0:
        relics.earn(world)
    if world.wave == rules.victory_wave:
        state.victorious = True
        for kind in ORES:
            ore.gain(world, kind, rules.victory_ore, CASTLE.centre)
        world.events.append(VictoryWon())
    state.phase = "shop"
    world.events.append(ShopOpened())
