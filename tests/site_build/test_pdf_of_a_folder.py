"""`rulebook pdf FOLDER`."""

import re

import pytest
from PIL import Image
from pypdf import PdfReader

from site_build.pdf import contents
from site_build.pdf.elements import parsed
from tests.commands import made_once, rulebook
from tests.folder_book import PICTURE, write_folder

BIRDS = [f"Gull{number}" for number in range(1, 32)]
FILES = {
    "game.yml": (
        "title: Marée basse!\nlook: {ornament: buoy.svg, blurb: A game of wreckers}\n"
        "rolls: {dive: {total: 2d6}}\ncharacter: {fields: {grit: {label: Sea legs, roll: 3d6}}}\n"
    ),
    "buoy.svg": PICTURE,
    "map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject/></svg>',
    "Tools.md": "```widget\ntable\n```\n",
    "Yarns.md": "Once.\n\n## Try it\n\n```widget\ndive\n```\n\n"
    "## Twice\n\nAgain.\n\n```widget\nbuilder\n```\n",
    "Rules/1 Checks.md": "Throw 2d6 on [[Birds]].\n\n![[buoy.png]] ![[map.svg]]\n\n%%The keeper did it.%%\n",
    "Rules/2 Birds.md": "| Bird |\n| - |\n" + "".join(f"| {bird} |\n" for bird in BIRDS) + "\n^birds\n",
    "Wrecks.md": "`dice: [[2 Birds#^birds]]`\n\n| d2 | Find |\n| - | - |\n| 1 | Rope |\n| 2 | Tar |\n",
    "plot.md": "---\npublish: false\n---\nThe smuggler hides.\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    def make(folder):
        write_folder(folder / "book", FILES)
        Image.new("RGB", (40, 30), "red").save(folder / "book/buoy.png")
        done = rulebook("pdf", "book", cwd=folder)
        assert done.returncode == 0 and "could not" not in done.stderr, done.stderr
        (folder / "said").write_text(done.stderr, encoding="utf-8")

    return made_once(tmp_path_factory, "folder-pdf", make)


@pytest.fixture(scope="module")
def pages(folder):
    return PdfReader(folder / "site/pdf/marée-basse-a4.pdf").pages


def text_of(pages):
    return " ".join(" ".join(page.extract_text().split()) for page in pages)


def test_it_has_every_word_and_picture(pages):
    assert sorted(re.findall(r"Gull\d+", text_of(pages))) == sorted(BIRDS)
    assert "Throw 2d6 on" in text_of(pages)
    assert {image.image.size for page in pages for image in page.images} == {(40, 30)}


def test_it_names_a_drawing_that_it_cannot_print_whole(folder):
    said = (folder / "said").read_text(encoding="utf-8")
    assert re.findall(r"(line \d): the PDF leaves out the filters or the HTML in (\S+)", said) == [
        ("line 3", "map.svg.")
    ]


def test_it_has_no_button_call_or_secret(pages):
    assert not re.findall(r"Note|Roll|dice:|\^birds|keeper|smuggler|draft", text_of(pages))


def test_it_ends_with_the_blank_sheet_and_has_no_trace_of_a_widget(pages):
    assert "wreckers" in text_of(pages[:1]) and "sea legs" in text_of(pages[-1:]).lower()
    assert "Once. Twice Again." in text_of(pages)
    assert not re.findall(r"Tools|Try it|[Dd]ive|widget|builder|Print this", text_of(pages))


def test_its_contents_are_the_menu_and_are_printed_once(pages):
    assert re.findall(r"([A-Z]\w+)[ .]*(\d)", text_of([pages[1]]).partition("Contents")[2])[:4] == [
        (title, "3") for title in ("Rules", "Checks", "Birds", "Wrecks")
    ]
    assert text_of(pages[2:]).count("Checks") == 1


def test_the_contents_of_one_long_file_are_its_headings():
    text = parsed('<div><h1 id="a">Play</h1><h2 id="b">Harm</h2><h3 id="c">Cuts</h3></div>')
    lines = contents.lines_of([(contents.Line("top", "Low Tide", 0), (parsed("<div></div>"), text))])
    assert lines == [("a", "Play", 0), ("b", "Harm", 1)]
