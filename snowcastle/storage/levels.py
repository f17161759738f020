"""Finds co-op's level files: the campaign's, and those that players write themselves."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from snowcastle.rules.coop.level import Level
from snowcastle.storage.codec import did_you_mean
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.files import UnusableFile, as_text
from snowcastle.storage.level_reading import plain_name, read_level
from snowcastle.storage.paths import LEVELS, data_folder

CAMPAIGN = (
    "clearing",
    "lake",
    "parade",
    "village",
    "gorge",
    "farm",
    "mine",
    "blizzard",
    "pass",
    "chapel",
    "harbour",
    "workshop",
)
ENDLESS = "endless"
BUNDLED = (*CAMPAIGN, ENDLESS)


@dataclass(frozen=True, slots=True)
class OwnLevel:
    """A file in the player's levels folder. It has either a level or a problem."""

    path: Path
    level: Level | None = None
    problem: str | None = None


def own_levels_folder() -> Path:
    return data_folder() / "levels"


def own_levels() -> list[OwnLevel]:
    found = []
    for path in _own_files():
        try:
            found.append(OwnLevel(path, level=read_level(path)))
        except UnusableFile as error:
            found.append(OwnLevel(path, problem=f"{path.name}: {error.cause}"))
    return found


def find_level(name: str) -> Path:
    """The file behind a bundled level's name, a path, or the name of a player's own level."""
    if plain_name(name) in BUNDLED:
        return LEVELS / f"{plain_name(name)}.toml"
    own = {plain_name(path.stem): path for path in _own_files()}
    if plain_name(name) in own:
        return own[plain_name(name)]
    if re.search(r"[./\\]", name):
        return Path(name)
    hint = did_you_mean(name, [*BUNDLED, *own]) or f" Choose {', '.join(BUNDLED)} or a file."
    raise UnusableFile(name, f"is not the name of a level.{hint}")


def level_id(path: Path) -> str:
    """A player's file never passes for the bundled level of the same name."""
    return path.stem if path.parent == LEVELS else f"{as_text(path.stem)}.toml"


def load_level(name: str) -> Level:
    return read_level(find_level(name))


@functools.cache
def bundled_level(name: str) -> Level:
    return read_level(LEVELS / f"{name}.toml")


def enemies_in(names: Iterable[str]) -> list[str]:
    """Of those bundled levels, in order of appearance."""
    waves = (wave for name in names for wave in bundled_level(name).waves)
    groups = (group for wave in waves for subwave in wave.subwaves for group in subwave.groups)
    return list(dict.fromkeys(group.enemy for group in groups))


def offers_in(names: Iterable[str]) -> list[str]:
    """What any of those bundled levels offers, in the shop's order."""
    lists = [bundled_level(name).offers for name in names]
    stock = load_content().shop.offerable()
    return [item for item in stock if any(each is None or item in each for each in lists)]


def new_in(name: str) -> tuple[list[str], list[str]]:
    """The enemies and the offers that no earlier level of the campaign has."""
    earlier = CAMPAIGN[: CAMPAIGN.index(name)]
    met, offered = enemies_in(earlier), offers_in(earlier)
    return (
        [enemy for enemy in enemies_in([name]) if enemy not in met],
        [item for item in offers_in([name]) if item not in offered],
    )


def _own_files() -> list[Path]:
    files = own_levels_folder().glob("*.[tT][oO][mM][lL]")
    return sorted(path for path in files if path.is_file() and not path.name.startswith("."))
