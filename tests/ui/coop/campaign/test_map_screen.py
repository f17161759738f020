import itertools

from snowcastle.storage.campaign import load_campaign, update_campaign
from snowcastle.storage.levels import BUNDLED, CAMPAIGN, load_level, own_levels_folder
from snowcastle.ui.coop.campaign.map_screen import CampaignMap

GOOD_LEVEL = """name = "Our Garden"
[[waves]]
[[waves.subwaves]]
groups = [{ enemy = "gnome", count = 2 }]
"""


def open_map(desk, won=()):
    """Returns a list of what the map asks for."""
    for level in won:
        update_campaign(lambda campaign, level=level: campaign.with_hearts(level, "normal", 2))
    asked = []
    desk.app.show(
        CampaignMap(desk.app, lambda *start: asked.append(start), lambda: asked.append("back"))
    )
    desk.wait(0.5)
    return asked


def test_a_new_couple_starts_the_first_level_with_one_press(desk):
    asked = open_map(desk)
    assert desk.sees(load_level("clearing").intro)
    desk.tap("Return")
    assert asked == [("clearing", "normal")]


def test_a_locked_level_says_what_opens_it_and_does_not_start(desk):
    asked = open_map(desk)
    desk.tap("Right", "Return")
    assert desk.sees(f"Win {load_level('clearing').name}")
    desk.tap("Escape")
    assert asked == ["back"]


def test_a_pad_picks_the_next_level_and_a_difficulty_that_is_remembered(desk):
    asked = open_map(desk, won=["clearing"])
    assert desk.sees("2/15")
    pad = desk.plug_in_pad()
    pad.tap("up")
    pad.tap("a")
    assert asked == [("lake", "cosy")]
    assert load_campaign().difficulty == "cosy"


def test_the_mouse_alone_replays_an_earlier_level(desk):
    asked = open_map(desk, won=["clearing", "lake"])
    for words in (load_level("clearing").name, "Hard"):
        desk.click_on(words)
    play = next(box for text, box in desk.app.hud.texts if text == "Play")
    desk.click(*play.centre)
    assert asked == [("clearing", "hard")]


def test_endless_opens_last_and_shows_its_record(desk):
    update_campaign(lambda campaign: campaign.with_endless("hard", 17))
    asked = open_map(desk, won=CAMPAIGN)
    assert desk.sees("Record: 17 waves")
    desk.tap("Return")
    assert asked == [("endless", "normal")]


def test_every_levels_words_are_shown_whole_and_none_overlap(desk):
    update_campaign(lambda campaign: campaign.with_endless("hard", 170))
    open_map(desk, won=CAMPAIGN)
    for name in reversed(BUNDLED):
        level = load_level(name)
        assert desk.sees(level.intro)
        assert desk.sees(level.twist)
        for (_, a), (_, b) in itertools.combinations(desk.app.hud.texts, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom + 2 <= b.y or b.bottom + 2 <= a.y
        desk.tap("Left")


def test_a_bad_level_of_their_own_says_what_is_wrong_and_plays_once_it_is_mended(desk):
    own_levels_folder().mkdir(parents=True)
    path = own_levels_folder() / "garden.toml"
    path.write_text(GOOD_LEVEL.replace("gnome", "gnom"))
    asked = open_map(desk)
    desk.tap("Left", "Return", "Return")
    assert desk.sees('"gnom" is not known. Did you mean "gnome"?')
    assert asked == []
    path.write_text(GOOD_LEVEL)
    desk.click_on("Look again")
    desk.click_on("Our Garden")
    assert asked == [(str(path), "normal")]


def test_with_no_levels_of_their_own_it_says_where_they_go(desk):
    open_map(desk)
    desk.tap("Left", "Return")
    assert desk.sees("None yet")
    assert str(own_levels_folder()) in "".join(desk.words())


def test_many_levels_of_their_own_come_in_pages(desk):
    own_levels_folder().mkdir(parents=True)
    for number in range(8):
        (own_levels_folder() / f"{number}.toml").write_text(
            GOOD_LEVEL.replace("Our", f"No. {number}")
        )
    open_map(desk)
    desk.tap("Left", "Return")
    assert not desk.sees("No. 7")
    desk.tap("Right")
    assert desk.sees("No. 7")
