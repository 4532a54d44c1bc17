"""A learner's work is never lost, and they are told when it cannot be kept."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.practice import (
    FILL_STORAGE,
    FIRST,
    KEY,
    WORDS,
    Bench,
    open_progress,
    record,
    saved,
    storage,
    without_python,
)

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


@pytest.fixture
def bench(page):
    without_python(page)
    return Bench(page)


def test_a_reset_can_be_undone_at_once_or_after_a_reload(page, bench):
    bench.open().write("mine = 1")
    bench.press("reset")
    bench.expect_code(FIRST.starter("es"))
    bench.button("undo").click()
    bench.expect_code("mine = 1")

    bench.press("reset")
    page.reload()
    bench.approach().write("other = 2")
    bench.root.locator(".exercise-versions > summary").click()
    bench.button("restore").click()
    bench.expect_code("mine = 1")
    assert saved(page) == record("mine = 1", earlier=["other = 2"])


def test_two_tabs_follow_each_other(page, bench):
    other = Bench(page.context.new_page()).open("ca")
    bench.open().write("first = 1")
    other.expect_code("first = 1")
    other.write("second = 2")
    bench.expect_code("second = 2")


def test_code_from_a_tab_that_went_unheard_is_kept(page, bench):
    bench.open()
    # A page hears nothing of its own writes, just as a frozen tab hears nothing.
    theirs = json.dumps({"version": 1, **record("theirs = 1")})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, theirs])
    bench.write("mine = 2")
    assert saved(page) == record("mine = 2", earlier=["theirs = 1"])


def test_full_storage_is_told_until_there_is_room_again(page, bench):
    bench.open()
    page.evaluate(FILL_STORAGE)
    bench.write("mine = 1")
    expect(bench.alert).to_contain_text(WORDS["storage_full"])
    page.evaluate("localStorage.clear()")
    bench.write("mine = 2")
    expect(bench.alert).to_be_empty()
    assert saved(page) == record("mine = 2")


def test_with_storage_blocked_the_code_can_still_be_downloaded(page, bench):
    page.add_init_script(BLOCK_STORAGE)
    bench.open().write("año = 1")
    expect(bench.alert).to_contain_text(WORDS["storage_blocked"])
    with page.expect_download() as download:
        bench.button("download").click()
    assert download.value.suggested_filename == f"{FIRST.name}.py"
    assert download.value.path().read_text(encoding="utf-8") == "año = 1"


def test_a_newer_record_is_left_alone(page, bench):
    newer = {KEY: '{"version": 2, "cells": ["theirs"]}'}
    open_progress(page, newer)
    bench.open().write("mine = 1")
    expect(bench.alert).to_contain_text(WORDS["storage_newer"])
    bench.expect_code("mine = 1")
    assert storage(page) == newer


@pytest.mark.parametrize("damaged", ['{"version": 1, "code": "de', '{"version": 1}'])
def test_a_damaged_record_is_left_alone_and_work_goes_on(page, bench, damaged):
    open_progress(page, {KEY: damaged})
    bench.open()
    expect(bench.alert).to_contain_text(WORDS["storage_damaged"])
    bench.write("mine = 1")
    page.reload()
    bench.approach().expect_code("mine = 1")
    assert storage(page)[KEY] == damaged
