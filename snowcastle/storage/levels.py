"""Co-op level files: the campaign's, and those that players write themselves."""

import dataclasses
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from snowcastle.rules.coop import building
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import Level
from snowcastle.storage.codec import BadData, did_you_mean
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.files import UnusableFile, as_text, decode_file, parse_toml, read_text
from snowcastle.storage.paths import LEVELS, data_folder

CAMPAIGN = ("clearing", "lake", "village", "blizzard", "workshop")
ENDLESS = "endless"
BUNDLED = (*CAMPAIGN, ENDLESS)

MOST_BYTES = 256 * 1024
DEEPEST_KEY = 8

_SWITCHES = ("endless", "wrapped")
_NAMES = ("enemy", "map", "approach", "kind")
_LINES = ("name", "twist", "intro", "outro")
_RANGES = ("count", "cooldown")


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
    if _plain(name) in BUNDLED:
        return LEVELS / f"{_plain(name)}.toml"
    own = {_plain(path.stem): path for path in _own_files()}
    if _plain(name) in own:
        return own[_plain(name)]
    if re.search(r"[./\\]", name):
        return Path(name)
    hint = did_you_mean(name, [*BUNDLED, *own]) or f" Choose {', '.join(BUNDLED)} or a file."
    raise UnusableFile(name, f"is not the name of a level.{hint}")


def level_id(path: Path) -> str:
    """A player's file never passes for the bundled level of the same name."""
    return path.stem if path.parent == LEVELS else f"{as_text(path.stem)}.toml"


def load_level(name: str) -> Level:
    return read_level(find_level(name))


def read_level(path: Path) -> Level:
    data, content = parse_toml(read_text(path, MOST_BYTES), path), load_content()
    try:
        _tidy(data, "", depth=0)
        level = decode_file(Level, data, path)
        _check_names(level, content)
        _check_sites(level, content)
    except BadData as error:
        raise UnusableFile(path, str(error)) from None
    return level


def _own_files() -> list[Path]:
    files = own_levels_folder().glob("*.[tT][oO][mM][lL]")
    return sorted(path for path in files if path.is_file() and not path.name.startswith("."))


def _plain(name: str) -> str:
    """Reads "Papa Gnome" and "papa-gnome" as "papa_gnome"."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split())


def _tidy(table: dict[str, Any], place: str, depth: int) -> None:
    """Rewrites the forms that people type into the one that the dataclasses take."""
    if depth > DEEPEST_KEY:
        raise BadData("is nested too deeply.")
    for key, value in table.items():
        items = value if isinstance(value, list) else [value]
        if key not in _SWITCHES and any(isinstance(item, bool) for item in items):
            raise BadData(f"{place}{key[:40]} cannot be true or false.")
        if key in _RANGES and len(items) != 2:
            if len(items) != 1:
                raise BadData(f"{place}{key} must be one number, or two such as [3, 5].")
            table[key] = items * 2
        elif key in _NAMES and isinstance(value, str):
            table[key] = _plain(value)
        elif key in _LINES and isinstance(value, str):
            table[key] = " ".join(unicodedata.normalize("NFC", value).split())
            if re.search(r"[\x00-\x1f\x7f-\x9f]", table[key]):
                raise BadData(f"{place}{key} cannot hold control characters.")
        elif key == "approaches" and isinstance(value, dict):
            table[key] = {_plain(name): way for name, way in value.items()}
        for index, item in enumerate(items, 1):
            if isinstance(item, dict):
                step = f"[{index}]." if isinstance(value, list) else "."
                _tidy(item, f"{place}{key[:40]}{step}", depth + 1)


def _check_names(level: Level, content: CoopContent) -> None:
    for place, name, known in _names(level, content):
        if name not in known:
            hint = did_you_mean(name, known) or f" Choose {', '.join(known)}."
            raise BadData(f'{place}: "{name[:40]}" is not known.{hint}')


def _names(level: Level, content: CoopContent) -> Iterator[tuple[str, str, Collection[str]]]:
    yield "map", level.map, content.maps
    approaches = content.maps[level.map].approaches | level.approaches
    for index, ready in enumerate(level.buildings, 1):
        yield f"buildings[{index}].kind", ready.kind, content.shop.buildings
    for wave_number, wave in enumerate(level.waves, 1):
        for subwave_number, subwave in enumerate(wave.subwaves, 1):
            for index, group in enumerate(subwave.groups, 1):
                place = f"waves[{wave_number}].subwaves[{subwave_number}].groups[{index}]"
                yield f"{place}.enemy", group.enemy, content.enemies
                if group.approach is not None:
                    yield f"{place}.approach", group.approach, approaches


def _check_sites(level: Level, content: CoopContent) -> None:
    """Tries the level's buildings and approaches on its real ground."""
    if not (level.buildings or level.approaches):
        return
    game = new_game(content, dataclasses.replace(level, buildings=()), "", "normal", seed=0)
    for index, ready in enumerate(level.buildings, 1):
        if reason := building.site_refusal(game, ready.kind, ready.cell):
            raise BadData(f"buildings[{index}].cell: {reason}")
        building.place(game, ready.kind, ready.cell)
    posts = game.arena.terrain.posts
    for name, approach in level.approaches.items():
        for key, spot in (("start", approach.start), ("entry", approach.entry)):
            if game.keep.box.contains(*spot) or any(post.contains(*spot) for post in posts):
                raise BadData(f"approaches.{name[:40]}.{key}: Something is in the way.")
