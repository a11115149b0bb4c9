import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from bs4 import BeautifulSoup

from site_build import node
from site_build.finishing import output_folder
from tests.commands import copy_starter_and_kit, edit, rulebook

# Editing a rule would show the same, but would have the browser's Python compiled again.
CUPS = """
import os, sys

def define_env(env):
    @env.macro
    def where_the_code_is():
        ours = [module for name, module in sys.modules.items() if name.startswith(("rules_py.", "macros."))]
        ours.remove(sys.modules["rules_py.core._language"])  # which the build shares with the book
        return f"Loaded from {os.path.commonpath(module.__file__ for module in ours)}."
"""


def test_an_example_that_the_rules_contradict_stops_the_build(starter):
    edit(starter / "docs/index.md", "total=8", "total=9")
    done = rulebook("build", cwd=starter)
    assert done.returncode == 1
    assert re.search(r"index.md, line \d+: .*claims total=9, but the rules give 8", done.stderr)
    assert "Traceback" not in done.stderr
    assert not (starter / "site").exists()


def test_an_unknown_rule_stops_the_build(starter):
    edit(starter / "docs/index.md", "wet ladder", '{{ origins("rol") }}')
    done = rulebook("build", cwd=starter)
    assert done.returncode == 1
    assert re.search(r"index.md, line \d+: .*no rule with the id 'rol'", done.stderr), done.stderr


def test_broken_links_and_missing_headings_stop_the_build_and_name_the_page(starter):
    page = starter / "docs/characters.md"
    edit(page, "# Characters", '# Characters\n\n[Gone](gone.md) <a href="../table/#gone">Gone</a>')
    edit(page, '{{ rule("making") }}', "")
    done = rulebook("build", cwd=starter)
    assert done.returncode == 1
    for message in ("gone.md", "has no 'gone'", "making has no heading"):
        assert re.search(f"characters.md.*{re.escape(message)}", done.stderr), done.stderr
    assert "Traceback" not in done.stderr
    assert not (starter / "site").exists()


def test_plain_mkdocs_builds_with_the_folders_own_rules_package_name_and_pictures(tmp_path):
    """The starter has no credits, and no picture but its icon."""
    checkout = copy_starter_and_kit(tmp_path)
    (checkout / "cups").mkdir()
    (checkout / "cups/__init__.py").write_text(CUPS)
    edit(checkout / "docs/index.md", "wet ladder", "`{{ where_the_code_is() }}`")
    edit(checkout / "mkdocs.yml", "modules: [macros]", "modules: [macros, cups]")
    edit(checkout / "mkdocs.yml", "Lamplighters", "A Game of Cups")

    subprocess.run([Path(sys.executable).with_name("mkdocs"), "build"], cwd=checkout, check=True)

    site = checkout / "site"
    front = BeautifulSoup((site / "index.html").read_bytes(), "html.parser")
    assert f"Loaded from {checkout.resolve()}." in front.get_text()
    assert front.select_one("[rel=apple-touch-icon]")["href"] == "assets/icon.svg"
    assert [each.get("href") for each in front.select("[property^='og:image'], .md-copyright a")] == [
        "notices.txt"
    ]
    assert "A Game of Cups ships" in (site / "notices.txt").read_text(encoding="utf-8")
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert [icon["src"] for icon in manifest["icons"]] == ["assets/icon.svg"]
    assert manifest["short_name"] == "Game of Cups"
    output_folder.check(site)


def test_without_npm_the_build_says_what_to_install(tmp_path):
    bare = os.environ | {"PATH": str(tmp_path), "RULEBOOK_CACHE": str(tmp_path / "cache")}
    done = rulebook("build", "--site-dir", tmp_path / "site", env=bare)
    assert done.returncode == 1
    assert "needs npm" in done.stderr
    assert "Install Node.js 20" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_folder_with_anything_else_in_it_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    done = rulebook("build", "--site-dir", tmp_path)
    assert done.returncode == 1
    assert "thesis.txt" in done.stderr
    assert (tmp_path / "thesis.txt").read_text() == "years of work"


def test_the_wheel_builds_its_own_book_where_there_is_none(published):
    assert "s cat" in (published / "index.html").read_text(encoding="utf-8")
    assert "<loc>https://x.test/book/faerie/magic/</loc>" in (published / "sitemap.xml").read_text()
    table = BeautifulSoup((published / "table/index.html").read_bytes(), "html.parser")
    assert table.select_one("[property='og:image']")["content"] == "https://x.test/book/assets/preview.png"
    assert "playing cards" in table.select_one("[property='og:image:alt']")["content"]
    assert table.select_one(".md-copyright a")["href"] == "../credits/"
    assert list(published.parent.iterdir()) == [published]


def test_every_page_has_its_own_title_and_description_and_the_same_policy(site):
    heads = [
        BeautifulSoup(path.read_text(encoding="utf-8").partition("<body")[0], "html.parser")
        for path in site.rglob("index.html")
    ]
    assert len({head.title.text for head in heads}) == len(heads)
    assert len({head.select_one("[property='og:description']")["content"] for head in heads}) == len(heads)
    policies = Counter(head.select_one("[http-equiv=Content-Security-Policy]")["content"] for head in heads)
    (usual, _), (workbenchs, pages) = policies.most_common()
    assert (workbenchs.replace(" data:; style-src", "; style-src"), pages) == (usual, 1)


def test_the_site_carries_the_notice_of_all_that_it_ships(site):
    notices = (site / "notices.txt").read_text(encoding="utf-8")
    names = [
        *(name for name in node.pinned() if name not in ("esbuild", "@orama/stemmers")),
        "jinja2",
        "markupsafe",
        "mkdocs-material",
        "rxjs",
    ]
    assert [name for name in names if f"=\n{name}" not in notices.lower()] == []
    assert "Mozilla Public License Version 2.0" in notices
    assert "SIL OPEN FONT LICENSE" in notices


def test_no_page_prints_a_function_that_it_meant_to_call(site):
    printed = re.compile(rb"(<|&lt;)(bound method|function) ")
    assert [path for path in site.rglob("*.html") if printed.search(path.read_bytes())] == []
