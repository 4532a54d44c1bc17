from tesela.subword.fast import memo


def test_a_memo_stays_bounded(monkeypatch):
    monkeypatch.setattr(memo, "MOST_ENTRIES", 3)
    lengths = memo.Memo(len)
    assert [lengths["a" * size] for size in range(10)] == list(range(10))
    assert lengths["a" * 1000] == 1000
    assert len(lengths) <= 3
    assert "a" * 1000 not in lengths
