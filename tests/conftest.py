"""Settings shared by all tests."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tesela.corpora import CorpusUnavailable
from tesela.messages import speaking

# The same examples on every run, and no verdict that depends on the clock.
settings.register_profile(
    "tesela",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("tesela")


@pytest.fixture(autouse=True)
def errors_in_english():
    """A test that sets a lesson up leaves the next one a plain library."""
    with speaking("en"):
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Skip a test whose corpus is out of reach, except in CI, where it fails."""
    try:
        return (yield)
    except CorpusUnavailable as error:
        if os.environ.get("CI", "").lower() == "true":
            raise
        pytest.skip(str(error))


# The same goes for a corpus that a fixture asks for.
pytest_runtest_setup = pytest_runtest_call
