import dataclasses
import subprocess
import sys

import numpy as np
import pytest

from snowcastle.render import quads
from snowcastle.render.font import can_draw
from snowcastle.render.hud import Box
from snowcastle.rules.arena.enemy_kinds import AbilitySettings, Phase
from snowcastle.rules.arena.team_task import TaskText
from snowcastle.rules.coop.home.tables import HomeTables
from snowcastle.rules.defender.content import Piece
from snowcastle.storage import coop_content, defender_content, lanes_content
from snowcastle.ui import modes
from snowcastle.ui.almanac import illustration, pages
from snowcastle.ui.almanac.book import Almanac
from snowcastle.ui.almanac.contents import Entry
from tests.window.drawn import cut_off, overlapping
from tests.window.pseudo_language import english


def titles_in_the_tables(package):
    """Found by walking the content, so that a new table cannot be forgotten either."""
    storage = {"coop": coop_content, "defender": defender_content, "lanes": lanes_content}[package]
    content = storage.load_content()

    def walk(value):
        if isinstance(value, HomeTables):  # Home shows its own things, and keepsakes are surprises
            return
        if dataclasses.is_dataclass(value):
            if hasattr(value, "title") and not isinstance(
                value, AbilitySettings | Phase | TaskText
            ):
                yield value.title
            value = [getattr(value, field.name) for field in dataclasses.fields(value)]
        if isinstance(value, dict | list | tuple):
            for each in value.values() if isinstance(value, dict) else value:
                yield from walk(each)

    # An objective says all there is to say about it on the screen where it is picked.
    objectives = {row.title for row in getattr(content, "objectives", {}).values()}
    return set(walk(content)) - objectives


def open_book(driver, package=None):
    driver.app.open_almanac(package)
    driver.wait(0.3)
    return driver.screen.top


def entries_of(driver, package):
    chapters = modes.volume_of(driver.app, package).chapters
    every = [page for chapter in chapters for page in chapter.pages]
    return {page.title: page for page in every if isinstance(page, Entry)}


def inside(inner, outer):
    return outer.x <= inner.x <= inner.right <= outer.right and (
        outer.y <= inner.y <= inner.bottom <= outer.bottom
    )


def printed(driver):
    """What the book alone says, and its quads."""
    hud = driver.app.hud
    earlier = len(hud.texts)
    driver.screen.top.draw()
    return [(text, box) for text, box in hud.texts[earlier:] if text], hud.take()


@pytest.mark.parametrize("package", [card.package for card in modes.CARDS])
def test_every_row_of_every_table_has_a_page_that_keeps_to_its_boxes(driver, package):
    book = open_book(driver, package)
    volume, (left, right), seen = book.volume, book.print_areas, set()
    while book.volume is volume:
        page = book.page
        texts, drawn = printed(driver)
        on_paper = [(text, box) for text, box in texts if box.overlaps(book.cover)]
        for text, box in on_paper:
            assert inside(box, left) or inside(box, right), text
            assert can_draw(text), text
        assert overlapping(texts) == []
        if isinstance(page, Entry):
            seen |= {page.title, page.figures.get("Trick"), page.figures.get("With a kennel")}
            assert page.about.endswith((".", "!")), page.title
            assert page.title in [text for text, _ in on_paper]
            size = illustration.extent(page.picture)
            assert size.width <= illustration.WIDTH, page.title
            assert size.height <= illustration.HEIGHT, page.title
            sources = drawn[:, [quads.V, quads.V_SPAN]].tolist()
            for actor in page.picture:
                assert any([each.v, each.height] in sources for each in actor.animation.frames)
            chapter = book.chapter.pages
            for index, cell in pages.icon_cells(right, len(chapter), 0).items():
                for text, box in texts:
                    is_its_name = inside(box, cell) and text in chapter[index].title
                    assert is_its_name or not box.overlaps(cell), page.title
        book.on_wheel(-1)
    assert titles_in_the_tables(package) <= seen


def test_the_figures_are_the_tables(driver):
    coop, lanes = coop_content.load_content(), lanes_content.load_content()
    golem = entries_of(driver, "coop")["Snow golem"].figures
    assert golem["Health"] == coop.arena.enemies["golem"].health
    assert golem["Coins"] == coop.enemies["golem"].bounty
    assert (
        entries_of(driver, "lanes")["Gnome"].figures["Health"]
        == lanes.arena.enemies["gnome"].health
    )

    world = driver.play("continuous").game.world
    cannon = entries_of(driver, "defender")["Cannon"].figures
    damages = [world.stats("cannon", level, None).damage for level in (1, 2, 3, 4)]
    assert [float(each) for each in cannon["Damage"].split("/")] == pytest.approx(damages, abs=0.05)


def test_a_new_row_appears_by_itself(driver, monkeypatch):
    piece = Piece("Wishbone", "Three ways.", (0, 2, 4), cost=77, cooldown_seconds=9)
    content = defender_content.load_content()
    for table in (content.all_pieces, content.pieces):
        monkeypatch.setitem(table, "wishbone", piece)
    open_book(driver, "defender")
    driver.click_on("Mods")
    driver.tap("Left")
    assert driver.sees("Wishbone Three ways. Price 77 gold Cooldown 9 s Ways to lay it 2")


def test_a_very_long_chapter_shows_the_batch_of_icons_that_holds_the_open_page():
    page = Box(0, 0, 240, 284)
    assert list(pages.icon_cells(page, 60, 23)) == list(range(24))
    assert list(pages.icon_cells(page, 60, 50)) == list(range(48, 60))


