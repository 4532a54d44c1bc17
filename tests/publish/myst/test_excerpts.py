import pytest

from tesela.publish.course.folder import CourseError
from tesela.publish.myst.excerpts import excerpt, same_code, tidy

MODULE = '''
MARK: str = "ñ"  # why


@takes(
    text=as_text,
)
def twice(
    text: str,
    times: int = 2,
) -> list[str]:
    """English.

    >>> twice("a")
    """
    # why
    found: list[str] = ["#ñ", text]  # why

    return found * times
'''


@pytest.fixture(autouse=True)
def module(tmp_path, monkeypatch):
    (tmp_path / "taught.py").write_text(MODULE, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)


def test_a_lesson_shows_the_real_code_with_its_own_summary():
    assert tidy(excerpt("taught", "MARK: La marca.\ntwice: Dos veces.")) == (
        '# La marca.\nMARK = "ñ"\n\n\n'
        "def twice(text, times=2):\n"
        '    """Dos veces."""\n'
        '    found = ["#ñ", text]\n\n'
        "    return found * times"
    )


@pytest.mark.parametrize("listing", ["thrice: Tres veces.", "twice"])
def test_an_unknown_name_or_a_missing_summary_is_refused(listing):
    with pytest.raises(CourseError, match="name: summary"):
        excerpt("taught", listing)


def test_another_layout_is_the_same_code_and_another_summary_is_not():
    shown = excerpt("taught", "MARK: La marca.\ntwice: Dos veces.")
    assert shown != tidy(shown)
    assert same_code(shown, tidy(shown).replace('"ñ"', "'ñ'"))
    for old, new in [("Dos", "Tres"), ("La marca", "Otra"), ("=2", "=3"), (":", "")]:
        assert not same_code(shown, tidy(shown).replace(old, new))
