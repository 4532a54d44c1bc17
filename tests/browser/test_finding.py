"""Finding one's way in the real site: search, the glossary and the language switch."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tesela.publish.course.folder import Course
from tesela.publish.directives.glossary import entries
from tesela.text.languages import LANGUAGES
from tesela.text.normalize import strip_accents
from tests.browser.labs import open_lab, set_control
from tests.browser.test_pages import parsed

TERMS = entries(Course(Path(__file__).parents[2]))
TOP = "element => element.getBoundingClientRect().top"


def search(page, query):
    """The addresses found, best first."""
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("main [role=status]")).to_contain_text(f"«{query}»")
    links = page.locator("main li a")
    return links.evaluate_all("links => links.map((a) => a.getAttribute('href'))")


def expect_clear_of_the_header(page, element):
    expect(element).to_be_in_viewport(ratio=1)
    assert (
        element.evaluate(TOP) >= page.locator(".site-header").bounding_box()["height"]
    )


def switch_language(page, to):
    page.locator(".site-language").click()
    page.wait_for_url(lambda url: f"/{to}/" in url and "at=" not in url)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_term_finds_its_definition_first(page, lang):
    page.goto(f"{lang}/search.html")
    for key, entry in TERMS.items():
        name = entry[lang][0]
        hurried = strip_accents(name).lower().replace("-", "").replace("·", "")
        for query in {name, hurried, entry["en"]}:
            assert search(page, query)[:1] == [f"glossary.html#{key}"], query


@pytest.mark.parametrize(
    ("lang", "queries"),
    [
        (
            "es",
            {
                "token": ["tokens", "TOKEN", "«token»"],
                "utf8": ["utf 8", "utf_8"],
                "ngram": ["ngramas", "n-gramas", "n gramas", "ngrams"],
                "tokenization": ["tokenizaciones", "tokenització"],
                "pretokenization": ["pre-tokenización"],
                "tfidf": ["tf idf", "tf/idf"],
                "wordpiece": ["word piece"],
                "id": ["ids"],
                "hmm": ["HMM", "markov"],
                "sparse-matrix": ["matrices dispersas"],
                "neural-network": ["redes neuronales"],
            },
        ),
        (
            "ca",
            {
                "ngram": ["ngrames", "n-grames"],
                "merge": ["fusions"],
                "patch": ["pedaços"],
                "subword": ["subparaules"],
                "parallel-corpus": ["corpus paral.lel", "corpus paralel", "paraŀlels"],
                "longest-match": ["coincidències més llargues"],
                "regular-expression": ["expressions regulars"],
            },
        ),
    ],
)
def test_a_term_is_found_however_it_is_typed(page, lang, queries):
    page.goto(f"{lang}/search.html")
    for key, spellings in queries.items():
        for query in spellings:
            assert search(page, query)[:1] == [f"glossary.html#{key}"], query


def test_a_hyphen_changes_nothing_of_what_the_lessons_give(page):
    page.goto("es/search.html")
    for spellings in [("utf8", "UTF-8"), ("ngramas", "n-gramas"), ("gpt2", "GPT-2")]:
        plain, hyphenated = (search(page, query) for query in spellings)
        assert plain == hyphenated
        assert any(address[0].isdigit() for address in plain)
    expect(page.locator("main mark", has_text="GPT-2").first).to_be_visible()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_entry_links_to_the_term_in_its_lesson(site, lang):
    glossary = parsed(site / lang / "glossary.html")
    for key, entry in TERMS.items():
        link = glossary.select_one(f'dt[id="{key}"] + dd small a')
        name, anchor = link["href"].split("#")
        assert name == f"{entry['lesson']}.html"
        (term,) = parsed(site / lang / name).find_all(id=anchor)
        assert term["href"] == f"glossary.html#{key}"


@pytest.mark.parametrize(("key", "width"), [("tokenization", 1280), ("loss", 390)])
def test_a_term_and_its_entry_lead_to_each_other(new_page, key, width):
    page = new_page(viewport={"width": width, "height": 800})
    page.goto("ca/glossary.html")
    page.locator(f"dt#{key} + dd small a").click()
    term = page.locator(".term:target")
    term.wait_for()
    expect(page.locator(".math:not(:has(mjx-container))")).to_have_count(0)
    expect_clear_of_the_header(page, term)
    term.click()
    expect_clear_of_the_header(page, page.locator(f"dt#{key}:target"))


@pytest.mark.parametrize("width", [390, 1280])
def test_the_language_switch_keeps_the_section_there_and_back(new_page, site, width):
    page = new_page(viewport={"width": width, "height": 800})
    spanish, catalan = (
        parsed(site / lang / "12-ngrams.html").select("section:has(> h2)")[3]["id"]
        for lang in ("es", "ca")
    )
    assert spanish != catalan
    page.goto(f"es/12-ngrams.html#{spanish}")
    for lang, section in [("ca", catalan), ("es", spanish)]:
        switch_language(page, lang)
        assert page.url.endswith(f"12-ngrams.html#{section}")
        expect_clear_of_the_header(page, page.locator(f"#{section} > h2"))


def test_the_language_switch_follows_the_reader_past_the_link_they_came_by(page):
    page.goto("es/01-tokens.html#el-taller")
    quiz = page.locator("[data-quiz]").nth(2)
    quiz.evaluate("quiz => quiz.scrollIntoView()")
    switch_language(page, "ca")
    expect_clear_of_the_header(page, quiz)


def test_the_language_switch_keeps_a_widgets_settings(page):
    lab = open_lab(page, "es/01-tokens.html", "workshop")
    set_control(lab, "merges", 37)
    page.wait_for_url("**/*merges=37*")
    switch_language(page, "ca")
    expect(lab.locator('[name="merges"]')).to_have_value("37")
    expect(lab.locator('[name="merges"]')).to_be_in_viewport()


def test_the_language_switch_keeps_a_glossary_entry_and_a_search(page):
    page.goto("es/glossary.html#padding")
    switch_language(page, "ca")
    expect_clear_of_the_header(page, page.locator("dt", has_text="farciment"))
    page.goto("es/search.html?q=utf8")
    switch_language(page, "ca")
    expect(page.get_by_role("searchbox")).to_have_value("utf8")
