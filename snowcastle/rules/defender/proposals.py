"""With two players, either may start a wave or leave, and the other has a moment to object."""

from snowcastle.rules.defender import phases
from snowcastle.rules.defender.messages import Proposed, Vetoed
from snowcastle.rules.defender.state import Plan, Proposal
from snowcastle.rules.defender.world import DefenderWorld, ticks


def propose(world: DefenderWorld, what: Plan, player: int) -> None:
    """It happens at once for one player alone, or if the other has asked for the same."""
    state = world.state
    if state.player_count < 2:
        _carry_out(world, Proposal(what, player, state.tick, 0))
    elif state.proposal and state.proposal.what == what:
        _carry_out(world, state.proposal)
    else:
        state.proposal = Proposal(what, player, state.tick, ticks(world.rules.veto_seconds))
        world.events.append(Proposed(what, player))


def veto(world: DefenderWorld, player: int) -> None:
    if proposal := world.state.proposal:
        world.state.proposal = None
        world.events.append(Vetoed(proposal.what, player))


def set_players(world: DefenderWorld, count: int) -> None:
    world.state.player_count = count
    if count < 2:
        world.state.proposal = None


def count_down(world: DefenderWorld) -> None:
    """Counted in steps, because the clock stands still in the shop."""
    state, proposal = world.state, world.state.proposal
    if proposal is None:
        return
    proposal.steps_left -= 1
    if state.outcome or (not world.continuous and state.phase == "fight"):
        state.proposal = None
    elif proposal.steps_left <= 0:
        _carry_out(world, proposal)


def _carry_out(world: DefenderWorld, proposal: Proposal) -> None:
    state = world.state
    state.proposal = None
    if proposal.what == "wave":
        phases.start_battle(world)
        return
    # Waiting for a partner must not cost the bonus.
    if state.sieges.current and state.sieges.current.starts_at >= proposal.made_at:
        state.sieges.current = None
    phases.end_run(world, "won" if state.victorious else "escaped")
