import pytest

from snowcastle.rules.engine.behaviour import (
    FAILURE,
    RUNNING,
    SUCCESS,
    Action,
    Condition,
    Selector,
    Sequence,
)


def leaf(name, status):
    return Action(lambda visited: visited.append(name) or status)


@pytest.mark.parametrize("status", [SUCCESS, RUNNING])
def test_a_selector_stops_at_the_first_child_that_does_not_fail(status):
    visited = []
    tree = Selector(leaf("a", FAILURE), leaf("b", status), leaf("c", SUCCESS))
    assert (tree.run(visited), visited) == (status, ["a", "b"])


@pytest.mark.parametrize("status", [FAILURE, RUNNING])
def test_a_sequence_stops_at_the_first_child_that_does_not_succeed(status):
    visited = []
    tree = Sequence(leaf("a", SUCCESS), leaf("b", status), leaf("c", SUCCESS))
    assert (tree.run(visited), visited) == (status, ["a", "b"])


def test_running_out_of_children_fails_a_selector_and_completes_a_sequence():
    assert Selector(leaf("a", FAILURE)).run([]) is FAILURE
    assert Sequence(leaf("a", SUCCESS)).run([]) is SUCCESS


def test_a_higher_priority_takes_over_from_a_running_one():
    alarmed = Sequence(Condition(lambda visited: "work" in visited), leaf("flee", RUNNING))
    tree, visited = Selector(alarmed, leaf("work", RUNNING)), []
    tree.run(visited)
    tree.run(visited)
    assert visited == ["work", "flee"]
