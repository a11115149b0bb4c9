"""The starter, with what authors bring: pictures, boxes, notes, other alphabets and a licence line."""

import base64
import io
import json
import os
import re
import shutil
from types import SimpleNamespace
from urllib.parse import quote

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from macros.kit.cache import digest, write_tree
from tests.commands import ROOT, copy_starter, edit, made_once, rulebook
from tools.host import Host

PDF = "pdf/lamplighters-a4.pdf"
ALPHABETS = "Zażółć gęślą, příliš žluťoučký, съешь ещё, ψυχοφθόρα"
COLUMN, PAGE = 235, 493  # points

PICTURES = """\
# Obrazy świata

See [the tortoise](boxes.md#żółw) and [the handout](<hand out.html>).[^1]

![The world](<img/mapa świata.png>)

![A tower](img/tall.jpg)

![Hash](img/no%231.webp) ![Typed in]({typed_in})

| Who | Face |
| --- | --- |
| Ann | ![Sideways](img/phone.jpg) |

<img src="../img/plan.svg" alt="The plan" width="100">

![A far castle]({elsewhere}castle.png)

![Spoilt](img/spoilt.png)

<iframe src="{elsewhere}film" title="How to play"></iframe>

<audio src="../song.mp3" controls></audio>

[^1]: The first chapter's note.
"""

BOXES = f"""\
# Boxes

## Żółw Черепаха {{: #żółw }}

{ALPHABETS}, **ещё** *ещё*.[^1]

!!! example "In a box"
    Boxed words.

??? why "In a fold"
    Folded words.

=== "By day"
    Bright words.

=== "By night"
    Dark words.

<ul><li><input type="checkbox" checked> Ticked</li></ul>

<div class="legend">A legend.</div>

Lamp
Lantern
:   A light.

Wick
:   A string.

# A second title

3. Three ==marked==
4. Four

<ol type="A" reversed><li>Second<li>First</ol>

| {" | ".join(["Extraordinary"] * 6)} | Rightmost |
|{"---|" * 7}
|{" 1 |" * 7}

[^1]: The second chapter's note.
"""


def picture(size, kind, **options):
    Image.new("RGB", size, "teal").save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def write_book(book, published, elsewhere):
    (private := book.parent / "private.png").write_bytes(picture((7, 7), "PNG"))
    sideways = Image.Exif()
    sideways[0x0112], sideways[0x010F] = 6, "A camera's maker"
    typed_in = f"data:image/png;base64,{base64.b64encode(picture((12, 12), 'PNG')).decode()}"
    plan = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><text y="20">Cellar</text>'
        f'<image href="{elsewhere}inner.png"/><image href="{private.as_uri()}"/></svg>'
    )
    files = {
        "obrazy świata.md": PICTURES.format(elsewhere=elsewhere, typed_in=typed_in).encode(),
        "boxes.md": BOXES.encode(),
        "aside.md": b"# Aside",
        "hand out.html": b"<p>Cut here",
        "song.mp3": b"",
        "img/mapa świata.png": picture((4400, 1100), "PNG"),
        "img/tall.jpg": picture((200, 2000), "JPEG"),
        "img/no#1.webp": picture((600, 60), "WEBP"),
        "img/phone.jpg": picture((900, 600), "JPEG", exif=sideways),
        "img/plan.svg": plan.encode(),
        "img/spoilt.png": b"not a picture",
    }
    write_tree(copy_starter(book) / "docs", files)
    edit(
        book / "mkdocs.yml",
        "  - table.md",
        "  - obrazy świata.md\n  - boxes.md\n  - Cut: hand out.html\n  - table.md",
    )
    edit(book / "mkdocs.yml", "  - smarty", "  - smarty\n  - pymdownx.mark")
    edit(book / "mkdocs.yml", "language: en", "language: pl")
    licence = f"""copyright: '&copy; Łucja, <a href="{published}by">CC BY</a>'"""
    edit(book / "mkdocs.yml", "\nnav:", f"\nsite_url: {published}\nnot_in_nav: aside.md\n{licence}\nnav:")


def run(command, book):
    done = rulebook(command, cwd=book, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    def make(folder):
        with Host({"/lamps/": folder}) as host:
            write_book(folder / "book", host.url, f"{host.origin}/far/")
            said = run("pdf", folder / "book")
        (folder / "run.json").write_text(json.dumps({"said": said, "url": host.url, "fetched": host.sent}))

    folder = made_once(tmp_path_factory, "printed", make)
    path = folder / "book/site" / PDF
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]
    ran = json.loads((folder / "run.json").read_text())
    return SimpleNamespace(book=folder / "book", path=path, pages=pages, text=" ".join(pages), **ran)


def tags_under(tag):
    yield (tag := tag.get_object())
    for child in tag.get("/K", ()):
        if isinstance(child.get_object(), dict) and "/S" in child.get_object():
            yield from tags_under(child)


