import re
import shutil
import sys

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from site_build import pdf
from site_build.books import BuiltSite
from site_build.errors import BuildError
from site_build.pdf.binding import bound
from tests.player import BOOK


def links_out(book):
    links = [mark.get_object() for page in book.pages for mark in page.get("/Annots", [])]
    return [link["/A"]["/URI"] for link in links if "/A" in link]


@pytest.mark.parametrize(
    ("game", "title", "left_out"),
    [("faerie", "Titania’s Blades", "tasks"), ("hogwarts", "Hogwarts", "builder")],
)
def test_the_command_writes_each_book_and_the_site_links_to_it(published, game, title, left_out):
    address = pdf.address_of(BOOK.games[game], "a4")
    assert f'href="../{address}"' in (published / game / "index.html").read_text(encoding="utf-8")
    book = PdfReader(published / address)
    pages = [page.extract_text() for page in book.pages]
    assert [round(side) for side in book.pages[0].mediabox[2:]] == [595, 842]
    assert title in pages[0]
    assert "a test printing, edition" in pages[0].lower()

    marks = {
        mark.title: book.get_destination_page_number(mark)
        for mark in book.outline
        if not isinstance(mark, list)
    }
    listed = {name.strip(): int(page) - 1 for name, page in re.findall(r"(?m)^(.+?)[ .]{6,}(\d+)$", pages[1])}
    assert {"Contents": 1} | listed == marks
    assert marks["Blank sheet"] == marks["Quick reference"] + 1 == marks["Glossary"] - 1
    assert "Credits" in list(marks)[-1]
    assert "POINTS UNSPENT" in pages[marks["Blank sheet"]]
    assert all(title in page for page in pages[1::2])
    assert f"https://x.test/book/{game}/{left_out}/" in links_out(book)


def test_a_build_keeps_the_pdfs_of_an_earlier_run(published):
    address = pdf.address_of(BOOK.games["hogwarts"], "letter")
    assert (published / address).read_text() == "from an earlier run"
    assert f'href="../{address}"' in (published / "hogwarts/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("game", "last_rule"), [("faerie", "Mishaps"), ("hogwarts", "Knocks")])
def test_every_chapter_is_bound_without_what_needs_a_screen(site, game, last_rule):
    pages = [f"{path.parent.relative_to(site).as_posix()}/" for path in (site / game).rglob("index.html")]
    built = BuiltSite(BOOK, site, "A Book", None, dict.fromkeys(["table/", *pages], ""))
    chapters = pdf.chapters_of(built, BOOK.games[game])
    assert set(pages) - set(chapters) == {f"{game}/builder/"}
    book = BeautifulSoup(bound(built, BOOK.games[game], chapters, "A4"), "html.parser").body
    assert last_rule in book.get_text()
    assert not re.search(r"Copy link|Tap a|STASHED|\{\{", book.get_text())
    links = [link["href"] for link in book.select("a[href]")]
    assert len(links) > 30
    assert set(links) <= {f"#{part['id']}" for part in book.select("[id]")}


def test_letter_is_letter_and_needs_neither_credits_nor_a_published_address(tmp_path, site):
    (tmp_path / "hogwarts").mkdir()
    shutil.copy(site / "hogwarts/index.html", tmp_path / "hogwarts")
    built = BuiltSite(BOOK, tmp_path, "A Book", None, {"hogwarts/": "", "hogwarts/builder/": ""})
    pdf.write(built, BOOK.games["hogwarts"], "letter", tmp_path / "one.pdf")
    book = PdfReader(tmp_path / "one.pdf")
    assert list(book.pages[0].mediabox[2:]) == [612, 792]
    assert links_out(book) == []


def test_without_weasyprint_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    with pytest.raises(BuildError, match="extra `pdf`"):
        pdf.typesetter()
