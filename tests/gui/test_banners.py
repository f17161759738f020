from snowcastle.gui.banners import Banner, BannerQueue, BannerSkin
from snowcastle.render.hud import Box


class Plain(BannerSkin):
    def seconds(self, banner):
        return 2

    def size(self, banner):
        return 10, 10

    def draw(self, hud, banner, box, opened):
        hud.append((banner.title, box.y, opened))


def test_a_flood_drops_the_oldest_that_waits_and_never_the_one_being_read():
    queue, seen = BannerQueue(Plain(), most_waiting=2), []
    for title in "abcd":
        queue.post(Banner(title))
    while queue.current:
        seen.append(queue.current.title)
        queue.update(2.1)
    assert seen == ["a", "c", "d"]


def test_a_banner_keeps_the_place_that_it_chose_first():
    queue, drawn = BannerQueue(Plain()), []
    queue.post(Banner("a"))
    queue.update(1)
    for harm in (lambda box: -box.y, lambda box: box.y):
        queue.place(lambda *size: [Box(0, 0, *size), Box(0, 50, *size)], harm)
        queue.draw(drawn)
    assert drawn == [("a", 50, 1)] * 2
