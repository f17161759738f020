import tomllib

from hypothesis import example, given
from hypothesis import strategies as st

from snowcastle.storage.formats import Format

KEYS = st.text('ab1 ."]é', max_size=3)
VALUES = st.recursive(
    st.integers() | st.booleans() | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@given(st.dictionaries(KEYS, VALUES, max_size=4))
@example({"teams": [{"arena": {"x": list(range(200))}, "lives": 3}, {}], "after": []})
def test_text_that_is_made_in_pieces_reads_back_as_the_data(data):
    assert tomllib.loads("".join(Format(dict).pieces(data))) == {"version": 1, **data}
