"""The client and its worker, on a page of their own."""

import re
from pathlib import Path

import psutil
import pytest

from tesela.publish.assets.bundle import esbuild
from tesela.publish.assets.pyodide import library_files, write_runtime
from tesela.publish.course.folder import Course
from tesela.publish.site.server import SiteHandler, serving
from tests.browser.conftest import NO_OTHER_HOSTS

COURSE = Course(Path(__file__).parents[2])
PAGE = """<link rel="icon" href="data:,">
<script type="module" src="../assets/page.js"></script>"""
SCRIPT = """
import { Python } from "./book/scripts/python/client.js";

const source = `
import importlib, pathlib, sys

def echo(request, progress):
    progress({"step": 1})
    return request

def read(request, progress):
    return {"bytes": list(pathlib.Path("/some/deep/file").read_bytes())}

def fail(request, progress):
    raise SystemExit("adéu")

def spin(request, progress):
    progress({})
    while True:
        pass

def origins(request, progress):
    for name in request["modules"]:
        importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    return {"files": [str(spec.origin) for spec in specs if spec]}
`;
window.python = new Python();
window.run = (name, request = {}, { files, onProgress } = {}) => {
  files = { "/library/probe.py": new TextEncoder().encode(source), ...files };
  return python.call(`probe:${name}`, request, { files, onProgress });
};
window.failure = (call) => call.then(() => null, (e) => [e.name, e.message]);
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("python")
    assets = root / "under" / "assets"
    write_runtime(COURSE, assets, must_compile=False)
    esbuild(COURSE, "--format=esm", f"--outfile={assets / 'page.js'}", source=SCRIPT)
    worker = "book/scripts/python/worker.js"
    esbuild(COURSE, "--format=esm", f"--outdir={assets}", worker)
    (root / "under" / "es").mkdir()
    (root / "under" / "es" / "index.html").write_text(PAGE, encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def address(folder):
    with serving(folder) as address:
        yield f"{address}under/es/"


@pytest.fixture
def page(new_page, address):
    page = new_page(base_url=address)
    page.goto(address)
    return page


def test_calls_queue_and_carry_json_files_and_progress(page):
    results, news = page.evaluate(
        """async () => {
            const news = [];
            const onProgress = (item) => news.push(item);
            const calls = [
                run("echo", {text: "col·lecció 👩‍👧", none: null}, {onProgress}),
                run("read", {}, {files: {"/some/deep/file": Uint8Array.of(0, 255)}}),
                run("echo", {text: "a\\ud800"}).then(({text}) => text === "a\\ud800"),
            ];
            return [await Promise.all(calls), news];
        }"""
    )
    assert results == [
        {"text": "col·lecció 👩‍👧", "none": None},
        {"bytes": [0, 255]},
        True,
    ]
    assert news == [{"step": 1}]


def test_an_exception_rejects_its_call_alone(page):
    name, message = page.evaluate("failure(run('fail'))")
    assert name == "PythonError"
    assert "SystemExit: adéu" in message
    assert page.evaluate("run('echo', {a: 1})") == {"a": 1}


def test_stop_ends_an_endless_loop_and_the_next_call_works(page):
    failures = page.evaluate(
        """Promise.all([
            failure(run("spin", {}, {onProgress: () => python.stop()})),
            failure(run("echo")),
        ])"""
    )
    assert [name for name, _ in failures] == ["Stopped", "Stopped"]
    assert page.evaluate("run('echo', {a: 1})") == {"a": 1}


def test_a_call_is_answered_before_an_endless_one_that_waited_behind_it(page):
    calls = "Promise.race([run('echo', {a: 1}), run('spin')])"
    assert page.evaluate(calls) == {"a": 1}


def test_a_load_that_lacks_any_file_fails_and_can_be_tried_again(
    page, folder, allowed_errors
):
    allowed_errors.append(".")
    assets = folder / "under" / "assets"
    for path in [assets / "worker.js", *(assets / "pyodide").iterdir()]:
        hidden = path.rename(folder / "hidden")
        try:
            name, _ = page.evaluate("failure(run('echo'))")
        finally:
            hidden.rename(path)
        assert name == "LoadFailed", path.name
    assert page.evaluate("run('echo', {a: 1})") == {"a": 1}


def test_the_library_needs_no_standard_module_that_was_left_uncompiled(page, folder):
    name = "pyodide/python_stdlib.zip"
    stock = (COURSE.root / "node_modules" / name).read_bytes()
    if (folder / "under" / "assets" / name).read_bytes() == stock:
        pytest.skip("this build had no Python 3.14 to compile with")
    modules = [
        name.removesuffix(".py").replace("/", ".")
        for name in library_files()
        if re.fullmatch(r"tesela/(text|subword|labs)/(\w+/)*[a-z]\w*\.py", name)
    ]
    assert "tesela.labs.widgets.workshop" in modules
    files = page.evaluate("modules => run('origins', {modules})", modules)["files"]
    standard = [file for file in files if ".zip/" in file]
    assert any(file.endswith(".pyc") for file in standard)
    assert [file for file in standard if file.endswith(".py")] == []


def test_a_second_page_downloads_nothing_again(browser, address, tmp_path, monkeypatch):
    sent = []
    monkeypatch.setattr(SiteHandler, "log_request", lambda h, code: sent.append(code))
    running = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    [main] = [
        item["id"] for item in running["processInfo"] if item["type"] == "browser"
    ]
    program = psutil.Process(main).exe()
    # Only a profile on disk has a cache with room for the engine.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=program, args=[NO_OTHER_HOSTS]
    ) as profile:
        page = profile.new_page()
        for _ in range(2):
            sent.clear()
            page.goto(address)
            page.evaluate("python.start()")
    assert set(sent) == {304}