def test_each_picture_is_upright_in_shape_and_fits_its_column_or_the_page(printed):
    pages = pypdfium2.PdfDocument(printed.path)
    images = [each for page in pages for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
    sizes = {}
    for image in images:
        left, bottom, right, top = image.get_bounds()
        sizes[image.get_px_size()] = (round(right - left), round(top - bottom))
    assert sizes == {
        (2200, 550): (PAGE, 123),
        (200, 2000): (51, 510),
        (600, 60): (COLUMN, 24),
        (12, 12): (9, 9),
        (600, 900): (105, 158),
    }
    assert "Cellar" in printed.text
    assert b"A camera's maker" not in printed.path.read_bytes()


def test_what_is_left_out_is_named_and_nothing_is_fetched(printed):
    url, opening = printed.url.replace("lamps", "far"), "obrazy świata.md, line"
    assert printed.fetched == []
    for line in (
        f"{opening} 3: the PDF leaves out the file hand out.html, and links to it.",
        f"{opening} 17: the PDF leaves out the picture {url}castle.png, which is on another site.",
        f"{opening} 19: the PDF leaves out the picture img/spoilt.png, which is damaged",
        f"{opening} 21: the PDF leaves out the frame {url}film.",
        f"{opening} 23: the PDF leaves out the sound song.mp3.",
        f"The PDF leaves out {url}inner.png",
        "private.png, which it could not load",
        "The PDF leaves out the pages that are not in `nav`: aside.md.",
        "The PDF leaves out the pages that are not Markdown: hand out.html.",
    ):
        assert line in printed.said
    assert re.search(r"hold a tool and no rule: .*table\.md", printed.said)
    assert "Picture: A far castle Picture: Spoilt Frame: How to play Sound: song.mp3" in printed.text


def test_links_lead_to_a_page_of_the_pdf_or_to_the_address_in_mkdocs_yml(printed):
    links = [mark.get_object() for page in PdfReader(printed.path).pages for mark in page.get("/Annots", [])]
    outward = {link["/A"]["/URI"] for link in links if "/A" in link}
    assert {printed.url + quote(name) for name in ("hand out.html", "song.mp3", "by")} <= outward
    assert printed.url.replace("lamps/", "far/film") in outward
    (number,) = (number for number, page in enumerate(printed.pages, 1) if "Черепаха" in page)
    assert f"the tortoise (p. {number})" in printed.text
    assert "© Łucja, CC BY" in printed.pages[1]


def test_boxes_folds_and_tabs_are_open_and_in_order(printed):
    assert (
        "In a box Boxed words. In a fold Folded words. By day Bright words. By night Dark words. "
        "Ticked A legend. Lamp. Lantern. A light. Wick. A string. A second title"
    ) in printed.text


def test_lists_keep_their_numbers_and_a_highlight_credits_nobody(printed):
    assert "Three marked Four Second First" in printed.text
    assert " 3. 4. B. A. " in printed.text  # a page's markers follow its text
    assert "first designer" not in printed.text


def test_a_table_that_is_too_wide_for_a_column_takes_the_page(printed):
    (page,) = (n for n, text in enumerate(printed.pages) if "Rightmost" in text)
    words = pypdfium2.PdfDocument(printed.path)[page].get_textpage()
    first, length = words.search("Rightmost").get_next()
    assert COLUMN * 2 < words.get_charbox(first + length - 1)[2] < 545


def test_each_chapter_has_its_own_notes_and_a_mark_has_no_page_number(printed):
    assert re.search(r"handout ?\. ?1 (?!\(p)", printed.text)
    assert re.search(r"first chapter’s note\. +\(p\. \d\).*Boxed words.*second chapter’s note", printed.text)


def test_latin_greek_and_cyrillic_are_all_in_the_books_own_faces(printed):
    assert ALPHABETS in printed.text
    (page,) = (page for page in PdfReader(printed.path).pages if "Черепаха" in page.extract_text())
    faces = set()

    def note(text, _place, _matrix, font, _size):
        if not text.isascii():
            faces.add(font["/BaseFont"].partition("+")[2].partition("-")[0])

    page.extract_text(visitor_text=note)
    assert faces == {"Alegreya", "Display"}


def test_it_is_tagged_in_the_books_language(printed):
    root = PdfReader(printed.path).root_object
    assert (root["/Lang"], root["/MarkInfo"]["/Marked"]) == ("pl", True)
    tags = list(tags_under(root["/StructTreeRoot"]["/K"][0]))
    assert {"/H1", "/H2", "/P", "/L", "/Table", "/TH", "/Link"} <= {tag["/S"] for tag in tags}
    assert [tag["/S"] for tag in tags].count(
        "/H1"
    ) == 7  # the cover, the contents, four chapters and one more
    figures = [tag["/Alt"] for tag in tags if tag["/S"] == "/Figure"]
    assert figures[-7:] == ["The world", "A tower", "Hash", "Typed in", "Sideways", "The plan", "Done"]
    assert any("6" in words or "4" in words for words in figures[:-7])  # the example's dice


def test_the_offline_copy_knows_the_finished_pdf(printed):
    assert digest(printed.path.read_bytes()) in (printed.book / "site/sw.js").read_text(encoding="utf-8")


def test_a_later_build_drops_the_pdf_and_says_so(printed, tmp_path):
    book = shutil.copytree(printed.book, tmp_path / "book")
    edit(book / "docs/boxes.md", "Boxed words", "Other words")
    assert f"Dropped {PDF}, which an earlier build made." in run("build", book)
    assert not (book / "site" / PDF).exists()
    assert PDF not in (book / "site/index.html").read_text(encoding="utf-8")
