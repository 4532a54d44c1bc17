"""A guess keeps the answer out of sight until the reader has had their say."""

import pytest
from playwright.sync_api import expect

from tests.browser.cells import LESSON
from tests.browser.practice import COURSE, open_progress, press, without_python

WORDS = COURSE.strings("guess", "es")
PAGE = f"es/{LESSON}.html"


@pytest.fixture
def lesson(page):
    without_python(page)
    page.goto(PAGE)
    return page


def guess(page):
    return page.locator("[data-guess]").first


def answer(page):
    """The term that the first guess's answer defines."""
    return page.locator("#term-merge")


def test_a_guess_shows_its_own_answer_and_is_kept_as_text(lesson):
    expect(answer(lesson)).to_be_hidden()
    expect(lesson.locator("section:has(> .guess) + section > p").first).to_be_visible()
    field = guess(lesson).get_by_label(WORDS["label"])
    field.fill("  ")
    field.press("Enter")
    expect(answer(lesson)).to_be_hidden()
    field.fill("<b>a t</b>")
    field.press("Enter")
    expect(answer(lesson)).to_be_visible()
    expect(guess(lesson).locator(".guess-made")).to_be_focused()
    expect(lesson.locator(".guess + [hidden]")).to_have_count(1)
    lesson.goto(f"ca/{LESSON}.html")
    expect(guess(lesson)).to_contain_text("La teva aposta: <b>a t</b>")
    expect(answer(lesson)).to_be_visible()


def test_skipping_lasts_until_progress_is_cleared(lesson):
    guess(lesson).get_by_role("button", name=WORDS["skip"]).click()
    lesson.reload()
    expect(guess(lesson)).to_contain_text(WORDS["skipped"])
    expect(answer(lesson)).to_be_visible()
    progress = lesson.context.new_page()
    open_progress(progress)
    press(progress, "clear")
    press(progress, "clear_confirm")
    expect(answer(lesson)).to_be_hidden()


@pytest.mark.parametrize("start", [PAGE, "es/progress.html"])
def test_a_link_into_the_hidden_stretch_shows_it(lesson, start):
    lesson.goto(start)
    lesson.goto(f"{PAGE}#term-merge")
    expect(answer(lesson)).to_be_in_viewport()
    expect(answer(lesson)).to_be_visible()


def test_a_search_result_shows_its_section_but_a_link_to_the_heading_does_not(lesson):
    section = lesson.locator("section:has(> .guess)").first.get_attribute("id")
    lesson.goto(f"{PAGE}#{section}")
    expect(answer(lesson)).to_be_hidden()
    lesson.goto("es/search.html?q=primer token aprendido")
    lesson.locator(f'[data-search] a[href$="#{section}"]').click()
    expect(answer(lesson)).to_be_visible()


def test_run_all_shows_what_it_runs(lesson):
    lesson.locator("[data-run-all]").click()
    expect(lesson.locator("[data-cell=live][hidden]")).to_have_count(0)
    expect(answer(lesson)).to_be_visible()


def test_the_option_sets_how_many_blocks_are_hidden(page):
    def hide_one(route):
        html = route.fetch().text().replace('data-hides=""', 'data-hides="1"')
        route.fulfill(body=html, content_type="text/html")

    without_python(page)
    page.route(f"**/{PAGE}", hide_one)
    page.goto(PAGE)
    expect(page.locator('[hidden="until-found"]')).to_have_count(2)
    expect(answer(page)).to_be_visible()


def test_paper_reads_whole(lesson):
    expect(answer(lesson)).to_be_hidden()
    lesson.emulate_media(media="print")
    expect(answer(lesson)).to_be_visible()
    expect(guess(lesson)).to_be_hidden()


def test_a_page_without_scripts_reads_whole_and_offers_no_dead_control(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(PAGE)
    expect(answer(page)).to_be_visible()
    controls = ":is(.guess, .cell, .cells-bar) :is(button, input):visible"
    expect(page.locator(controls)).to_have_count(0)
