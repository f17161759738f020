from benchmark.siege import Siege


def test_the_benchmarks_siege_has_every_building_branch_and_ordinary_enemy():
    game = Siege().run.game
    kinds, enemies = game.content.shop.buildings, game.content.enemies
    assert {each.kind for each in game.buildings()} == {name for name in kinds if kinds[name].group}
    assert {tower.branch for tower in game.state.towers.values()} >= {
        branch for kind in kinds.values() if kind.tower for branch in kind.tower.branches
    }
    assert all(game.works(piece) for piece in game.buildings())
    present = {enemy.kind for enemy in game.state.arena.enemies.values()}
    assert present > {name for name in enemies if not enemies[name].boss}
