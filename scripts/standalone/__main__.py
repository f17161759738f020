"""Builds, packs and checks. scripts/build.py runs it in the project's environment."""

import importlib.metadata
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

from snowcastle.render.sprites import cut_out
from standalone import licences
from standalone.check import check

HERE = Path(__file__).resolve().parent
DIST, WORK = HERE.parents[1] / "dist", HERE.parents[1] / "build"
FOLDER = DIST / "Snowcastle"
SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
PROGRAMS = {
    "windows": "Snowcastle.exe",
    "macos": "Snowcastle.app/Contents/MacOS/Snowcastle",
    "linux": "Snowcastle",
}
MOST_MEGABYTES = 80


def build() -> None:
    WORK.mkdir(exist_ok=True)
    icon = cut_out("title/icon").resize((512, 512), Image.Resampling.NEAREST)
    icon.save(WORK / "icon.png")
    folders = "--distpath", DIST, "--workpath", WORK
    options = "--noconfirm", "--clean", "--log-level", "ERROR", *map(str, folders)
    spec = HERE / "snowcastle.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)
    if SYSTEM == "macos":  # the app has its own copy of the folder's files
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        (DIST / "Snowcastle.app").rename(FOLDER / "Snowcastle.app")
    elif SYSTEM == "linux":  # a program there holds no icon, so this is for a shortcut to it
        icon.save(FOLDER / "Snowcastle.png")
    (FOLDER / "Licences.txt").write_text(licences.notices(), "utf-8")


def pack() -> Path:
    """A tar file keeps the links and permissions that a zip file of Python's would lose."""
    machine = "x86_64" if SYSTEM == "windows" else platform.machine()
    name = f"Snowcastle-{importlib.metadata.version('snowcastle')}-{SYSTEM}-{machine}"
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, FOLDER.name))


if __name__ == "__main__":
    build()
    archive = pack()
    # What players get is the archive, so it is the archive's copy that is checked.
    shutil.rmtree(unpacked := WORK / "unpacked", ignore_errors=True)
    shutil.unpack_archive(archive, unpacked)
    check(unpacked / FOLDER.name / PROGRAMS[SYSTEM])
    if (megabytes := archive.stat().st_size / 1e6) > MOST_MEGABYTES:
        sys.exit(f"{archive} has {megabytes:.0f} MB, and the limit is {MOST_MEGABYTES}.")
    print(f"Built {archive} ({megabytes:.0f} MB).")
