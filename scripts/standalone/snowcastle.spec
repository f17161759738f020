# PyInstaller's recipe. scripts/build.py runs it, after putting the icon in the work folder.

import fnmatch
import importlib.metadata
import sys
from pathlib import Path

import sdl2dll
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parents[1]
ICON = str(Path(workpath).parent / "icon.png")
UNUSED_FILES = [
    "arcade/resources/system/fonts/*",
    "arcade/resources/system/gui_basic_assets/*",
    "arcade/lib/*",
    "*/direct_url.json",  # it names the folder that this was built in
]
UNUSED_MODULES = [
    *("tkinter", "setuptools", "ssl", "_ssl", "_hashlib", "readline", "mypy", "hypothesis", "rich"),
    *("pydantic.mypy", "pydantic.v1", "PIL._avif", "PIL._webp", "PIL._imagingtk"),
]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def sdl_libraries():
    """SDL and SDL_mixer, which decodes Ogg Vorbis by itself. On macOS each is a folder."""
    folder = Path(sdl2dll.get_dllpath())
    unused = ("SDL2_image", "SDL2_ttf", "SDL2_gfx")
    for path in folder.iterdir():
        is_wanted = "SDL2" in path.name or sys.platform == "darwin"
        if is_wanted and not any(name in path.name for name in unused):
            yield str(path), f"sdl2dll/dll/{path.name}" if path.is_dir() else "sdl2dll/dll"


analysis = Analysis(
    [str(Path(SPECPATH) / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=[module_name(path) for path in (ROOT / "snowcastle").rglob("*.py")],
    excludes=UNUSED_MODULES,
    datas=[
        (str(ROOT / "resources"), "snowcastle/_data/resources"),
        (str(ROOT / "levels"), "snowcastle/_data/levels"),
        *sdl_libraries(),
        *copy_metadata("snowcastle", recursive=True),  # for --version and crash reports
    ],
)
# Bundled copies of the system's libraries would stop a newer Linux's graphics driver from loading.
if sys.platform == "linux":
    analysis.exclude_system_libraries()


def tidied(files):
    for name, source, kind in files:
        name = Path(name).as_posix()
        if not any(fnmatch.fnmatch(name, pattern) for pattern in UNUSED_FILES):
            # Arcade's hook makes a folder of this file.
            yield name.replace("arcade/VERSION/VERSION", "arcade/VERSION"), source, kind


program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="Snowcastle",
    console=False,
    upx=False,
    icon=None if sys.platform == "linux" else ICON,
)
folder = COLLECT(
    program, list(tidied(analysis.binaries + analysis.datas)), upx=False, name="Snowcastle"
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Snowcastle.app",
        icon=ICON,
        version=importlib.metadata.version("snowcastle"),
        bundle_identifier="game.snowcastle",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.games",
        },
    )
