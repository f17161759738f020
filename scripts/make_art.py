"""Draws the named sprite sheets, or all of them, into resources/sprites/.

Each module of `art.sheets` makes one sheet through its `draw()`.
"""

import importlib
import pkgutil
import sys

from art import sheets

if __name__ == "__main__":
    for name in sys.argv[1:] or [module.name for module in pkgutil.iter_modules(sheets.__path__)]:
        importlib.import_module(f"{sheets.__name__}.{name}").draw().save(name)
        print(name)
