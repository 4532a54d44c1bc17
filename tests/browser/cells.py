"""What the tests of a lesson's cells and guesses share."""

import json

from playwright.sync_api import expect

from tests.browser.accessibility import UNVEIL
from tests.browser.practice import COURSE

LESSON = "04-bpe"
WORDS = COURSE.strings("cells", "es")
# Cells of that lesson, by a piece of their code.
MERGE_PAIR, SCREAM, CHART = "def merge_pair", 'tuple("aaaaa")', "ax.bar_label"
TOY, TILES, BOOK = "toy = {", "merged = merge_everywhere", "corpora.prose"
NO_MERGE = (
    "def merge_pair(symbols, pair):\n    return ('nada',)\n"
    "def merge_everywhere(corpus, pair):\n    return corpus"
)


def open_lesson(page, lang="es"):
    """The lesson, with all that its guesses hide in sight."""
    page.goto(f"{lang}/{LESSON}.html")
    expect(page.locator("[data-run-all]")).to_be_enabled()
    page.evaluate(UNVEIL)


def plans(page):
    return json.loads(page.locator("[data-cells]").get_attribute("data-cells"))["cells"]


class Cell:
    """The first cell whose original has some text, as a reader handles it."""

    def __init__(self, page, text):
        plan = next(plan for plan in plans(page) if text in plan["code"])
        self.page, self.key, self.original = page, plan["key"], plan["code"]
        self.root = page.locator(f'[data-key="{self.key}"]')
        self.editor = self.root.get_by_role("textbox")
        self.output = self.root.locator(".cell_output")
        self.status = self.root.locator(".cell-status")
        self.note = self.root.locator(".cell-outdated")

    def press(self, action):
        self.root.locator(f".cell-{action}").click()

    def write(self, code):
        self.press("edit")
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        return self

    def run(self, state="done"):
        self.press("run")
        return self.expect_state(state)

    def expect_state(self, state):
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def expect_code(self, code):
        expect(self.editor.locator(".cm-line")).to_have_text(code.split("\n"))
