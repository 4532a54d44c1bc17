import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.text.unicode_tables import Characters
from tools import unicode_tables as generator


@pytest.mark.skipif(
    unicodedata.unidata_version != generator.OLDEST_UNICODE,
    reason="the tables are written on the oldest supported Python",
)
def test_the_committed_tables_are_what_the_generator_writes():
    committed = generator.TARGET.read_text(encoding="utf-8")
    assert committed == generator.tables(), "run python -m tools.unicode_tables"
    assert generator.PROPERTIES.read_text(encoding="utf-8") == generator.properties()


@given(st.sets(st.sampled_from("\0abcdfñ\U0010ffff")))
def test_a_set_is_read_as_it_was_written(members):
    read = Characters(generator.ranges(members))
    assert list(read) == sorted(members)
    assert set(filter(read.__contains__, "\0`abcdefgñ\U0010ffff")) == members
