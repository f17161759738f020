"""Ways to check what a screen has drawn, without painting it."""

from itertools import combinations

from snowcastle.render import quads


class Drawn:
    """What is on a canvas. Making one empties the canvas."""

    def __init__(self, canvas):
        self._sprites, self._quads = canvas.sprites, canvas.take()

    def rows(self, name, frame=None):
        frames = self._sprites[name].frames
        wanted = {
            (each.u, each.v, each.page) for each in (frames if frame is None else [frames[frame]])
        }
        return [
            row for row in self._quads if (row[quads.U], row[quads.V], row[quads.PAGE]) in wanted
        ]

    def __contains__(self, name):
        return bool(self.rows(name))


def cut_off(hud, texts):
    """The words that do not lie wholly within the window."""
    return [
        text
        for text, box in texts
        if not (0 <= box.x <= box.right <= hud.width and 0 <= box.y <= box.bottom <= hud.height)
    ]


def overlapping(texts):
    """The pairs of words that lie on each other."""
    return [(one, other) for (one, a), (other, b) in combinations(texts, 2) if a.overlaps(b)]
