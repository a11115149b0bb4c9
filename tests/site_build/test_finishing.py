import base64
import hashlib
import json

import pytest

from site_build.errors import BuildError
from site_build.finishing import link_check, offline, policy
from site_build.finishing.html_tags import tags_in

COLOURS = {"paper": "#fff", "cloth": "#000"}


@pytest.mark.parametrize(
    ("html", "says"),
    [
        ("<a href='gone/'>", "the link 'gone/' is broken: there is no such page or file."),
        ("<IMG SRC=gone.png>", "the link 'gone.png' is broken: there is no such page or file."),
        ('<a title="a > b" href="#a&amp;b">', "the link '#a&b' is broken: that page has no 'a&b'."),
        ('<a href="#play1WduelZx">', "the link '#play1WduelZx' is broken: that page has no 'try-duel'."),
        ('<a href="http://[">', "the link 'http://[' is broken: it is not an address."),
        ('<a href="/">', "the link '/' is broken: it leaves the site, which may be served under any path."),
        ("<p id='top'>", "the id 'top' is used twice."),
    ],
)
def test_the_link_check_finds_the_one_fault(tmp_path, html, says):
    sound = """<h1 id="top"><a href="#top"></a><a href="https://x.test/"></a></h1>
        <a name="old" href="#old"></a><a href="caf%C3%A9/"></a>
        <!-- <a href="in-a-comment/"> --><script>'<a href="in-a-script/">'</script>"""
    (tmp_path / "café").mkdir()
    (tmp_path / "café/index.html").touch()
    with pytest.raises(BuildError) as raised:
        link_check.check(
            tmp_path,
            {"": "index.md"},
            {"": tags_in(sound + html)},
            [link_check.Expected("top", "", "top", "")],
        )
    assert raised.value.message == f"index.md: {says}"


def policy_of(html):
    html = f"<meta charset=utf-8>{html}"
    text = policy.with_policy(html, tags_in(html)).split('"')[3]
    return {name: sources for name, *sources in map(str.split, text.split(";"))}


def test_the_policy_allows_inline_scripts_and_not_what_only_looks_like_one():
    script = "if (1 < 2 && '&amp;') run('</b>', 'é')"
    sources = policy_of(
        f"""<script id="a" type="module">{script}</script><!-- <script>one()</script> -->
        <p title="<script>two()</script>"><script type="application/json">{{}}</script>"""
    )["script-src"]
    assert sources[2:] == [f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"]


@pytest.mark.parametrize(
    ("html", "added"),
    [
        ('<a href="https://x.test/a.png"><img src="a.png">', {}),
        ('<img src=" https://X.test/a b;c,\'.png?d#e">', {"img-src": "https://x.test/a%20b%3Bc%2C%27.png"}),
        ('<img srcset="a.png 1x, //bücher.test:81/a 2x">', {"img-src": "https://xn--bcher-kva.test:81/a"}),
        ('<img src="https://*/a"><img src="https://x.test;y/"><img src="http://[">', {}),
        ('<audio><source src="https://x.test/a.mp3">', {"media-src": "https://x.test/a.mp3"}),
        ('<iframe src="https://x.test/embed/1">', {"frame-src": "https://x.test"}),
        ('<embed src="map.pdf">', {"object-src": "'self'"}),
        (
            "<p style=\"background: url('https://x.test/a')\">",
            {"img-src": "https://x.test/a", "font-src": "https://x.test/a"},
        ),
        (
            '<style>@import "https://x.test/css/a.css";</style>',
            {"style-src": "https://x.test/css/", "font-src": "https://x.test"},
        ),
    ],
)
def test_the_policy_allows_what_a_page_names_and_no_more(html, added):
    usual, found = policy_of(""), policy_of(html)
    assert {name: sources[-1] for name, sources in found.items() if sources != usual.get(name)} == added


@pytest.mark.parametrize(
    ("files", "icons"),
    [
        ("icon.svg icon-192.png icon-512.png", "icon-192.png icon-512.png icon-512.png"),
        ("icon.svg icon-192.png", "icon-192.png icon-192.png"),
        ("icon.svg", "icon.svg"),
        ("", ""),
    ],
)
def test_the_manifest_names_only_icons_that_the_book_has(files, icons):
    manifest = json.loads(
        offline.manifest("Cards", "", [f"assets/{name}" for name in files.split()], COLOURS)
    )
    assert [icon["src"] for icon in manifest["icons"]] == [f"assets/{name}" for name in icons.split()]


@pytest.mark.parametrize(
    ("name", "short"),
    [("The Playable Rulebook", "Rulebook"), ("Tin Soldiers", "Tin Soldiers"), ("Swashbucklery",) * 2],
)
def test_the_short_name_is_the_end_of_the_name(name, short):
    assert json.loads(offline.manifest(name, "", [], COLOURS))["short_name"] == short
