"""Forks a child that saves without pause, kills it at a random moment, and checks the files."""

import os
import random
import signal
import sys
import time
from dataclasses import dataclass

from snowcastle.storage.formats import Format
from snowcastle.storage.paths import data_folder
from snowcastle.storage.profile import load_profile, update_profile
from snowcastle.storage.safe_files import SafeFile


@dataclass
class Tally:
    count: int


TALLY = Format(Tally)
run_file = SafeFile(data_folder() / "runs" / "tally.toml", TALLY)


def save_one_more():
    """Both ways of writing: the profile's, and a saved run's."""
    profile = update_profile(lambda old: old.bank.update(iron=old.bank["iron"] + 1))
    run_file.replace(TALLY.text(Tally(profile.bank["iron"])))


def kill_a_saver(after_seconds):
    """How many saves it had finished."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        while True:
            os.write(writer, b".")
            save_one_more()
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as begun:
        begun.read(1)
        time.sleep(after_seconds)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return len(begun.readall())


dice, kills = random.Random(1), int(sys.argv[1])
save_one_more()
for _ in range(kills):
    before = load_profile().bank["iron"]
    finished = kill_a_saver(dice.uniform(0, 0.02))
    assert load_profile().bank["iron"] - before in (finished, finished + 1)
    assert run_file.load().count >= (before + finished if finished else 1)
print(f"{kills} kills in {load_profile().bank['iron']} saves")
