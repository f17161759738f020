"""The check on which the other window tests rely."""

import pytest

from snowcastle.i18n import tr
from tests.window.pseudo_language import PseudoLanguage, pseudo


def test_it_reports_each_way_of_missing_the_catalogue_and_nothing_else(driver):
    with pytest.MonkeyPatch.context() as patch:
        language = PseudoLanguage(patch)
        for text in (
            tr("Back"),
            "Rosie ♥ Theo",
            "Settings",
            tr("Wave {number}").format(number="two"),
        ):
            driver.app.hud.text(text, 0, 0)
        tr("Nobody has marked this")
        tr(tr("Back"))
    faults = language.faults()
    ends = ["'Settings' missed the catalogue", "'two' missed the catalogue", "not find", "twice"]
    assert len(faults) == len(ends)
    assert all(map(str.endswith, faults, ends))


def test_a_label_equals_its_english_for_a_test_but_not_for_the_game():
    comparison = "label == 'Back'"
    label = pseudo("Back")
    assert eval(comparison, {"__name__": "tests.ui", "label": label})
    assert not eval(comparison, {"__name__": "snowcastle.ui", "label": label})
