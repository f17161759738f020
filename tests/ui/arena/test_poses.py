import itertools
import math
import re
from typing import get_args

import pytest

from snowcastle.rules.arena.state import Creep, CreepDoing, Hero, HeroDoing
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.wardrobe import ROSIE
from snowcastle.ui.arena.foes import Foe
from snowcastle.ui.arena.heroes import pose_of
from snowcastle.ui.arena.looks import view_of
from snowcastle.ui.arena.tailor import compose
from snowcastle.ui.kit.sprites import read_sheet

NOW = 10.0
FOES = {f"foes/{name}": animation for name, animation in read_sheet("foes")[1].items()}


def hero(**changes):
    return Hero(seat=0, x=0, y=0, health=1, max_health=1, weapon="hand", **changes)


def creep(**changes):
    return Creep(id=0, kind="", x=0, y=0, health=1, max_health=1, speed=1, damage=1, **changes)


def foe(name):
    return Foe(FOES, name, load_content().arena.creeps[name])


@pytest.mark.parametrize(
    ("state", "weapon", "pose"),
    [
        ({}, "hand", "idle"),
        ({"doing": "walk", "vx": 90}, "hand", "walk"),
        ({"doing": "idle", "vx": 90}, "hand", "idle"),
        ({"threw_at": NOW - 0.1}, "hand", "throw"),
        ({"doing": "walk", "vx": 90, "threw_at": NOW - 0.1}, "hand", "throw_walk"),
        ({"threw_at": NOW - 0.1}, "rifle", "rifle_fire"),
        ({"doing": "walk", "vx": 90}, "shotgun", "shotgun_walk"),
        ({"doing": "dig"}, "shotgun", "dig"),
        ({"doing": "dig", "hit_at": NOW - 0.1}, "hand", "hurt"),
        ({"doing": "carry", "hit_at": NOW - 0.1}, "hand", "carry"),
        ({"doing": "down", "hit_at": NOW - 0.1}, "rifle", "frozen"),
        ({"doing": "down", "since": NOW - 0.1}, "rifle", "freezing"),
        ({"doing": "down", "threw_at": NOW - 0.1}, "flick", "frozen_throw"),
    ],
)
def test_a_heros_pose_shows_what_they_are_doing(state, weapon, pose):
    assert pose_of(hero(**state), NOW, weapon)[0] == pose


def test_whatever_a_hero_does_there_is_a_picture_from_every_side():
    poses = {
        pose_of(hero(doing=doing, vx=speed, threw_at=threw_at), NOW, weapon)[0]
        for doing in get_args(HeroDoing)
        for speed in (0, 90)
        for threw_at in (0, NOW)
        for weapon in load_content().arena.weapons
    }

    for pose in poses:
        pictures = {
            compose(ROSIE, pose, view).frames[0].tobytes() for view in ("down", "side", "up")
        }
        assert len(pictures) == 3, pose


def test_a_hero_faces_where_they_go():
    views = [view_of(quarter * math.pi / 2) for quarter in range(4)]

    assert views == [("side", False), ("down", False), ("side", True), ("up", False)]


@pytest.mark.parametrize(
    ("name", "state", "pose"),
    [
        ("snowman", {"facing": -math.pi / 2}, "move_up"),
        ("snowman", {"facing": math.pi / 2}, "move_down"),
        ("snowman", {"hit_at": NOW - 0.05}, "hurt"),
        ("golem", {"doing": "wind_up", "until": NOW + 1, "hit_at": NOW}, "windup"),
        ("gnome", {"doing": "wrap"}, "tinker"),
        ("gingerbread", {"doing": "hide", "since": NOW - 0.1}, "dive"),
        ("gingerbread", {"doing": "hide", "since": NOW - 1}, "hidden"),
        ("papa_gnome", {"doing": "strike", "since": NOW - 0.1}, "attack"),
        ("papa_gnome", {"doing": "strike", "since": NOW - 0.9}, "idle"),
    ],
)
def test_a_creeps_pose_shows_what_it_is_doing(name, state, pose):
    assert foe(name).pose(creep(**{"facing": 0} | state), NOW)[0] == pose


@pytest.mark.parametrize("name", load_content().arena.creeps)
@pytest.mark.parametrize(
    ("state", "pose"),
    [
        ({"doing": "strike", "since": NOW - 5}, "idle"),
        ({"doing": "wind_up", "until": NOW + 1}, "windup"),
        ({"doing": "strike", "since": NOW}, "attack"),
        ({"hit_at": NOW}, "hurt"),
    ],
)
def test_a_creep_that_fights_facing_away_shows_its_back(name, state, pose):
    shown = foe(name).frame

    assert shown(creep(facing=-1.4, **state), NOW) in FOES[f"foes/{name}.{pose}_up"].frames
    assert shown(creep(facing=0, **state), NOW) in FOES[f"foes/{name}.{pose}"].frames


@pytest.mark.parametrize("name", load_content().arena.creeps)
def test_whatever_a_creep_does_there_is_a_picture_of_it_from_every_side(name):
    for view, facing in (("", 0), ("_down", 1.4), ("_up", -1.4)):
        own = [
            frame
            for key, each in FOES.items()
            if re.fullmatch(rf"foes/{name}\.[a-z]+{view}", key)
            for frame in each.frames
        ]
        for doing, laden in itertools.product(get_args(CreepDoing), (False, True)):
            assert foe(name).frame(creep(doing=doing, since=NOW, facing=facing), NOW, laden) in own


def test_snowmen_next_to_each_other_wear_different_hats():
    snowman = foe("snowman")
    hats = [snowman.poses_of(number)["move"].frames[0] for number in range(30)]
    assert len(set(hats)) == 3
    assert all(one != other for one, other in itertools.pairwise(hats))
