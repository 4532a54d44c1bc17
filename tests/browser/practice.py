"""What the tests of exercises, quizzes and saved work share."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tesela.grading.catalog import load_exercises
from tesela.publish.course.folder import Course

COURSE = Course(Path(__file__).parents[2])
EXERCISES = [each for each in load_exercises(COURSE.exercises) if not each.needs]
FIRST = EXERCISES[0]
LESSON = "01-tokens"
SOLUTION = FIRST.solution("es")
KEY = f"tesela /course/ exercises:{FIRST.name}"
WORDS = COURSE.strings("practice", "es") | COURSE.strings("progress", "es")

# As the first release wrote them. Never edit these: add a pair for a new version.
FIXTURES = Path(__file__).with_name("saved_work")
STORAGE_1 = json.loads((FIXTURES / "storage-1.json").read_bytes())
PROGRESS_1 = (FIXTURES / "tesela-progress-1.json").read_bytes()

FILL_STORAGE = """() => {
  for (let size = 2 ** 23, count = 0; size >= 1; ) {
    try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); }
    catch { size = Math.floor(size / 2); }
  }
}"""


def record(code=None, solved=None, earlier=()):
    return {"code": code, "solved": solved, "earlier": list(earlier)}


def stored(*arguments, **options):
    return {KEY: json.dumps({"version": 1, **record(*arguments, **options)})}


def progress_file(**fields):
    return json.dumps({"format": "tesela-progress", "version": 1} | fields).encode()


def saved(page, key=KEY):
    """The code of a record, as it stands in the browser's storage."""
    found = json.loads(page.evaluate("key => localStorage.getItem(key)", key))
    assert found.pop("version") == 1
    return {field: found[field] for field in record()}


def storage(page):
    return page.evaluate("() => ({ ...localStorage })")


def open_progress(page, stored=None, edition=""):
    """The progress page, in a browser that has stored some texts by key."""
    page.goto(f"{edition}es/progress.html")
    if stored:
        page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
        page.reload()
    expect(page.locator("[data-progress]")).to_have_attribute("data-state", "ready")


def expect_points(page, points):
    """The page counts these points, and has no solution left to check."""
    expect(page.locator(".progress-recheck")).not_to_contain_text("provisionales")
    expect(page.locator('[data-total="points"]')).to_have_text(str(points))


def press(page, key):
    page.get_by_role("button", name=WORDS[key], exact=True).click()


def export(page, key="export"):
    with page.expect_download() as download:
        press(page, key)
    return download.value.path()


def bring(page, files):
    """Import files, given by name, and return what the page says."""
    page.locator(".progress-transfer input").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()]
    )
    report = page.locator(".progress-report")
    expect(report).not_to_be_empty()
    return report.text_content()


def without_python(page):
    """Leave Python's worker silent, for a test that never runs code."""
    page.context.route(
        "**/assets/worker.js",
        lambda route: route.fulfill(body="", content_type="text/javascript"),
    )


class Bench:
    """One exercise, as a learner handles it."""

    def __init__(self, page, name=FIRST.name):
        self.page = page
        self.root = page.locator(f'[data-exercise="{name}"]')
        self.editor = self.root.get_by_role("textbox")
        self.result = self.root.locator(".exercise-result")
        self.alert = self.root.get_by_role("alert")

    def open(self, lang="es"):
        self.page.goto(f"{lang}/{LESSON}.html")
        return self.approach()

    def approach(self):
        self.root.locator(".exercise-editor").scroll_into_view_if_needed()
        expect(self.editor).to_be_visible()
        return self

    def write(self, code):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def press(self, action):
        self.root.locator(f".exercise-{action}").click()

    def button(self, key):
        return self.root.get_by_role("button", name=WORDS[key])

    def expect_code(self, code):
        lines = self.editor.locator(".cm-line")
        expect(lines).to_have_text(code.split("\n"))
        assert "\n".join(lines.all_text_contents()) == code

    def expect_status(self, status):
        expect(self.root).to_have_attribute("data-status", status)
