import base64
import hashlib
import json

import pytest

from site_build.errors import BuildError
from site_build.finishing import link_check, offline, policy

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
        <!-- <a href="in-a-comment/"> --><script>'<a href="in-a-script/">'</script>"""
    (tmp_path / "index.html").write_text(sound + html)
    with pytest.raises(BuildError) as raised:
        link_check.check(tmp_path, {"": "index.md"}, [link_check.Expected("top", "", "top", "")])
    assert raised.value.message == f"index.md: {says}"


def test_the_policy_allows_inline_scripts_and_not_what_only_looks_like_one():
    script = "if (1 < 2 && '&amp;') run('</b>')"
    html = policy.with_policy(
        f"""<meta charset="utf-8"><script>{script}</script><!-- <script>one()</script> -->
        <p title="<script>two()</script>"><script type="application/json">{{}}</script>"""
    )
    assert html.count("'sha256-") == 1
    assert base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() in html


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
