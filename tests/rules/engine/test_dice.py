from collections import Counter

from snowcastle.rules.engine import Dice


def rolls(dice, count=20):
    return [dice.fraction() for _ in range(count)]


def test_the_generator_never_changes_because_saved_runs_depend_on_it():
    first_of_splitmix64 = 0xE220A8397B1DCDAF

    assert Dice(0).fraction() == (first_of_splitmix64 >> 11) / 2**53


def test_a_seed_gives_the_same_rolls_and_another_seed_others():
    assert rolls(Dice(5)) == rolls(Dice(5))
    assert not set(rolls(Dice(5))) & set(rolls(Dice(6)))


def test_whole_numbers_include_both_ends_and_come_up_evenly():
    dice = Dice(1)

    faces = Counter(dice.whole(1, 6) for _ in range(6000))

    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_shuffle_moves_things_and_loses_none():
    shuffled = Dice(1).shuffled(range(20))

    assert shuffled != list(range(20))
    assert sorted(shuffled) == list(range(20))


def test_rolling_a_fork_leaves_its_parent_alone():
    busy, quiet = Dice(1), Dice(1)

    rolls(busy.fork())
    quiet.fork()

    assert rolls(busy) == rolls(quiet)
