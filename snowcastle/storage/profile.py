"""profile.toml: the bank, the Lab and the records, which last from run to run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from snowcastle.rules.defender import lab
from snowcastle.rules.defender.content import Ore
from snowcastle.rules.defender.state import DefenderState
from snowcastle.rules.engine.game import Difficulty
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.files import require_known
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import Format, SafeFile

# A run can only come back for a second payment while its save still exists, and few ever do.
_RUNS_REMEMBERED = 200


@dataclass
class Profile(lab.Holdings):
    guide_done: bool = False
    difficulty: Difficulty = "normal"
    """The one last chosen in the menu."""
    banked_runs: list[str] = field(default_factory=list)
    """The ids of the latest runs to be paid, written together with their ore."""


FORMAT = Format(Profile)


def load_profile(path: Path | None = None) -> Profile:
    """The player's own, come what may; or the one in `path`, which may raise `UnusableFile`."""
    if path is None:
        return _file().load() or Profile()
    profile = FORMAT.read(path)
    require_known(path, "Lab upgrade", profile.lab, load_content().lab)
    return profile


def update_profile(change: Callable[[Profile], object]) -> Profile:
    """Lets `change` alter the profile as it is on disk now, then saves and returns it."""

    def changed(saved: Profile | None) -> Profile:
        profile = saved or Profile()
        change(profile)
        return profile

    return _file().update(changed)


def bank_run(state: DefenderState) -> list[str]:
    """Pays an ended run once, however often it is asked. Returns the records that it beat.

    Save the ended run, bank it, then delete the save: a crash at any point loses nothing.
    """
    beaten: list[str] = []

    def pay(profile: Profile) -> None:
        if state.run_id not in profile.banked_runs:
            beaten.extend(lab.settle(load_content(), profile, state))
            profile.banked_runs = [*profile.banked_runs, state.run_id][-_RUNS_REMEMBERED:]
            profile.guide_done = True

    if state.run_id and state.outcome:
        update_profile(pay)
    return beaten


def buy_in_lab(name: str) -> str | None:
    """None if it was bought, or else the reason."""
    return _attempt(lambda profile: lab.buy(load_content(), profile, name))


def trade_ore(give: Ore, get: Ore) -> str | None:
    """None if it was traded, or else the reason."""
    return _attempt(lambda profile: lab.trade(load_content(), profile, give, get))


def _attempt(deal: Callable[[Profile], str | None]) -> str | None:
    reasons: list[str | None] = []
    update_profile(lambda profile: reasons.append(deal(profile)))
    return reasons[-1]


def _file() -> SafeFile[Profile]:
    return SafeFile(data_folder() / "profile.toml", FORMAT)
