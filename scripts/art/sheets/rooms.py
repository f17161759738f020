"""The rooms, anchored on the middle of their four cells."""

import numpy as np

from art.kit.picture import keys
from art.kit.sheet import Sheet
from art.world import rooms
from art.world.paint import WORLD, add_standing

_DEPTH = 20
_FPS = 7


def draw() -> Sheet:
    sheet = Sheet(WORLD, tight=True, share_repeats=True)
    for name in rooms.ROOMS:
        worker = rooms.WORKERS.get(name, rooms.lamplit)
        body, work = rooms.standing(name), rooms.at_work(name, worker)
        windows = np.where(np.isin(work[0], keys("ZzO")) & (body > 0), work[0], body)
        for damage in range(3):
            add_standing(sheet, f"{name}_{damage}", [rooms.battered(body, damage)], _DEPTH)
            dark = rooms.unlit(rooms.battered(windows, damage))
            add_standing(sheet, f"{name}_dark_{damage}", [dark], _DEPTH)
        anchor = body.shape[1] // 2, len(body) - _DEPTH
        sheet.add(f"{name}_work", work, anchor, _FPS)
        if name in rooms.BUSY:
            sheet.add(f"{name}_busy", rooms.at_work(name, rooms.BUSY[name]), anchor, _FPS)
    return sheet
