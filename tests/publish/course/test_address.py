import pytest

from tesela.publish.course.address import page_links, repository, site_address
from tesela.publish.course.folder import Course, CourseError


@pytest.fixture
def course_with(tmp_path, monkeypatch):
    def configure(url="", baseurl="", variable=""):
        monkeypatch.setenv("GITHUB_REPOSITORY", variable)
        settings = f'repository: {{url: "{url}"}}\nhtml: {{baseurl: "{baseurl}"}}'
        (tmp_path / "_config.yml").write_text(settings, encoding="utf-8")
        return Course(tmp_path)

    return configure


def test_with_no_setting_nothing_is_known(course_with):
    course = course_with()
    assert repository(course) is None
    assert site_address(course) is None
    assert page_links(course, "es", "index") == {}


@pytest.mark.parametrize(
    "url", ["a/b.c", "https://github.com/a/b.c/", "https://github.com/a/b.c.git"]
)
def test_the_setting_comes_before_githubs_variable(course_with, url):
    assert repository(course_with(url, variable="x/y")) == "https://github.com/a/b.c"


@pytest.mark.parametrize(
    ("variable", "address"),
    [
        ("Escola/Tesela", "https://escola.github.io/Tesela/"),
        ("Escola/escola.github.io", "https://escola.github.io/"),
    ],
)
def test_the_pages_address_follows_from_the_repository(course_with, variable, address):
    assert site_address(course_with(variable=variable)) == address


def test_a_site_can_have_an_address_of_its_own(course_with):
    course = course_with("a/b", baseurl="https://example.org/curs")
    assert site_address(course) == "https://example.org/curs/"


@pytest.mark.parametrize("url", ["tesela", "https://example.org/a/b", "a/b/c", "a/<b>"])
def test_any_other_address_is_refused(course_with, url):
    with pytest.raises(CourseError, match=r"repository\.url"):
        repository(course_with(url))
