"""Reads one co-op level file as people type it, and checks it against the game."""

import dataclasses
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from snowcastle.rules.arena.terrain import Terrain
from snowcastle.rules.coop import map_checks
from snowcastle.rules.coop.castle import pieces, sites
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.game import new_game
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.maps import BLANK, Map, lay_out
from snowcastle.rules.coop.toys import siting
from snowcastle.storage.codec import BadData, did_you_mean
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.files import UnusableFile, decode_file, parse_toml, read_text
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.site_refusals import site_words

MOST_BYTES = 256 * 1024
DEEPEST_KEY = 8

_SWITCHES = ("endless", "wrapped")
_NAMES = ("enemy", "map", "look", "approach", "kind", "keepsake")
_LINES = ("name", "twist", "intro", "outro", "title")
_RANGES = ("count", "cooldown")

_Name = tuple[str, str, Collection[str]]
"""Where a name stands in the file, the name, and those that it may be."""


def read_level(path: Path) -> Level:
    data, content = parse_toml(read_text(path, MOST_BYTES), path), load_content()
    try:
        drawing_key = _tidy_drawing(data)
        _tidy(data, "", depth=0)
        level = decode_file(Level, data, path, HISTORIES["coop"].current_name)
        _check_names([("map", level.map, content.maps)])
        layout = _checked_map(level, content, drawing_key)
        _check_names(_names(level, content, layout))
        if problem := next(siting.problems(content, level, layout.terrain()), None):
            raise BadData(problem)
        _check_sites(level, content)
    except BadData as error:
        raise UnusableFile(path, str(error)) from None
    return level


def plain_name(name: str) -> str:
    """Reads "Papa Gnome" and "papa-gnome" as "papa_gnome"."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split())


def _tidy_drawing(data: dict[str, Any]) -> str:
    """A drawn `map` becomes `terrain` on the blank map. Returns the key that the author drew in."""
    for key in ("map", "terrain"):
        rows = data.get(key)
        if isinstance(rows, list) and all(isinstance(row, str) for row in rows):
            data[key] = "\n".join([*rows, ""])
    if not (isinstance(data.get("map"), str) and "\n" in data["map"]):
        return "terrain"
    if "terrain" in data:
        raise BadData("terrain adds to a named map. With a drawn map, draw it all in map.")
    data["map"], data["terrain"] = BLANK, data["map"]
    return "map"


def _tidy(table: dict[str, Any], place: str, depth: int) -> None:
    """Rewrites the forms that people type into the one that the dataclasses take."""
    if depth > DEEPEST_KEY:
        raise BadData("is nested too deeply.")
    for key, value in table.items():
        items = value if isinstance(value, list) else [value]
        if key not in _SWITCHES and any(isinstance(item, bool) for item in items):
            raise BadData(f"{place}{key[:40]} cannot be true or false.")
        if place == "challenge." and key == "count" and isinstance(value, str):
            table[key] = plain_name(value)
        elif key in _RANGES and len(items) != 2:
            if len(items) != 1:
                raise BadData(f"{place}{key} must be one number, or two such as [3, 5].")
            table[key] = items * 2
        elif key in _NAMES and isinstance(value, str):
            table[key] = plain_name(value)
        elif key == "cells" and len(items) == 2 and not any(isinstance(x, list) for x in items):
            table[key] = [items]
        elif key == "offers":
            table[key] = [plain_name(item) if isinstance(item, str) else item for item in items]
        elif key in _LINES and isinstance(value, str):
            table[key] = " ".join(unicodedata.normalize("NFC", value).split())
            if re.search(r"[\x00-\x1f\x7f-\x9f]", table[key]):
                raise BadData(f"{place}{key} cannot hold control characters.")
        elif key == "approaches" and isinstance(value, dict):
            table[key] = {plain_name(name): way for name, way in value.items()}
        for index, item in enumerate(items, 1):
            if isinstance(item, dict):
                step = f"[{index}]." if isinstance(value, list) else "."
                _tidy(item, f"{place}{key[:40]}{step}", depth + 1)


def _checked_map(level: Level, content: CoopContent, drawing_key: str) -> Map:
    try:
        layout = lay_out(content.maps, level.map, level.terrain)
        terrain = layout.terrain()
        _check_approaches(level, terrain)
        if terrain.barrier_cells or level.terrain:
            map_checks.check_keep(terrain)
            map_checks.check_ways_in(terrain, layout.approaches | level.approaches)
    except ValueError as error:
        raise BadData(f"{drawing_key if level.terrain else 'approaches'}: {error}.") from None
    return layout


def _check_approaches(level: Level, terrain: Terrain) -> None:
    for name, approach in level.approaches.items():
        for key, spot, box in (
            ("start", approach.start, terrain.world.grown(-30)),
            ("entry", approach.entry, terrain.field),
        ):
            if not box.contains(*spot):
                raise BadData(
                    f"approaches.{name[:40]}: {key} must lie within {box.left:g} to {box.right:g} "
                    f"across and {box.top:g} to {box.bottom:g} down from the keep."
                )


def _check_names(names: Iterable[_Name]) -> None:
    for place, name, known in names:
        if name not in known:
            hint = did_you_mean(name, known) or f" Choose {', '.join(known)}."
            raise BadData(f'{place}: "{name[:40]}" is not known.{hint}')


def _names(level: Level, content: CoopContent, layout: Map) -> Iterator[_Name]:
    yield "look", level.look or level.map, content.maps
    approaches = layout.approaches | level.approaches
    for index, name in enumerate(level.offers or (), 1):
        yield f"offers[{index}]", name, content.shop.offerable()
    if level.challenge and level.challenge.keepsake:
        yield "challenge.keepsake", level.challenge.keepsake, content.home.keepsakes
    for index, toy in enumerate(level.toys, 1):
        yield f"toys[{index}].kind", toy.kind, content.toys
    for_sale = [name for name, kind in content.shop.buildings.items() if kind.group]
    for index, ready in enumerate(level.buildings, 1):
        yield f"buildings[{index}].kind", ready.kind, for_sale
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
        if reason := sites.ground_refusal(game, ready.kind, ready.cell):
            raise BadData(f"buildings[{index}].cell: {site_words(reason)}")
        pieces.place(game, ready.kind, ready.cell)
    posts = game.arena.terrain.posts
    for name, approach in level.approaches.items():
        for key, spot in (("start", approach.start), ("entry", approach.entry)):
            if game.keep.box.contains(*spot) or any(post.contains(*spot) for post in posts):
                raise BadData(f"approaches.{name[:40]}.{key}: Something is in the way.")
