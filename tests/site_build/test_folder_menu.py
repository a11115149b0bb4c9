"""The titles and the menu of a folder of Markdown."""

import pytest
from bs4 import BeautifulSoup

from site_build.errors import BuildError, FileProblem
from site_build.folder import listing
from site_build.folder.reading import Reading
from site_build.folder.report import about_unused, lines_about
from site_build.folder.source import source_at
from site_build.folder.titles import readable
from tests.folder_book import write_folder


@pytest.fixture
def read(tmp_path):
    def read(files, given=""):
        reading = Reading(source_at(write_folder(tmp_path / "salt-and-tar", files) / given))
        reading.read()
        return reading

    return read


def tree(entry):
    return [{each.title: tree(each)} if each.children else each.title for each in entry.children]


def page(**front_matter):
    return "---\n" + "".join(f"{key}: {value}\n" for key, value in front_matter.items()) + "---\nText.\n"


def html_of(reading, address):
    (entry,) = (each for each in reading.menu.entries if each.address == address)
    return BeautifulSoup(reading.text_of(entry) + reading.ending_of(entry), "lxml")


def texts(soup, selector):
    return [each.get_text() for each in soup.select(selector)]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("tides-of-the-moon", "Tides of the Moon"),
        ("SaltMarsh", "Salt Marsh"),
        ("02_combat", "Combat"),
        ("20 Questions", "20 Questions"),
        ("13th-hour", "13th Hour"),
        ("007", "007"),
        ("## Half-Elf lore", "Half-Elf lore"),
    ],
)
def test_a_name_is_made_readable(name, title):
    assert readable(name) == title


@pytest.mark.parametrize(
    ("files", "title"),
    [
        ({"game.yml": "title: Ebb", "_config.yml": "title: Flow", "README.md": "# Neap"}, "Ebb"),
        ({"_config.yml": "title: Flow", "README.md": "# Neap"}, "Flow"),
        ({"README.md": "# Neap *tide*", "a.md": "# A"}, "Neap tide"),
        ({"README.md": "# Home", "a.md": "# A", "b.md": "# B"}, "Salt and Tar"),
        ({"README.md": "News.\n\n# Hurrah!", "a.md": "# A", "b.md": "# B"}, "Salt and Tar"),
        ({"all.md": "# Spring", "all/a.md": "# A"}, "Spring"),
        ({"all.md": "# One\n\n# Two"}, "Salt and Tar"),
    ],
)
def test_the_books_title(read, files, title):
    assert read(files).title == title


def test_folders_are_sections_in_natural_order_and_what_is_about_the_repository_goes_last(read):
    names = "LICENSE.md|Appendix A.md|Chapter 10/b.md|Chapter 2/10-z.md|Chapter 2/9-y.md|Notice.md|Preface.md"
    assert tree(read(dict.fromkeys(names.split("|"), "Text.")).menu.front) == [
        "Preface",
        {"Chapter 2": ["Y", "Z"]},
        {"Chapter 10": ["B"]},
        "Notice",
        "Appendix A",
        "LICENSE",
    ]


def test_front_matter_tells_apart_parents_with_one_title(read):
    files = {
        "a.md": page(title="Old", nav_order=10),
        "b.md": page(title="New", nav_order=9.5),
        "c.md": page(title="Rules", parent="Old"),
        "d.md": page(title="Rules", parent="New"),
        "e.md": page(title="Sails", parent="Rules", grand_parent="New"),
        "f.md": page(title="Oars", parent="rules", grand_parent="New"),
        "g.md": page(title="Hidden", nav_exclude="true"),
        "h.md": page(title="About"),
    }
    menu = read(files).menu
    assert tree(menu.front) == [{"New": [{"Rules": ["Oars", "Sails"]}]}, {"Old": ["Rules"]}, "About"]
    assert "Hidden" in [each.title for each in menu.entries]


