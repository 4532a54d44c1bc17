import pytest

from tesela.labs.kit import progress


@pytest.fixture
def shares(monkeypatch):
    reported = []
    monkeypatch.setattr(progress, "INTERVAL", -1)
    monkeypatch.setattr(progress, "_listener", reported.append)
    return reported


def test_a_step_reports_within_its_part_of_the_work(shares):
    with progress.step(2, 4):
        progress.report(1, 2)
    progress.report(1, 4)
    assert shares == [0.625, 0.25]


def test_no_work_at_all_is_not_reported(shares):
    progress.report(0, 0)
    assert shares == []
