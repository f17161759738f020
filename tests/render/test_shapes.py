import numpy as np
import pytest

from snowcastle.render import shapes


@pytest.mark.parametrize(
    "shape", [(41, 41, 1), (90, 54, 2), (150, 150, 2), (45, 3, 45), (60, 1, 2)]
)
def test_a_rings_boxes_cover_its_pixels_once_each(shape):
    radius_x, radius_y, _ = shape
    covered = np.zeros((2 * radius_y, 2 * radius_x), int)
    for x, y, width, height in shapes.ring_runs(*shape, 1).astype(int):
        covered[radius_y + y :, radius_x + x :][:height, :width] += 1
    assert (covered == shapes.ring_mask(*shape, 1)).all()
