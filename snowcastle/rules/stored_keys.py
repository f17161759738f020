"""Lets a field have a plain name in code while its key in players' files stays as it is."""


def stored_as(key: str) -> dict[str, str]:
    """The `metadata` for a dataclass field, which the codec reads."""
    return {"alias": key}
