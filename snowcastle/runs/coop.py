"""Puts a co-op run together."""

from collections.abc import Collection
from pathlib import Path
from typing import get_args

from snowcastle.bots import Bot
from snowcastle.bots.coop import BOT_NAMES, new_bot
from snowcastle.rules.coop import jobs, validation
from snowcastle.rules.coop.endless.hand import deal
from snowcastle.rules.coop.game import CoopGame, new_game
from snowcastle.rules.coop.level import Level
from snowcastle.rules.coop.maps import BLANK
from snowcastle.rules.coop.messages import Command, SetJob
from snowcastle.rules.coop.state import SEATS, CoopState
from snowcastle.runs.options import BadOption, RunOptions, bots_for_seats
from snowcastle.runs.run import Run
from snowcastle.storage import levels
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.level_reading import plain_name, read_level

STATE = CoopState
COMMANDS: tuple[type, ...] = get_args(Command)
VALIDATION = validation


def new_run(options: RunOptions) -> Run[CoopGame]:
    path = levels.find_level(options.level or levels.CAMPAIGN[0])
    return start_run(options, read_level(path), levels.level_id(path))


def start_run(options: RunOptions, level: Level, level_id: str) -> Run[CoopGame]:
    names, content = bots_for_seats(options.bots, len(SEATS), BOT_NAMES), load_content()
    undealt = deal(content, level.offers, options.seed)[1] if level_id == levels.ENDLESS else None
    game = new_game(content, level, level_id, options.difficulty, options.seed, undealt)
    for seat, job in enumerate(_jobs_for_seats(options.jobs, game.content.jobs)):
        jobs.set_job(game, SetJob(seat, job))
    return _with_bots(game, dict(enumerate(names)))


def resume(state: CoopState, bots: dict[int, str]) -> Run[CoopGame]:
    return _with_bots(CoopGame(load_content(), state), bots)


def title_of(state: CoopState) -> str:
    return state.level.name


def winning_seats(state: CoopState) -> tuple[int, ...]:
    return ()


def check_bundled() -> None:
    for name in levels.BUNDLED:
        levels.load_level(name)


def check_level(path: Path) -> str:
    level = read_level(path)
    groups = [group for wave in level.waves for each in wave.subwaves for group in each.groups]
    fewest, most = (sum(group.count[end] for group in groups) for end in (0, 1))
    waves = f"{len(level.waves)} {'wave' if len(level.waves) == 1 else 'waves'}"
    count = f"{fewest} to {most}" if fewest < most else f"{most}"
    enemies = f"{count} {'enemy' if most == 1 else 'enemies'}"
    where = "its own map" if level.map == BLANK and level.terrain else f"the {level.map} map"
    sequel = ", then endless waves" if level.endless else ""
    return f'"{level.name}" is fine: {waves} with {enemies} on {where}{sequel}.'


def _jobs_for_seats(typed: tuple[str, ...], known: Collection[str]) -> list[str]:
    names = [plain_name(name) for name in typed]
    for name in names:
        if name not in known:
            raise BadOption(f'There is no job called "{name[:40]}". Choose {", ".join(known)}.')
    if len(names) > len(SEATS):
        raise BadOption(f"--job takes one name or {len(SEATS)}, not {len(names)}.")
    return names * len(SEATS) if len(names) == 1 else names


def _with_bots(game: CoopGame, names: dict[int, str]) -> Run[CoopGame]:
    bots: dict[int, Bot] = {seat: new_bot(name, game, seat) for seat, name in names.items()}
    return Run(game, bots)
