"""Synthesises the named sounds, or all of them, into resources/sounds/."""

import sys

from audio import catalogue, sound_files

if __name__ == "__main__":
    files = catalogue.files()
    for name in sys.argv[1:] or files:
        sound_files.write(files[name], catalogue.make(name))
        print(name)
