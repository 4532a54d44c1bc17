from tesela.publish.site.search import page_entries


def indexed(html):
    body = f'<section id="top"><h1>Título</h1>{html}</section>'
    return [(e["url"], e["text"]) for e in page_entries("guide", "Título", body)]


def test_each_section_has_its_own_text_and_anchor():
    inner = '<section id="b"><h3>B</h3><p>tres</p></section>'
    html = f'<p>uno</p><section id="a"><h2>A</h2><p>dos</p>{inner}</section>'
    assert indexed(html) == [
        ("guide.html", "uno"),
        ("guide.html#a", "dos"),
        ("guide.html#b", "tres"),
    ]


def test_each_glossary_term_is_an_entry():
    html = '<dl><dt id="a">A</dt><dd>uno</dd><dt id="b">B</dt><dd>dos</dd></dl>'
    assert indexed(html)[1:] == [("guide.html#a", "uno"), ("guide.html#b", "dos")]


def test_widgets_figures_outputs_and_quizzes_are_left_out():
    noise = (
        '<div data-lab="a"><p>x</p><svg>x</svg></div><svg><text>x</text></svg>'
        '<div class="cell_output">x</div><form data-quiz="1">x</form>'
    )
    assert indexed(f"{noise}<p>uno</p>") == [("guide.html", "uno")]


def test_blocks_part_words_and_inline_markup_does_not():
    html = "<ul><li>a</li><li>b<em>c</em></li></ul><p>&lt;UNK&gt;</p>"
    assert indexed(html) == [("guide.html", "a bc <UNK>")]


def test_a_term_carries_its_other_names_and_a_section_does_not():
    names = '<small><i lang="ca">lot</i> <i lang="en">batch</i></small>'
    term = f'<dl><dt id="key">lote</dt><dd>Textos.{names}</dd></dl>'
    body = f'<section id="top"><h1>A</h1><i lang="en">array</i>{term}</section>'
    found = [entry.get("names") for entry in page_entries("glossary", "A", body)]
    assert found == [None, ["lot", "batch", "key"]]
