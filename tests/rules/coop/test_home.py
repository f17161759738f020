import dataclasses

import pytest

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.coop.home.blueprint import Blueprint, Piece, blueprint_of
from snowcastle.rules.coop.home.day import Decoration, HomeByDay, NightCalled, Visited
from snowcastle.rules.coop.home.nights import new_night, night_waves
from snowcastle.rules.coop.home.tables import LAST_NIGHT
from snowcastle.rules.coop.messages import Build, Buy, Move, Refund, Sell, UpgradeTower
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import CAMPAIGN, enemies_in

CONTENT = load_content()
EVERYTHING = CONTENT.shop.offerable()
BARE = Blueprint()


def visit(castle=BARE, allowance=1000, content=CONTENT, decorations=()):
    return HomeByDay(content, castle, decorations, EVERYTHING, allowance)


def do(day, *commands):
    for command in commands:
        assert day.refusal(command) is None
        day.step([command])


def furnished():
    day = visit()
    do(day, Buy(0, "keep"), Build(0, "wall", (-6, -4), (6, 4)), Build(1, "gate", (0, 4)))
    do(day, Build(0, "workshop", (3, -1)), Build(0, "cannon", (5, 3)), Build(0, "turret", (-5, 3)))
    cannon = day.building_at((5, 3)).id
    do(day, UpgradeTower(0, cannon), UpgradeTower(0, cannon, "boulder"), Move(0, cannon, (-5, 3)))
    do(day, Buy(1, "fox"))
    return day


def test_the_next_visit_finds_the_same_castle_and_the_same_purse():
    day = furnished()
    again = visit(blueprint_of(day))
    assert set(blueprint_of(again).pieces) == set(blueprint_of(day).pieces)
    assert (again.state.keep_stage, list(again.state.pets)) == ("keep", ["fox"])
    assert again.state.towers[again.building_at((-5, 3)).id].perch
    assert again.state.coins == day.state.coins < 700


def test_taking_it_all_down_on_a_later_visit_refunds_every_coin():
    day = visit(blueprint_of(furnished()))
    do(day, *(Sell(0, piece.id) for piece in reversed(day.buildings())))
    do(day, Refund(0, "fox"), Refund(1, "keep"))
    assert day.state.coins == 1000


def test_walls_come_out_of_the_allowance_however_much_snow_is_dug():
    day = visit(allowance=5)
    day.state.snow = 500
    assert day.refusal(Build(0, "wall", (4, 0), (4, 3))).code == "coins"


def test_gear_is_left_for_the_night():
    assert visit().refusal(Buy(0, "rifle")).code == "not_offered"


def test_when_prices_rise_the_castle_stays_and_selling_pays_the_debt_first():
    castle = Blueprint(pieces=(Piece("cannon", (4, 0)), Piece("cannon", (4, 1))))
    dear = dataclasses.replace(CONTENT.shop.buildings["cannon"], coins=100)
    stock = dataclasses.replace(CONTENT.shop, buildings=CONTENT.shop.buildings | {"cannon": dear})
    day = visit(castle, 130, dataclasses.replace(CONTENT, shop=stock))
    assert (len(day.buildings()), day.state.coins) == (2, 0)
    do(day, Sell(0, day.buildings()[0].id))
    assert day.state.coins == 30


def test_a_piece_that_cannot_stand_is_left_out_and_costs_nothing():
    lost = Piece("catapult", (4, 0)), Piece("wall", (0, 0)), Piece("wall", (10**15, 0))
    day = visit(Blueprint(pieces=(*lost, Piece("bakery", (4, 1)))))
    assert tuple(day.left_out) == lost
    assert day.spent == CONTENT.shop.buildings["bakery"].coins


def test_the_keep_cannot_shrink_from_under_its_pieces():
    day = visit(Blueprint("castle", (Piece("cannon", (8, 0)),)))
    do(day, Refund(0, "keep"))
    day.step([Refund(0, "keep")])
    assert day.state.keep_stage == "keep"


def test_holding_heart_calls_the_night_and_starts_no_wave():
    day = visit()
    events = [*day.step([Steer(seat, HeroInput(heart=True)) for seat in (0, 1)])]
    events += [event for _ in range(150) for event in day.step([])]
    assert (events.count(NightCalled()), day.wave) == (1, 0)


@pytest.mark.parametrize("name", CONTENT.home.fixtures)
def test_use_works_at_each_fixture(name):
    day, (x, y) = visit(), CONTENT.home.fixtures[name].at
    day.arena.physics.place(day.hero(0), x, y + 10)
    assert Visited(0, name) in day.step([Steer(0, HeroInput(use=True))])


def test_a_decoration_makes_way_for_a_piece():
    day = visit(decorations=[Decoration("swing", (4, 0)), Decoration("swing", (4, 1))])
    do(day, Build(0, "wall", (4, 0)))
    assert list(day.decorations) == [(4, 1)]
    assert day.decorating_refusal((4, 0))


def test_a_night_opens_with_the_castle_whole_and_its_own_purse():
    castle = blueprint_of(furnished())
    night = new_night(CONTENT, 1, castle, EVERYTHING, enemies_in(CAMPAIGN), "normal", 1)
    assert set(blueprint_of(night).pieces) == set(castle.pieces)
    assert (night.state.coins, night.state.snow) == (
        CONTENT.home.nights.coins,
        CONTENT.home.nights.snow,
    )
    assert night.refusal(Refund(0, "fox"))


@pytest.mark.parametrize("levels", [1, 3, len(CAMPAIGN)])
def test_every_night_has_three_waves_of_those_met_and_from_the_fifth_a_boss(levels):
    met = enemies_in(CAMPAIGN[:levels])
    for night in range(1, LAST_NIGHT + 1):
        waves = night_waves(CONTENT, night, met)
        come = {group.enemy for wave in waves for each in wave.subwaves for group in each.groups}
        assert len(waves) == 3
        assert come <= set(met)
        assert any(CONTENT.enemies[name].boss for name in come) == (night >= 5 and levels >= 3)
