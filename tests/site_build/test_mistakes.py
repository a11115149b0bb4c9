"""An author's mistake gets one line, which names the file and the cause."""

import logging
import re

import mkdocs.commands.build
import pytest
from click.testing import CliRunner
from mkdocs.config import load_config
from mkdocs.structure.files import File

from site_build import mistakes
from site_build.cli.build_and_serve import build
from site_build.errors import BuildError
from site_build.page_mistakes import PageMistakes
from tests.commands import edit, rulebook
from tools.checkout import copy_checkout, set_figure

MACROS = """
def define_env(env):
    @env.macro
    def suit(name):
        return {"hearts": "H"}[name]

    @env.macro
    def refuse():
        raise ValueError("A hand holds\\ncards.")
"""
BOOK = "site_name: Cards\ntheme: {name: material}\nplugins: [rulebook]\n"


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setattr(mistakes, "book_folder", lambda: tmp_path)
    (tmp_path / "docs").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("{{ suti('hearts') }}", "'suti' is undefined"),
        ("{{ site.baseurl }}", "'site' is undefined. The braces were read as a macro. To print them"),
        ("{{ suit('hearts' }}", "unexpected '}', expected ')'"),
        ("{% endcall %}", "unknown tag 'endcall'"),
        ("{{ suit(nmae='hearts') }}", "suit() got an unexpected keyword argument 'nmae'"),
        ("{{ suit('cups') }}", "main.py, line 5: KeyError: 'cups' (met in index.md, line 7)"),
        ("{{ refuse() }}", "A hand holds cards."),
    ],
)
def test_a_macros_error_names_the_page_and_its_line(book, caplog, text, says):
    (book / "main.py").write_text(MACROS)
    (book / "docs/index.md").write_text(f"---\ntitle: Cards\n---\n\n# Cards\n\n{text}\n\nMore.\n")
    (book / "mkdocs.yml").write_text("site_name: Cards\nplugins: [macros: {on_undefined: strict}]")
    PageMistakes()
    mkdocs.commands.build.build(load_config(str(book / "mkdocs.yml")))
    (line,) = (record.getMessage() for record in caplog.records if record.levelno > logging.INFO)
    assert "index.md, line 7" in line
    assert says in line
    assert "\n" not in line


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (b"---\nwide: true\ntitle: a: b\n---\n", "page.md, line 3: the front matter is not valid YAML: map"),
        (b"---\ntitle: Cards\n\n# Cards\n", "page.md: the front matter is empty, or has no closing line"),
        (b"---\ntitle: A\ntitle: B\n---\n", "page.md, line 3: 'title' is already on line 2"),
        (b"---\nCards\n---\n", "page.md: the front matter should be lines of"),
        (b"---\ndate: 2020-13-01\n---\n", "page.md: the front matter cannot be read: month"),
        (b"caf\xe9", "page.md: the file is not UTF-8"),
    ],
)
def test_broken_front_matter_is_refused(book, source, says):
    (book / "docs/page.md").write_bytes(source)
    with pytest.raises(BuildError, match=f"^{says}.*\\Z"):
        mistakes.check_front_matter([File("page.md", str(book / "docs"), "site", True)])


@pytest.mark.parametrize(
    ("command", "config", "says"),
    [
        ("build", BOOK + "nav: a: b\n", "mkdocs.yml, line 4: the file is not valid YAML: mapping values"),
        ("serve", BOOK + "nav: a: b\n", "mkdocs.yml, line 4: the file is not valid YAML: mapping values"),
        ("build", BOOK.replace("rulebook", "rulebook: {games: 3}"), "mkdocs.yml: Config value 'plugins'"),
        (
            "build",
            BOOK.replace("rulebook", "rulebook: {games: ['cups:GAME']}"),
            "mkdocs.yml: there is no Python",
        ),
        ("build", BOOK, "mkdocs.yml: the plugin `rulebook` needs `games`"),
    ],
)
def test_the_command_names_the_broken_file_once(book, command, config, says):
    (book / "mkdocs.yml").write_text(config)
    (book / "docs/index.md").write_text("---\ntitle: a: b\n---\n")
    done = rulebook(command, cwd=book, timeout=60)
    assert done.returncode == 1
    (line,) = (line for line in done.stderr.splitlines() if "mkdocs.yml" in line or "index.md" in line)
    assert says in line
    assert "Traceback" not in done.stderr


