"""Why a command may not be obeyed. Rules give a code, and each mode's screens have the words."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Refusal:
    code: str
    arguments: dict[str, int | float | str] = field(default_factory=dict)
    """Numbers and content names, never text for players."""


def refuse(code: str, **arguments: int | float | str) -> Refusal:
    return Refusal(code, arguments)
