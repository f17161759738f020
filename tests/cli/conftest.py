import json
from typing import NamedTuple

import pytest

from snowcastle.cli import main


class Answer(NamedTuple):
    status: int
    out: str
    err: str

    def json_lines(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def snowcastle(capsys):
    def call(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Answer(status, *capsys.readouterr())

    return call
