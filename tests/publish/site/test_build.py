import pytest

from tesela.publish.course.folder import CourseError
from tesela.publish.site import build as site
from tesela.publish.site.destination import RECORD
from tests.sample_course import leave_out_python, write_course


@pytest.fixture
def course(tmp_path, monkeypatch):
    leave_out_python(monkeypatch)
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    monkeypatch.delenv("CI", raising=False)
    course = write_course(tmp_path / "course")
    (course.root / "lessons" / "ca" / "guide.md").unlink()
    return course


@pytest.fixture
def old_site(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / RECORD).write_text("old.html", encoding="utf-8")
    (out / "old.html").touch()
    return out


def test_a_preview_needs_no_other_page_and_replaces_the_last(course, old_site):
    site.build_site(course, old_site, only=["guide"])  # The lesson was never run.
    assert (old_site / "es" / "guide.html").exists()
    for absent in ("old.html", "ca", "es/01-tokens.html"):
        assert not (old_site / absent).exists()
    assert (old_site / RECORD).exists()
    assert sorted(path.name for path in old_site.parent.iterdir()) == ["course", "out"]


def test_building_again_keeps_a_repository_and_a_domain(course, tmp_path):
    out = site.build_site(course, tmp_path / "pub", only=["guide"])
    (out / ".git").mkdir()
    for name in (".git/HEAD", "CNAME"):
        (out / name).write_text("mine", encoding="utf-8")
    site.build_site(course, out, only=["index"])
    assert (out / ".git/HEAD").read_bytes() == (out / "CNAME").read_bytes() == b"mine"
    assert not (out / "es/guide.html").exists()
    assert "CNAME" not in (out / "offline.json").read_text(encoding="utf-8")


def test_without_an_address_a_lesson_has_no_dead_buttons(course):
    (course.root / "lessons" / "ca" / "01-tokens.md").unlink()
    lesson = course.root / "lessons" / "es" / "01-tokens.md"
    lesson.write_text("# Tokens\n", encoding="utf-8")
    lesson.with_suffix(".ipynb").write_text(
        '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}',
        encoding="utf-8",
    )
    out = site.build_site(course, only=["01"])
    html = (out / "es" / "01-tokens.html").read_text(encoding="utf-8")
    assert "Descargar el cuaderno" in html
    for absent in ("Binder", "github", "Repositorio", "Editar"):
        assert absent not in html


def test_a_warning_fails_the_build_and_keeps_the_last_site(course, old_site):
    guide = course.root / "lessons" / "es" / "guide.md"
    guide.write_text("# Guía\n\n{nonsense}`a`\n", encoding="utf-8")
    with pytest.raises(CourseError, match=r"lessons/es.guide\.md:3: .*nonsense"):
        site.build_site(course, old_site, only=["guide"])
    assert (old_site / "old.html").exists()


@pytest.mark.parametrize("target", ["lessons", "_toc.yml", "."])
def test_what_is_not_a_built_site_is_never_replaced(course, target):
    with pytest.raises(CourseError, match="is not a site of the course"):
        site.build_site(course, course.root / target, only=["guide"])
    assert (course.root / "_toc.yml").exists()
    assert course.pages("es")


def test_a_missing_preset_is_printed_and_stops_publishing(course, monkeypatch, capsys):
    monkeypatch.setattr(site, "write_data", lambda course, folder: ["no Quijote"])
    with pytest.raises(CourseError, match="no Quijote"):
        site.build_site(course, only=["guide"], strict=True)
    assert (site.build_site(course, only=["guide"]) / "es" / "guide.html").exists()
    assert "no Quijote" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("strict", "ci", "required"),
    [(False, "", False), (True, "", True), (False, "true", True)],
)
def test_publishing_and_ci_require_compiled_pyodide(
    course, monkeypatch, strict, ci, required
):
    def write_runtime(course, assets, *, must_compile):
        raise CourseError(f"must_compile={must_compile}")

    monkeypatch.setattr(site, "write_runtime", write_runtime)
    monkeypatch.setenv("CI", ci)
    with pytest.raises(CourseError, match=f"must_compile={required}"):
        site.build_site(course, only=["guide"], strict=strict)


def test_a_script_that_does_not_compile_is_named(course):
    (course.book / "scripts" / "site" / "copy.js").write_text("}", encoding="utf-8")
    with pytest.raises(CourseError, match=r"copy\.js"):
        site.build_site(course, only=["guide"])


def test_missing_npm_packages_are_named_with_their_remedy(course):
    (course.root / "node_modules").unlink()
    with pytest.raises(CourseError, match="npm ci"):
        site.build_site(course, only=["guide"])
