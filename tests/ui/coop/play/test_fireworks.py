from snowcastle.ui.coop.play.fireworks import Fireworks


def test_each_rocket_bangs_once_as_it_bursts_and_softer_than_the_last():
    bangs = []
    fireworks = Fireworks(lambda x, volume: bangs.append((x, volume)))
    for _ in range(27):
        fireworks.update(1 / 60)
    assert bangs == []

    for _ in range(70):
        fireworks.update(1 / 60)
    xs, volumes = zip(*bangs, strict=True)
    assert [x > 0 for x in xs] == [True, False, True]
    assert volumes[0] > volumes[1] > volumes[2]
