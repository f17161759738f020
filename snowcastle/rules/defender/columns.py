"""Tables kept as one numpy array a field, which still save and compare like plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import GetPydanticSchema
from pydantic_core import CoreSchema, core_schema


def _stored_as_list(item: CoreSchema, dtype: type) -> GetPydanticSchema:
    schema = core_schema.no_info_after_validator_function(
        lambda values: np.array(values, dtype),
        core_schema.list_schema(item),
        serialization=core_schema.plain_serializer_function_ser_schema(np.ndarray.tolist),
    )
    return GetPydanticSchema(lambda _kind, _handler: schema)


Floats = Annotated[
    NDArray[np.float64], _stored_as_list(core_schema.float_schema(allow_inf_nan=False), np.float64)
]
Wholes = Annotated[
    NDArray[np.int64], _stored_as_list(core_schema.int_schema(ge=-(2**62), le=2**62), np.int64)
]


def no_floats() -> Floats:
    return np.zeros(0, np.float64)


def no_wholes() -> Wholes:
    return np.zeros(0, np.int64)


@dataclass(eq=False)
class Columns:
    def __post_init__(self) -> None:
        if len({len(column) for column in vars(self).values()}) > 1:
            raise ValueError("its lists must all be of one length")

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            np.array_equal(column, getattr(other, name)) for name, column in vars(self).items()
        )

    def extend(self, rows: Sequence[Mapping[str, float]]) -> None:
        """A field that a row leaves out is zero."""
        for name, column in vars(self).items():
            added = np.array([row.get(name, 0) for row in rows], column.dtype)
            setattr(self, name, np.concatenate([column, added]))

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        for name, column in vars(self).items():
            setattr(self, name, column[wanted])
