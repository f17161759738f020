"""`python -m benchmark.probe MODULE FUNCTION ARGUMENTS` prints one measurement as JSON."""

import importlib
import json
import sys

if __name__ == "__main__":
    module, function, arguments = sys.argv[1:]
    measure = getattr(importlib.import_module(f"benchmark.{module}"), function)
    print(json.dumps(measure(*json.loads(arguments))))
