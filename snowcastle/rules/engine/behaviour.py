"""Behaviour trees of four stateless nodes. One tree serves every creature of a kind.

A tree is walked from its root each time, so a higher priority takes over as soon as it applies.
Whatever a creature must remember lives in its own state, where it is saved with the rest.
"""

from collections.abc import Callable
from enum import Enum
from typing import Generic, Protocol, TypeVar

T_contra = TypeVar("T_contra", contravariant=True)


class Status(Enum):
    SUCCESS = "success"
    FAILURE = "failure"
    RUNNING = "running"


SUCCESS, FAILURE, RUNNING = Status.SUCCESS, Status.FAILURE, Status.RUNNING


class Node(Protocol[T_contra]):
    def run(self, blackboard: T_contra, /) -> Status: ...


class Selector(Generic[T_contra]):
    """Tries its children in order until one does not fail."""

    def __init__(self, *children: Node[T_contra]) -> None:
        self._children = children

    def run(self, blackboard: T_contra, /) -> Status:
        for child in self._children:
            if (status := child.run(blackboard)) is not FAILURE:
                return status
        return FAILURE


class Sequence(Generic[T_contra]):
    """Runs its children in order until one does not succeed."""

    def __init__(self, *children: Node[T_contra]) -> None:
        self._children = children

    def run(self, blackboard: T_contra, /) -> Status:
        for child in self._children:
            if (status := child.run(blackboard)) is not SUCCESS:
                return status
        return SUCCESS


class Condition(Generic[T_contra]):
    """Succeeds when its question is answered with yes."""

    def __init__(self, question: Callable[[T_contra], bool]) -> None:
        self._question = question

    def run(self, blackboard: T_contra, /) -> Status:
        return SUCCESS if self._question(blackboard) else FAILURE


class Action(Generic[T_contra]):
    """Does something, and says how it went."""

    def __init__(self, action: Callable[[T_contra], Status]) -> None:
        self._action = action

    def run(self, blackboard: T_contra, /) -> Status:
        return self._action(blackboard)
