"""profile.toml: the bank, the Lab and the records, which last from run to run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from snowcastle.rules.defender import lab
from snowcastle.rules.defender.content import Ore
from snowcastle.rules.defender.lab import Count, Holdings
from snowcastle.rules.defender.state import DefenderState, no_ore
from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.refusal import Refusal
from snowcastle.storage import backlog
from snowcastle.storage.codec import ANY_CASE
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.files import mention_unknown, require_known
from snowcastle.storage.formats import Format
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile

# A run can only come back for a second payment while its save still exists, and few ever do.
_RUNS_REMEMBERED = 200


def _as_key(typed: str) -> str:
    """A player may type a name as the screen shows it, such as "Iron Ore" or "Tesla Tower"."""
    key = "_".join(typed.lower().split()).removesuffix("_ore").removesuffix("_tower")
    return HISTORIES["continuous"].current_name("Lab upgrade", key)


_TYPED = BeforeValidator(_as_key)


@dataclass
class Profile(Holdings):
    bank: dict[Annotated[Ore, _TYPED], Count] = field(default_factory=no_ore)
    lab: dict[Annotated[str, _TYPED], Count] = field(default_factory=dict)
    guide_done: bool = False
    difficulty: Annotated[Difficulty, ANY_CASE] = "normal"
    """The one last chosen in the menu."""
    banked_runs: list[str] = field(default_factory=list)
    """The ids of the latest runs to be paid, written together with their ore."""


# Version 2 only adds ranks, blueprints and records, which all have defaults.
PROFILE_FORMAT = Format(Profile, [dict])


def load_profile(path: Path | None = None) -> Profile:
    """The player's own, come what may; or the one in `path`, which may raise `UnusableFile`."""
    profile = PROFILE_FORMAT.read(path) if path else _file().load() or Profile()
    check = require_known if path else mention_unknown
    check(path or _path(), "Lab upgrade", profile.lab, load_content().for_sale)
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
            beaten[:] = lab.settle(load_content(), profile, state)
            profile.banked_runs = [*profile.banked_runs, state.run_id][-_RUNS_REMEMBERED:]
            profile.guide_done |= state.outcome != "lost" and state.tally.waves_cleared > 0

    if state.run_id and state.outcome:
        update_profile(pay)
    return list(beaten)


def is_banked(run_id: str) -> bool:
    """Whether that run has been paid, even if the disk has yet to take the payment."""
    return run_id in (_file().load() or Profile()).banked_runs


def profile_is_saved() -> bool:
    return _path() not in backlog.waiting()


def buy_in_lab(name: str) -> Refusal | None:
    """None if it was bought, or else the reason."""
    return _attempt(lambda profile: lab.buy(load_content(), profile, name))


def trade_ore(give: Ore, get: Ore) -> Refusal | None:
    """None if it was traded, or else the reason."""
    return _attempt(lambda profile: lab.trade(load_content(), profile, give, get))


def _attempt(deal: Callable[[Profile], Refusal | None]) -> Refusal | None:
    reasons: list[Refusal | None] = []
    update_profile(lambda profile: reasons.append(deal(profile)))
    return reasons[-1]


def _path() -> Path:
    return data_folder() / "profile.toml"


def _file() -> SafeFile[Profile]:
    return SafeFile(_path(), PROFILE_FORMAT)