def test_a_missing_parent_and_a_circle_are_named_and_lose_no_page(read):
    files = {
        "a.md": page(title="A", parent="B"),
        "b.md": page(title="B", parent="A"),
        "c.md": page(parent="X"),
    }
    reading = read(files)
    assert tree(reading.menu.front) == [{"B": ["A"]}, "C"]
    assert list(lines_about(reading.problems())) == [
        "b.md, line 3: Its parent, 'A', is itself under this page.",
        "c.md, line 2: No page has the title of its parent, 'X'.",
    ]


@pytest.mark.parametrize("contents", ["README.md", "SUMMARY.md", "_sidebar.md"])
def test_a_list_of_links_gives_the_order(read, contents):
    files = {contents: "- [C](c.md)\n- [Two](x/b.md)\n- [One](x/a.md)\n- **[[a]]**"}
    files |= dict.fromkeys(("a.md", "b.md", "c.md", "x/a.md", "x/b.md"), "Text.")
    assert tree(read(files).menu.front) == ["C", {"X": ["B", "A"]}, "A", "B"]


def test_links_in_passing_do_not(read):
    files = {"README.md": "See [B](b.md), and then [A](a.md).", "a.md": "Text.", "b.md": "Text."}
    assert tree(read(files).menu.front) == ["A", "B"]


def test_a_lone_section_is_unwrapped_and_each_section_has_a_page(read):
    files = dict.fromkeys(("LICENSE.md", "x/y/a/1.md", "x/y/b/2.md", "x/y/c/3.md"), "Text.")
    reading = read(files | {"x/y/a/a.md": "# Own", "x/y/b.md": "# Told\n\nSee [it](b/2.md)."})
    assert tree(reading.menu.front) == [{"Own": ["1"]}, {"Told": ["2"]}, {"C": ["3"]}, "LICENSE"]
    assert [a["href"] for a in html_of(reading, "x/y/a/a/").select(".contents a")] == ["../1/"]
    assert not html_of(reading, "x/y/b/").select(".contents")
    assert texts(html_of(reading, "x/y/c/"), "h1, a") == ["C", "3"]
    assert texts(html_of(reading, ""), "h1, nav > ul > li > a") == [
        "Salt and Tar",
        "Own",
        "Told",
        "C",
        "LICENSE",
    ]


@pytest.mark.parametrize(
    ("text", "h1s"),
    [
        ("Text.", ["Deep Water"]),
        ("### Drowning\n\nText.\n\n#### More", ["Drowning"]),
        ("# One\n\n# Two", ["One", "Two"]),
        ("## One\n\n## Two", ["Deep Water"]),
        ("## Deep water\n\n## Two", ["Deep water"]),
        ("---\ntitle: <b>Short</b>\n---\n## Long", ["<b>Short</b>"]),
        ("---\ntitle: Short\n---\n# Long", ["Long"]),
    ],
)
def test_a_page_has_its_title_once(read, text, h1s):
    assert texts(html_of(read({"deep-water.md": text, "z.md": "Z."}), "deep-water/"), "h1") == h1s


def test_pages_that_begin_with_one_heading_go_by_their_names(read):
    files = {"oars.md": "# Rules", "sails.md": "# Rules", "rum/index.md": "# Index"}
    assert tree(read(files).menu.front) == ["Oars", "Rum", "Sails"]


def test_a_menu_is_at_most_ten_levels_deep(read):
    files = {f"{number}.md": page(title=number, parent=number + 1) for number in range(30)}
    entries = list(read(files).menu.front.walk())
    assert len(entries) == 31
    assert max(len(list(each.way_up())) for each in entries) <= 11


def test_one_long_file_has_its_headings_for_a_menu(read):
    reading = read({"all.md": "# One\n\n### Under\n\n#### Deep\n\n# Two", "other.md": "No."}, "all.md")
    line = listing.menu_lines(reading.menu, reading.menu.front, reading.outlines, reading.title)[-1]
    assert reading.title == "All"
    assert [(each.text, [h.anchor for h in each.under]) for each in line.headings] == [
        ("One", ["under"]),
        ("Two", []),
    ]


