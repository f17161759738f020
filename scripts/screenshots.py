"""Retakes the named pictures in docs/images/, or all of them, from bots playing the real game."""

import argparse
import os
import tempfile
from pathlib import Path

from benchmark.processes import display

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as launcher.png")
    parser.add_argument("--into", type=Path, default=IMAGES, metavar="FOLDER")
    arguments = parser.parse_args()

    with display(), tempfile.TemporaryDirectory(prefix="snowcastle-pictures-") as home:
        os.environ.update(SNOWCASTLE_HOME=home, SDL_AUDIODRIVER="dummy")
        # arcade can be imported only once there is a display.
        from gallery.capture import Capture
        from gallery.pictures import PICTURES

        if unknown := [name for name in arguments.names if name not in PICTURES]:
            parser.error(f"there is no {unknown[0]}: choose from {', '.join(PICTURES)}")
        arguments.into.mkdir(parents=True, exist_ok=True)
        capture = Capture()
        for name in arguments.names or PICTURES:
            path = arguments.into / name
            PICTURES[name](capture, path)
            print(f"{name:20}{path.stat().st_size / 1000:6.0f} kB")
        capture.app.shut_down()


if __name__ == "__main__":
    main()
