import re

from rules_py.core import Language, speaking
from site_build import node
from site_build.finishing import notices
from site_build.runtime import library, library_patches


def test_the_stemmers_are_credited_only_by_a_book_that_ships_one():
    assert "Snowball" not in notices.text("A Book", [], [], has_emblems=False)
    with speaking(Language("de")):
        assert "Martin Porter" in notices.text("A Book", [], [], has_emblems=False)


def test_every_changed_file_is_named_and_each_of_pyodides_is_given_whole():
    text = notices.text("A Book", [], [], has_emblems=False)
    opening, *parts = re.split(r"\n\n={78}\n(.*)\n={78}\n\n", text)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    stock = library.stock_library() | library.third_party_sources()
    changed = {name: code for name, code in library_patches.patched(stock).items() if code != stock[name]}
    assert set(re.findall(r"(?m)^    (\S+)$", opening)) == changed.keys()
    given = {title.split()[4].rstrip(","): body for title, body in sections.items() if "source of" in title}
    assert given == {
        name: code.decode().strip() + "\n" for name, code in changed.items() if "pyodide" in name
    }
    assert given and f"version {node.pinned()['pyodide']}" in opening
    assert "Permission is hereby granted" in sections["The code of the Playable Rulebook's kit"]