def test_a_rebuild_with_a_broken_config_is_logged_and_not_raised(book, caplog):
    (book / "mkdocs.yml").write_text("nav: a: b")
    assert not mistakes.succeeds(lambda: load_config(str(book / "mkdocs.yml")))
    assert caplog.messages[-1].startswith("mkdocs.yml, line 1: ")


@pytest.mark.parametrize(
    "url", ["example.org", "http://[", "http://x.test:port/", "https://x.test/#top", "https://x .test/"]
)
def test_the_published_address_is_checked(url):
    done = CliRunner().invoke(build, ["--site-url", url])
    assert done.exit_code == 2
    assert f"'--site-url': {url!r} is not an address such as https://example.org/" in done.output


def test_one_build_names_every_failed_example_and_does_no_slow_work(tmp_path, site):
    checkout = copy_checkout(tmp_path)
    edit(checkout / "docs/faerie/wounds.md", "total=10, success=true", "total=11, success=false")
    set_figure(checkout, "skill_points", 9)
    done = rulebook("build", cwd=checkout)
    assert done.returncode == 1
    assert len(re.findall(r"faerie/wounds.md, line \d+: .* claims", done.stderr)) == 2
    broken = re.findall(r"In faerie/cast.yml, (\w+) breaks", done.stderr)
    assert 1 < len(broken) == len(set(broken))
    assert "Compiling" not in done.stderr
    assert "Simulating" not in done.stderr


def test_a_page_missing_from_the_navigation_is_named_before_any_is_drawn(starter):
    (starter / "docs/stray.md").write_text("# Stray\n\n{{ missing }}\n")
    done = rulebook("build", cwd=starter)
    assert done.returncode == 1
    assert "- stray.md" in done.stderr
    assert "missing" not in done.stderr


@pytest.mark.parametrize(
    ("file", "added", "says"),
    [
        ("mkdocs.yml", "use_directory_urls: false\n", "mkdocs.yml: remove `use_directory_urls: false`."),
        ("mkdocs.yml", "strict: false\n", r"mkdocs.yml, line \d+: 'strict' is already on line 3."),
        ("docs/cast.yml", "wick: {name: Moth}\n", r"cast.yml, line \d+: 'wick' is already on line \d+."),
        ("docs/table/index.html", "<p>", "table/index.html: it and table.md would both be published"),
        ("docs/sw.js", "mine()", "sw.js: it and a file of the book's own would both be"),
        ("docs/Notices.txt", "Mine", "Notices.txt: it and a file of the book's own would both be"),
    ],
)
def test_what_would_be_lost_in_silence_is_refused(starter, file, added, says):
    (starter / file).parent.mkdir(exist_ok=True)
    with (starter / file).open("a") as opened:
        opened.write(added)
    done = rulebook("build", cwd=starter)
    assert done.returncode == 1
    assert re.search(says, done.stderr)


def test_a_mistake_is_told_once_against_the_file_that_has_it(starter):
    edit(starter / "docs/characters.md", "\n# ", "\n# {{ site.title }} ")
    edit(starter / "game/rules.py", "    faces = ", "    fcaes = ")
    edit(starter / "docs/table.md", "\n# ", "\n{{ roller() }}\n\n# ")
    lines = [line for line in rulebook("build", cwd=starter).stderr.splitlines() if ", line " in line]
    assert sorted(line.partition(",")[0] for line in lines) == ["characters.md", "game/rules.py"]
