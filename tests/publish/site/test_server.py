import mimetypes
import os
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tesela.publish.site.server import LOOPBACK, open_server, serving


def get(address, path, headers=()):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", path, headers=dict(headers))
    response = connection.getresponse()
    return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a.js", "text/javascript"),
        ("a.mjs", "text/javascript"),
        ("a.css", "text/css"),
        ("a.wasm", "application/wasm"),
    ],
)
def test_types_do_not_depend_on_the_system(tmp_path, monkeypatch, name, kind):
    for guess in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(mimetypes, guess, lambda _: ("text/plain", None), False)
    (tmp_path / name).touch()
    with serving(tmp_path) as address:
        assert get(address, f"/{name}")[1].get_content_type() == kind


def test_a_file_is_sent_again_only_when_it_changes(tmp_path):
    page = tmp_path / "index.html"
    page.write_bytes(b"new")
    with serving(tmp_path) as address:
        _, headers, _ = get(address, "/")
        known = {
            "If-None-Match": headers["ETag"],
            "If-Modified-Since": headers["Last-Modified"],
        }
        assert get(address, "/", known)[::2] == (304, b"")
        page.write_bytes(b"old")
        os.utime(page, (1e9, 1e9))
        assert get(address, "/", known)[::2] == (200, b"old")


def test_a_missing_file_is_not_found(tmp_path):
    with serving(tmp_path) as address:
        assert get(address, "/nothing.html")[0] == 404


def test_a_taken_port_gives_way_to_another_on_this_computer(tmp_path):
    with (
        open_server(tmp_path, 0) as first,
        open_server(tmp_path, first.server_port) as second,
    ):
        assert second.server_port != first.server_port
        assert second.server_address[0] == LOOPBACK
