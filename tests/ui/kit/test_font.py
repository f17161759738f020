import pytest

from snowcastle.ui.kit.font import shown


@pytest.mark.parametrize(
    ("typed", "capitals"),
    [
        ("Μαρία", "ΜΑΡΙΑ"),
        ("Άννα", "ΑΝΝΑ"),
        ("Ευφροΐ", "ΕΥΦΡΟΪ"),
        ("Zoé", "ZOÉ"),
        ("Ѓорѓи", "ЃОРЃИ"),
    ],
)
def test_only_greek_loses_its_accent_in_capitals(typed, capitals):
    assert shown(typed, "small") == shown(typed, "big") == capitals
    assert shown(typed, "body") == typed