def test_an_icon_without_a_name_gives_it_to_the_mouse(driver):
    book = open_book(driver)
    driver.click_on("Towers")
    entries = book.chapter.pages
    assert not driver.sees(english(entries[6].title))
    driver.move_mouse(*pages.icon_cells(book.print_areas[1], len(entries), 0)[6].centre)
    assert driver.sees(english(entries[6].title))


def test_the_keyboard_alone_reads_it_from_the_launcher(driver):
    driver.tap("Down", "Return")
    book = driver.screen.top
    driver.tap("Down", "Down", "Right")
    assert driver.sees("Enemies · 2 of")
    driver.tap("Tab", "Left")
    assert book.chapter.title == "Gifts"
    driver.tap("Escape")
    assert not driver.screen.overlays


def test_a_pad_alone_reads_it(driver):
    pad = driver.plug_in_pad()
    for button in ("down", "a", "leftshoulder", "up", "right"):
        pad.tap(button)
    assert driver.sees("Blows · 2 of")
    pad.tap("b")
    assert not driver.screen.overlays


@pytest.mark.parametrize("size", [(1366, 768), (2560, 1080), (3840, 2160)])
def test_the_mouse_alone_reads_it_in_any_window(driver, size):
    driver.resize(*size)
    book, hud = open_book(driver), driver.app.hud
    assert cut_off(hud, printed(driver)[0]) == []

    def click(x, y):
        printed(driver)  # places the hotspots, without the cost of painting a large window
        driver.app.mouse.pressed(round(x * hud.scale), size[1] - round(y * hud.scale), 1)

    def click_on(words):
        click(*dict(printed(driver)[0])[words].centre)

    for words in ("Tower Defender", "Towers"):
        click_on(words)
    click(*pages.icon_cells(book.print_areas[1], len(book.chapter.pages), 0)[4].centre)
    click_on("←")
    assert book.page.title == "Cannon"
    click_on("Close")
    assert not driver.screen.overlays


@pytest.mark.parametrize(
    ("mode", "first_page"),
    [("coop", "Save the Pookie"), ("battlefield", "Hold the castle"), ("lanes", "Fight")],
)
def test_a_pause_menu_opens_it_at_its_own_game_and_time_stands_still(driver, mode, first_page):
    screen = driver.play(mode, bots=("skilled",))
    driver.tap("Escape")
    driver.click_on("Almanac")
    paused_at = screen.game.seconds
    driver.wait(1)
    assert isinstance(screen.top, Almanac)
    assert screen.top.page.title == first_page
    driver.tap("Escape")
    assert driver.sees("Paused")
    assert screen.game.seconds == paused_at


def test_the_controls_follow_the_bindings(driver):
    rebound = dataclasses.replace(driver.app.settings.left_keys, throw="z")
    driver.app.change_settings(left_keys=rebound)
    open_book(driver)
    driver.click_on("Controls")
    assert "Z" in driver.words()
    assert "F" not in driver.words()
    driver.tap("Tab", "Down")
    assert driver.sees("Change them under Controls")


def test_long_key_names_keep_to_their_columns(driver):
    settings, ways = driver.app.settings, ("up", "left", "down", "right")
    left = dict(zip(ways, ("home", "delete", "end", "pagedown"), strict=True))
    right = dict(zip(ways, ("num_8", "num_4", "num_5", "num_6"), strict=True))
    driver.app.change_settings(
        left_keys=dataclasses.replace(settings.left_keys, **left),
        right_keys=dataclasses.replace(settings.right_keys, **right),
    )
    book = open_book(driver)
    driver.tap("Down")
    texts, _ = printed(driver)
    assert not overlapping(texts)
    assert all(box.right <= book.print_areas[1].right for _, box in texts)


def test_a_touchpads_small_steps_add_up_to_one_page(driver):
    book = open_book(driver)
    for _ in range(5):
        book.on_wheel(-0.25)
    assert driver.sees("How to play · 2 of")


def test_the_pictures_move(driver):
    book = open_book(driver)
    driver.click_on("Enemies")
    driver.wait(0.3)
    x, y, width, height = (2 * int(each) for each in book.print_areas[0])
    before = np.array(driver.screenshot())[y : y + height, x : x + width]
    driver.wait(0.25)
    assert (np.array(driver.screenshot())[y : y + height, x : x + width] != before).any()


def test_the_launcher_and_the_closed_book_load_no_volume():
    code = "import sys, snowcastle.ui.app, snowcastle.ui.almanac.book; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "snowcastle.ui.almanac.book" in loaded
    assert not {f"snowcastle.ui.{card.package}" for card in modes.CARDS} & set(loaded)


def test_a_wide_icon_keeps_clear_of_its_name_and_its_buttons_edge(driver):
    book = open_book(driver, "defender")
    driver.click_on("Mods")
    driver.wait(0.3)
    texts, drawn = printed(driver)
    cell = pages.icon_cells(book.print_areas[1], len(book.chapter.pages), 0)[0]
    (name,) = (box for _, box in texts if inside(box, cell))
    (icon,) = (
        box
        for box in (Box(*row[: quads.U]) for row in drawn)
        if inside(box, cell) and box[2:] == (book.page.icon.width, book.page.icon.height)
    )
    assert cell.x + 3 <= icon.x < icon.right <= name.x - 3
