"""The arguments of scripts/bench.py, and what it prints."""

import argparse
import json
from pathlib import Path

from benchmark import figures, tricks
from benchmark.processes import compiled_code, display, measure


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Snowcastle's speed in its worst scenes.")
    parser.add_argument("--json", action="store_true", help="print the figures as one object")
    parser.add_argument(
        "--quick", action="store_true", help="only show that it runs: the times mean little"
    )
    parser.add_argument(
        "--memory",
        action="store_true",
        help="measure instead how memory grows in long play, and how a paused game idles",
    )
    parser.add_argument(
        "--tricks",
        action="store_true",
        help="measure instead what each trick for the software renderer gains (Linux)",
    )
    parser.add_argument(
        "--mix",
        action="store_true",
        help="measure instead the sound of a minute of each scene (Linux)",
    )
    parser.add_argument(
        "--pictures", type=Path, metavar="FOLDER", help="save each scene's last frame there"
    )
    arguments = parser.parse_args()
    pictures = arguments.pictures and arguments.pictures.resolve()
    if pictures and not pictures.is_dir():
        parser.error(f"{pictures} is not a folder")

    with display(), compiled_code():
        if arguments.tricks:
            tricks.report(arguments.quick)
            return
        if arguments.mix:
            for scene in figures.SCENES:
                mix = measure("mix", "record_scene", scene, 5 if arguments.quick else 60)
                print(scene, *(f"{name} {value:.1f}" for name, value in mix.items()), flush=True)
            return
        if arguments.memory:
            results, measurements = figures.endurance(arguments.quick)
        else:
            results, measurements = figures.speed(arguments.quick, pictures)

    if arguments.json:
        values = {each.name: each.value and round(each.value, 2) for each in results}
        print(json.dumps({**values, "measurements": measurements}))
        return
    for each in results:
        value = "unknown" if each.value is None else f"{each.value:.2f}"
        target = f"at {'least' if each.at_least else 'most'} {each.target:g}"
        verdict = "met" if each.met else "MISSED"
        print(f"{each.name:22}{value:>8}  {target:12} {verdict:7} {each.detail}")
