"""The players' words for the rules' own ids."""

from snowcastle.i18n import N_, tr
from snowcastle.rules.defender.state import Mode
from snowcastle.rules.engine.game import Difficulty

_MODES: dict[Mode, str] = {"continuous": N_("Continuous"), "battlefield": N_("Battlefield")}
_DIFFICULTIES: dict[Difficulty, str] = {
    "cosy": N_("Cosy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
}


def difficulty_name(difficulty: Difficulty) -> str:
    return tr(_DIFFICULTIES[difficulty])


def mode_name(mode: Mode) -> str:
    return tr(_MODES[mode])


def mode_and_difficulty(mode: Mode, difficulty: Difficulty) -> str:
    words = tr("{mode}, {difficulty}")
    return words.format(mode=mode_name(mode), difficulty=difficulty_name(difficulty))