def test_a_long_section_shows_the_neighbours_of_a_page_and_leads_to_the_rest(read):
    reading = read({f"spells/{number}.md": "Text." for number in range(100)} | {"z.md": "Text."})
    spells = reading.menu.front.children[0]
    under = listing.menu_lines(reading.menu, spells.children[50], reading.outlines, reading.title)[1].under
    assert [line.title for line in under] == [*map(str, range(43, 58)), "All 100 pages"]
    assert len(html_of(reading, under[-1].url).select("a")) == 100


def test_another_mkdocs_yml_gives_the_title_the_pages_and_their_order(read):
    settings = "site_name: Theirs\nnav: [{Z: z.md}, a.md]\ndraft_docs: plot*\nx: !!python/name:os.abort"
    files = dict.fromkeys(("docs/a.md", "docs/z.md", "docs/plot.md", "README.md"), "Text.")
    reading = read(files | {"mkdocs.yml": settings})
    assert (reading.title, tree(reading.menu.front)) == ("Theirs", ["Z", "A"])


def test_many_faults_of_one_kind_in_a_file_are_one_line():
    problems = [FileProblem("a.md", line, f"The link '#{line}' is broken.") for line in range(1, 5)]
    assert list(lines_about([*problems, FileProblem("b.md", 1, "The link 'x' is broken.")])) == [
        "a.md, line 1: The link '#1' is broken. Likewise '#2' (line 2), '#3' (line 3), '#4' (line 4).",
        "b.md, line 1: The link 'x' is broken.",
    ]


def test_unused_files_are_counted_by_folder_once_they_are_many():
    names = ["Gemfile", "art/a.png", *(f"fonts/x/{number}.ttf" for number in range(4))]
    assert about_unused(names).endswith(": Gemfile, art/a.png, 4 files in fonts/.")


def test_one_fault_in_many_places_is_one_line():
    places = [("b 10.md", 1), ("b 2.md", 9), ("b 2.md", 4), ("b 2.md", 4), ("c.png", None)]
    assert list(lines_about(FileProblem(*place, "it is lost.") for place in places)) == [
        "b 2.md, lines 4, 9: it is lost. Also in b 10.md, line 1; c.png."
    ]


@pytest.mark.parametrize(
    ("folder", "name"), [("", "SUMMARY.md"), ("src/", "SUMMARY.md"), ("en/", "_sidebar.md")]
)
def test_a_summary_nests_the_pages_under_its_links_and_titles(read, folder, name):
    summary = """# Summary
[First](first.md)

- [Fights](war/fights.md)
  - [Again](war/fights.md#again)
  - [Wounds](wounds.md)
- Magic & lore
  - [Spells](spells.md)

## Sea gear
- [Nets](sea-gear/nets.md)

## Links
- [Shop](https://example.org/)
---
- [Last](last.md)
"""
    names = ("first", "last", "spells", "war/fights", "wounds", "sea-gear/nets", "sea-gear/unlisted")
    files = {f"{folder}{each}.md": "Text.\n\n## Again" for each in names} | {folder + name: summary}
    assert tree(read(files).menu.front) == [
        "First",
        {"Fights": ["Wounds"]},
        {"Magic & lore": ["Spells"]},
        {"Sea gear": ["Nets", "Unlisted"]},
        "Last",
    ]


def test_each_language_has_its_own_sidebar_and_a_summary_of_the_rules_is_a_page(read):
    files = dict.fromkeys(("de/a.md", "de/b.md", "en/a.md", "en/b.md", "en/_navbar.md"), "Text.")
    files["de/_sidebar.md"] = "- [B](b.md)\n  - [A](a.md)\n  - [English](/en/a.md)"
    files["en/Summary.md"] = "- [B](b.md)\n  - [A](a.md)"
    assert tree(read(files).menu.front) == [{"De": [{"B": ["A"]}]}, {"En": ["A", "B", "Summary"]}]


def test_a_folder_with_nothing_to_publish_says_why(read):
    with pytest.raises(BuildError, match=r"no Markdown page.*_config\.yml: Left out, since it is not valid"):
        read({"a.md": "Text.", "_config.yml": "exclude: [b"})
