import itertools

from snowcastle.storage.campaign import load_campaign, update_campaign
from snowcastle.storage.levels import BUNDLED, CAMPAIGN, load_level, own_levels_folder
from snowcastle.ui.coop.campaign.map_screen import CampaignMap

GOOD_LEVEL = """name = "Our Garden"
[[waves]]
[[waves.subwaves]]
groups = [{ enemy = "gnome", count = 2 }]
"""


def open_map(driver, won=()):
    """Returns a list of what the map asks for."""
    for level in won:
        update_campaign(lambda campaign, level=level: campaign.with_hearts(level, "normal", 2))
    asked = []
    driver.app.show(
        CampaignMap(driver.app, lambda *start: asked.append(start), lambda: asked.append("back"))
    )
    driver.wait(0.5)
    return asked


def test_a_new_couple_starts_the_first_level_with_one_press(driver):
    asked = open_map(driver)
    assert driver.sees(load_level("clearing").intro)
    driver.tap("Return")
    assert asked == [("clearing", "normal")]


def test_a_locked_level_says_what_opens_it_and_does_not_start(driver):
    asked = open_map(driver)
    driver.tap("Right", "Return")
    assert driver.sees(f"Win {load_level('clearing').name}")
    driver.tap("Escape")
    assert asked == ["back"]


def test_a_pad_picks_the_next_level_and_a_difficulty_that_is_remembered(driver):
    asked = open_map(driver, won=["clearing"])
    assert driver.sees("2/36")
    pad = driver.plug_in_pad()
    pad.tap("up")
    pad.tap("a")
    assert asked == [("lake", "cosy")]
    assert load_campaign().difficulty == "cosy"


def test_the_mouse_alone_replays_an_earlier_level(driver):
    asked = open_map(driver, won=["clearing", "lake"])
    for words in (load_level("clearing").name, "Hard"):
        driver.click_on(words)
    play = next(box for text, box in driver.app.hud.texts if text == "Play")
    driver.click(*play.centre)
    assert asked == [("clearing", "hard")]


def test_endless_opens_last_and_shows_its_record(driver):
    update_campaign(lambda campaign: campaign.with_endless("hard", 17))
    asked = open_map(driver, won=CAMPAIGN)
    assert driver.sees("Record: 17 waves")
    driver.tap("Return")
    assert asked == [("endless", "normal")]


def test_every_levels_words_are_shown_whole_and_none_overlap(driver):
    update_campaign(lambda campaign: campaign.with_endless("hard", 170))
    open_map(driver, won=CAMPAIGN)
    for name in reversed(BUNDLED):
        level = load_level(name)
        assert driver.sees(level.intro)
        assert driver.sees(level.twist)
        for (_, a), (_, b) in itertools.combinations(driver.app.hud.texts, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom + 2 <= b.y or b.bottom + 2 <= a.y
        driver.tap("Left")


def test_a_bad_level_of_their_own_says_what_is_wrong_and_plays_once_it_is_mended(driver):
    own_levels_folder().mkdir(parents=True)
    path = own_levels_folder() / "garden.toml"
    path.write_text(GOOD_LEVEL.replace("gnome", "gnom"))
    asked = open_map(driver)
    driver.tap("Left", "Left", "Return", "Return")
    assert driver.sees('"gnom" is not known. Did you mean "gnome"?')
    assert asked == []
    path.write_text(GOOD_LEVEL)
    driver.click_on("Look again")
    driver.click_on("Our Garden")
    assert asked == [(str(path), "normal")]


def test_with_no_levels_of_their_own_it_says_where_they_go(driver):
    open_map(driver)
    driver.tap("Left", "Left", "Return")
    assert driver.sees("None yet")
    assert str(own_levels_folder()) in "".join(driver.words())


def test_many_levels_of_their_own_come_in_pages(driver):
    own_levels_folder().mkdir(parents=True)
    for number in range(8):
        (own_levels_folder() / f"{number}.toml").write_text(
            GOOD_LEVEL.replace("Our", f"No. {number}")
        )
    open_map(driver)
    driver.tap("Left", "Left", "Return")
    assert not driver.sees("No. 7")
    driver.tap("Right")
    assert driver.sees("No. 7")
