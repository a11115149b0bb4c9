"""The build stops when Material or Pyodide no longer holds what is patched in it."""

import re
import shutil

import pytest
from mkdocs.theme import Theme

from macros.kit import Book
from site_build import node
from site_build.errors import BuildError
from site_build.finishing import assets, material
from site_build.project import HERE
from site_build.runtime import loader_check
from tests.commands import edit
from tests.player import BOOK

NEEDS = [
    (ours, pattern, text)
    for ours, needs in material.RELIED_ON.items()
    for pattern, texts in needs.items()
    for text in texts
]


def one_line_with(*parts):
    return ".*".join(["^", *map(re.escape, parts), r"\Z"])


@pytest.mark.parametrize(("ours", "pattern", "text"), NEEDS)
def test_a_change_in_material_is_named(tmp_path, ours, pattern, text):
    for needed in {pattern for _, pattern, _ in NEEDS}:
        (path,) = material.TEMPLATES.glob(needed)
        copy = tmp_path / path.relative_to(material.TEMPLATES)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    material.check(tmp_path)

    edit(*tmp_path.glob(pattern), text, "")
    with pytest.raises(BuildError, match=one_line_with(pattern, repr(text), ours)):
        material.check(tmp_path)


def test_every_partial_that_we_override_is_checked():
    partials = {path.relative_to(HERE).as_posix() for path in (HERE / "theme/partials").rglob("*.html")}
    assert partials == {ours for ours in material.RELIED_ON if ours.startswith("theme/partials/")}


def test_the_built_site_has_the_patches(site):
    (bundle,) = site.glob("assets/javascripts/bundle.*")
    (palette,) = site.glob("assets/stylesheets/palette.*")
    assert b'name:"scheme-in-use"' in bundle.read_bytes()
    assert b"data-md-color-switching" not in palette.read_bytes()
    assert b'<script defer src="assets/javascripts/bundle.' in (site / "index.html").read_bytes()


def test_a_page_with_no_place_for_the_policy_is_refused():
    with pytest.raises(BuildError, match=one_line_with("charset")):
        material.at_top_of_head("<head></head>", "<meta>")


@pytest.mark.parametrize(
    ("file", "text"), [(file, text) for file, texts in loader_check.RELIED_ON.items() for text in texts]
)
def test_a_change_in_pyodides_loader_is_named(tmp_path, file, text):
    for name in loader_check.RELIED_ON:
        shutil.copy(node.packages() / "pyodide" / name, tmp_path)
    loader_check.check(tmp_path)

    edit(tmp_path / file, text, "")
    with pytest.raises(BuildError, match=one_line_with(file, repr(text), "pyodide_patches.js")):
        loader_check.check(tmp_path)


def test_the_build_makes_both_checks(monkeypatch):
    monkeypatch.setitem(loader_check.RELIED_ON, "pyodide.mjs", ("never there",))
    monkeypatch.setitem(material.RELIED_ON, "ours.js", {"base.html": ("never there",)})
    assets._pyodide.cache_clear()
    with pytest.raises(BuildError, match="Pyodide's"):
        assets.gather(Book(BOOK.contents), [], {}, offline=False)
    with pytest.raises(BuildError, match="Material's"):
        material.extend(Theme("material"))
