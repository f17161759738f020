"""Finds the module that sets up a mode's runs: its content, its game and its bots."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol, cast

from snowcastle.rules.content_names import Tables
from snowcastle.rules.engine.game import Game
from snowcastle.runs.options import MODE_PACKAGES, RunOptions

if TYPE_CHECKING:  # the launcher imports this module, and needs no run
    from snowcastle.runs.run import Run


class Validation(Protocol):
    """What each mode's `rules/<mode>/validation.py` offers, for a state that was stored."""

    def content_names(self, content: Any) -> Tables: ...

    def clamp(self, content: Any, state: Any) -> None: ...

    def findings(self, content: Any, state: Any) -> Iterator[tuple[str, bool]]: ...


class Setup(Protocol):
    """What each mode's module in this package offers."""

    STATE: type
    COMMANDS: tuple[type, ...]
    VALIDATION: Validation

    def load_content(self) -> Any: ...

    def new_run(self, options: RunOptions) -> "Run[Game]": ...

    def resume(self, state: Any, bots: dict[int, str]) -> "Run[Game]":
        """Goes on from a state, with the bots of those names in those seats."""

    def title_of(self, state: Any) -> str:
        """What tells this run from others of its game, in a list of saves."""

    def winning_seats(self, state: Any) -> tuple[int, ...]:
        """Empty until there is a winner, and in a mode where all play on one side."""

    def check_bundled(self) -> None:
        """Loads all of the mode's own content, raising `UnusableFile` at the first fault."""


def setup_of(mode: str) -> Setup:
    # Imported on demand, so that starting one mode does not pay for loading the others.
    match MODE_PACKAGES[mode]:
        case "coop":
            from snowcastle.runs import coop

            return cast(Setup, coop)
        case "defender":
            from snowcastle.runs import defender

            return cast(Setup, defender)
        case _:
            from snowcastle.runs import lanes

            return cast(Setup, lanes)
