from benchmark.horde_load import HordeLoad


def test_the_benchmarks_horde_is_at_full_load_and_fighting():
    horde = HordeLoad()
    for _ in range(240):
        horde.run.tick()
    horde.top_up()
    state = horde.run.game.state
    assert (len(state.tiles), len(state.towers), len(state.horde)) == (120, 220, 1500)
    assert state.tally.kills > 0
    assert {tower.branch for tower in state.towers} == {None, *horde.run.game.content.branches}
    assert state.sieges.current.places
    assert state.terrain
