"""What the tests of every mode's rules need."""

import tomllib

import tomli_w

from snowcastle.storage.codec import decode, encode


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def lost(thing):
    return thing.max_health - thing.health


def saved_and_loaded(state):
    """A copy by way of TOML's text, which must equal the original."""
    copy = decode(type(state), tomllib.loads(tomli_w.dumps(encode(state))))
    assert copy == state
    return copy
