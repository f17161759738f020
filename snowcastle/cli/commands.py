"""What each command does. Heavy imports wait for the command that needs them."""

import json
import random
import sys
from argparse import Namespace

from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import data_folder

_MODES_THAT_TAKE = {
    "profile": ("continuous", "battlefield"),
    "escape_at": ("continuous",),
    "rank": ("continuous",),
    "teams": ("lanes",),
    "jobs": ("coop",),
    "length": ("lanes",),
    "handicap": ("lanes",),
}


def launcher(arguments: Namespace) -> int:
    from snowcastle.ui.start import open_window

    return open_window(cheats=arguments.cheats, language=arguments.language)


def play(arguments: Namespace) -> int:
    from snowcastle.ui.start import open_window

    options = _run_options(arguments)
    run = setup_of(options.mode).new_run(options)
    if options.record:
        from snowcastle.runs.replay import write_replay

        # Written once now, so that a bad path is refused before the game and not after it.
        run.record()
        write_replay(run, options, options.record)
    return open_window((run, options), arguments.cheats, arguments.max_seconds, arguments.language)


def simulate(arguments: Namespace) -> int:
    from tqdm import tqdm

    from snowcastle.cli.tables import summary_table
    from snowcastle.runs.simulate import simulate_all, with_seeds

    runs = with_seeds(_run_options(arguments), arguments.runs)
    results = simulate_all(runs, arguments.max_seconds, arguments.events)
    as_json = arguments.json or arguments.events
    show_progress = len(runs) > 1 and sys.stderr.isatty()
    reports = []
    for result in tqdm(
        results, total=len(runs), unit="run", leave=False, disable=not show_progress
    ):
        reports.append(result.report)
        if as_json:
            tqdm.write("\n".join([*result.event_lines, json.dumps(result.report)]))
    if not as_json:
        print(summary_table(reports))
    return 0


def check(arguments: Namespace) -> int:
    from snowcastle.cli.glyphs import letters_without_glyphs
    from snowcastle.runs.coop import check_level
    from snowcastle.storage.level_reading import read_level

    if not arguments.files:
        for mode in MODE_PACKAGES:
            setup_of(mode).check_bundled()
        print("All bundled content and levels are fine.")
    status = 0
    for path in arguments.files:
        try:
            print(f"{path}: {check_level(path)}")
            for remark in letters_without_glyphs(read_level(path)):
                print(f"{path}: {remark}")
        except UnusableFile as error:
            print(error, file=sys.stderr)
            status = 1
    return status


def replay(arguments: Namespace) -> int:
    from snowcastle.runs.replay import check_replay, open_replay
    from snowcastle.ui.start import open_window

    if arguments.check:
        print(f"{arguments.file}: {check_replay(arguments.file)}")
        return 0
    playback, options, _ = open_replay(arguments.file)
    return open_window((playback, options), language=arguments.language)


def saves(arguments: Namespace) -> int:
    from snowcastle.cli.tables import saves_table
    from snowcastle.runs.resume import resumable_runs
    from snowcastle.storage.codec import encode
    from snowcastle.storage.profile import load_profile

    profile = encode(load_profile())
    runs = [{"file": run.path.name, **encode(run.about)} for run in resumable_runs()]
    stored = {"folder": str(data_folder()), **profile, "runs": runs}
    print(json.dumps(stored) if arguments.json else saves_table(stored))
    return 0


def _run_options(arguments: Namespace) -> RunOptions:
    options = RunOptions(
        mode=arguments.mode,
        seed=random.randrange(1_000_000) if arguments.seed is None else arguments.seed,
        difficulty=arguments.difficulty,
        level=arguments.level,
        bots=arguments.bot,
        jobs=arguments.jobs,
        teams=arguments.teams,
        length=arguments.length,
        handicap=arguments.handicap,
        profile=arguments.profile,
        escape_at=arguments.escape_at,
        rank=arguments.rank,
        cheats=arguments.cheats,
        record=arguments.record,
    )
    # Not an error, so that a script may give every mode the same options.
    for name, modes in _MODES_THAT_TAKE.items():
        if options.mode not in modes and getattr(options, name) != getattr(RunOptions, name):
            flag = "--job" if name == "jobs" else f"--{name.replace('_', '-')}"
            print(f"{flag} is ignored: it is only for {' and '.join(modes)}.", file=sys.stderr)
    return options
