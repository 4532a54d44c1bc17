import pytest

from tesela.publish.course.contents import parts, select_pages
from tesela.publish.course.folder import CourseError
from tests.sample_course import TOC, write_course


@pytest.fixture
def course(tmp_path):
    return write_course(tmp_path)


def names(pages):
    return {lang: [page.stem for page in pages[lang]] for lang in pages}


def test_a_full_build_takes_every_page_in_reading_order(course):
    order = ["index", "01-tokens", "guide"]
    assert names(select_pages(course)) == {"es": order, "ca": order}


def test_a_missing_page_fails_a_full_build_but_not_a_preview(course):
    (course.root / "lessons" / "ca" / "guide.md").unlink()
    with pytest.raises(CourseError, match=r"missing: lessons/ca/guide\.md"):
        select_pages(course)
    assert names(select_pages(course, ["guide", "01"])) == {
        "es": ["01-tokens", "guide"],
        "ca": ["01-tokens"],
    }


def test_a_page_left_out_of_the_contents_fails_a_full_build(course):
    (course.root / "lessons" / "es" / "20-new.md").touch()
    with pytest.raises(CourseError, match=r"does not list .*20-new\.md"):
        select_pages(course)


def test_a_prefix_that_matches_nothing_is_named(course):
    with pytest.raises(CourseError, match="'99'"):
        select_pages(course, ["01", "99"])


def test_parts_are_titled_in_each_language(course):
    assert parts(course, "ca")[0] == ("Tallar el text", 1, [("01-tokens", None, [])])


def test_chapters_need_no_parts_and_a_caption_may_be_written_out(course):
    toc = course.root / "_toc.yml"
    toc.write_text(TOC.replace("cutting", "Mi parte"), encoding="utf-8")
    assert parts(course, "ca")[0].title == "Mi parte"
    chapters = "chapters: [{file: 01-tokens.md, sections: [{file: guide}]}]"
    toc.write_text(f"format: jb-book\nroot: index\n{chapters}", encoding="utf-8")
    assert [part.pages for part in parts(course, "es")] == [["01-tokens", "guide"]]


def test_contents_saved_on_windows_read_the_same(course):
    clean = select_pages(course)
    (course.root / "_toc.yml").write_text(TOC, encoding="utf-8-sig", newline="\r\n")
    assert select_pages(course) == clean


@pytest.mark.parametrize(
    ("toc", "complaint"),
    [
        ("", "_toc.yml"),
        ("parts: [", "_toc.yml"),
        ("parts: []", "_toc.yml"),
        (TOC.replace("file: guide", "glob: gu*"), "_toc.yml"),
        (TOC.replace("guide", "more/guide"), "more/guide"),
        (TOC.replace("{file: guide}", "guide"), "_toc.yml"),
        (TOC.replace("cutting", "new"), "part_new"),
    ],
)
def test_faulty_contents_get_a_clear_error(course, toc, complaint):
    (course.root / "_toc.yml").write_text(toc, encoding="utf-8")
    with pytest.raises(CourseError, match=complaint):
        parts(course, "es")
