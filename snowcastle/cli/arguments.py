"""The commands and their flags."""

import math
import os
import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import get_args

from snowcastle.cli import commands
from snowcastle.rules.engine.game import Difficulty, MatchLength
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.storage.languages import languages, match_language

MAX_RUNS = 100_000
MAX_SEED = 2**53


class _Version(Action):
    """argparse's own wants the text in advance, and looking it up would slow every start."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print("Snowcastle", version("snowcastle"))
        parser.exit()


def build_parser() -> ArgumentParser:
    parser = ArgumentParser("snowcastle", description="With no command, opens the launcher.")
    parser.set_defaults(command=commands.launcher)
    parser.add_argument("--cheats", action="store_true", help="switch on the cheat key")
    _add_language(parser, default=None)
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = subparsers.add_parser("play", help="go straight into a run")
    play.set_defaults(command=commands.play)
    play.add_argument("--cheats", action="store_true", default=SUPPRESS, help="as for the launcher")
    _add_language(play, default=SUPPRESS)
    _add_run_options(play, default_bot=None, default_seed=None)
    play.add_argument("--max-seconds", type=_seconds, metavar="S", help="then close the window")

    simulate = subparsers.add_parser("simulate", help="let bots play with no window")
    simulate.set_defaults(command=commands.simulate)
    _add_run_options(simulate, default_bot="skilled", default_seed=1)
    add = simulate.add_argument
    add("--runs", type=_runs, default=1, metavar="N", help="each run takes the next seed")
    add("--max-seconds", type=_seconds, default=3600, metavar="S", help="of game time (3600)")
    add("--json", action="store_true", help="print one JSON line a run")
    add("--events", action="store_true", help="also print one JSON line an event")

    check = subparsers.add_parser("check", help="validate level files, or all bundled content")
    check.set_defaults(command=commands.check)
    check.add_argument("files", nargs="*", type=Path, metavar="FILE")

    replay = subparsers.add_parser("replay", help="show a recording")
    replay.set_defaults(command=commands.replay)
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--check", action="store_true", help="re-run it with no window")
    _add_language(replay, default=SUPPRESS)

    saves = subparsers.add_parser("saves", help="print the bank, the Lab and the saved runs")
    saves.set_defaults(command=commands.saves)
    saves.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _add_language(parser: ArgumentParser, default: str | None) -> None:
    about = "the window's language this time: en, es, de, ru, or one that you added"
    parser.add_argument("--language", type=_language, default=default, metavar="L", help=about)


def _add_run_options(
    parser: ArgumentParser, default_bot: str | None, default_seed: int | None
) -> None:
    add, teams, escape_at = parser.add_argument, RunOptions.teams, RunOptions.escape_at
    add("mode", choices=MODE_PACKAGES)
    add("--level", metavar="L", help="a level's name or file")
    add("--seed", type=_seed, default=default_seed, metavar="N", help="same seed, same luck")
    add("--difficulty", type=str.lower, choices=get_args(Difficulty), default="normal")
    add(
        "--bot",
        type=_names,
        default=default_bot or (),
        metavar="B",
        help="idle, novice or skilled (coop also has beginner, partner, nobuild and statue, and"
        " lanes has safe, greedy, rusher and statue); a comma list gives one for each hero or team",
    )
    add(
        "--job",
        dest="jobs",
        type=_names,
        default=(),
        metavar="J",
        help="coop: skater, builder, baker or pet_keeper; a comma list gives one for each hero",
    )
    add("--teams", type=_teams, default=teams, metavar="NxM", help="N teams of M players (2x1)")
    add(
        "--length",
        type=str.lower,
        choices=get_args(MatchLength),
        default=RunOptions.length,
        help="of a Lane Wars match (classic)",
    )
    add(
        "--handicap",
        type=_levels,
        default=(),
        metavar="N,N",
        help="a head start for each Lane Wars team, from 0 to 5",
    )
    add("--record", type=_file_to_write, metavar="FILE", help="write a replay of the run")
    add("--profile", type=Path, metavar="FILE", help="Tower Defender starts from this profile")
    add(
        "--escape-at",
        type=_seconds,
        default=escape_at,
        metavar="S",
        help="when a bot escapes (300)",
    )
    add("--rank", type=int, default=0, metavar="N", help="Continuous at this rank, 0 to 10 (0)")


def _language(text: str) -> str:
    if not (language := match_language(text)):
        raise ArgumentTypeError(f'"{text}" is not one of {", ".join(languages())}')
    return language


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip().lower() for name in text.split(","))


def _levels(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r" *[0-9]{1,3} *(, *[0-9]{1,3} *)*", text):
        raise ArgumentTypeError(f'"{text}" is not one level for each team, such as 0,3')
    return tuple(map(int, text.split(",")))


def _file_to_write(text: str) -> Path:
    if os.path.isdir(Path(text)):  # noqa: PTH112 (is_dir raises for a name that is too long)
        raise ArgumentTypeError(f'"{text}" is a folder, and a file name is needed')
    return Path(text)


def _teams(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,3})[xX](\d{1,3})", text)):
        raise ArgumentTypeError(f'"{text}" is not teams by players, such as 2x3')
    return int(match[1]), int(match[2])


def _seconds(text: str) -> float:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)([eE]\+?\d+)?", text) or float(text) == math.inf:
        raise ArgumentTypeError(f'"{text}" is not a number of seconds')
    return float(text)


def _whole(text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"-?\d{1,20}", text) or not low <= int(text) <= high:
        raise ArgumentTypeError(f'"{text}" is not a whole number from {low} to {high}')
    return int(text)


def _runs(text: str) -> int:
    return _whole(text, 1, MAX_RUNS)


def _seed(text: str) -> int:
    return _whole(text, -MAX_SEED, MAX_SEED)
