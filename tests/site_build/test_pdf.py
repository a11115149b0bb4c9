import re
import shutil
import sys

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from site_build import pdf
from site_build.books import BuiltSite
from site_build.errors import BuildError
from site_build.pdf.binding import Binding
from site_build.pdf.fitting import resized
from tests.player import BOOK
from tools import page_fill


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
    assert marks["Glossary"] <= marks["Credits"] < marks["Quick reference"]
    assert marks["Blank sheet"] == marks["Quick reference"] + 1 == len(pages) - 1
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
    book = BeautifulSoup(Binding(built, BOOK.games[game], chapters).html("A4"), "html.parser").body
    assert last_rule in book.get_text()
    assert not re.search(r"Copy link|Tap a|STASHED|\{\{", book.get_text())
    links = [link["href"] for link in book.select("a[href]")]
    assert len(links) > 30
    assert set(links) <= {f"#{part['id']}" for part in book.select("[id]")}


def excerpt(site, *chapters):
    return BuiltSite(BOOK, site, "A Book", None, {f"faerie/{chapter}/": "" for chapter in chapters})


def test_the_options_and_the_worked_fights_are_printed(site):
    built = excerpt(site, "wounds", "duel", "magic", "fray")
    html = Binding(built, BOOK.games["faerie"], list(built.pages)).html("A4")
    book = BeautifulSoup(html, "html.parser")
    options = " ".join(" ".join(box.text for box in book.select(".options")).split())
    for words in (
        "No wound cap",
        "Fewer, plus Toughness",
        "Hit points before",
        "A failed spell does nothing",
    ):
        assert words in options
    first = book.select_one(".beats > li")
    assert [card["aria-label"] for card in first.select("[role=img]")] == [
        "Timas: queen of spades, for 12",
        "Captain Sloe: nine of diamonds, for 9",
    ]
    assert "He leads his best spade." in first.text
    assert book.select(".fray-cards .card")
    assert not book.select(".steps.account")


def test_chapters_that_overrun_a_page_leave_none_empty_and_every_page_number_is_true(tmp_path):
    filler = "<p>" + "The lamps are lit at dusk and put out again at dawn. " * 8 + "</p>"
    entries = "".join(
        f"<dt id='lamp-{n}'>Lamp {n}, which stands on the corner of the street by the old pump</dt><dd></dd>"
        for n in range(70)
    )
    texts = {
        "one": f"<p>See <a href='../two/#wick'>wicks</a>.</p>{filler * 15}",
        "two": f"{filler * 12}<dl><dt id='wick'>Wick</dt><dd>It must be trimmed.</dd>{entries}</dl>",
    }
    for name, text in texts.items():
        (folder := tmp_path / "faerie" / name).mkdir(parents=True)
        (folder / "index.html").write_text(f"<div class='leaf'><h1>{name}</h1>{text}</div>")
    pdf.write(excerpt(tmp_path, *texts), BOOK.games["faerie"], "letter", path := tmp_path / "one.pdf")
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]
    (found,) = (number for number, page in enumerate(pages, 1) if "It must be trimmed" in page)
    assert f"wicks (p. {found})" in pages[2]
    assert f"Wick {found}" in pages[-1]
    _cover, _contents, *fills = page_fill.fills_of(path).values()
    assert len(fills) > 2
    assert min(fills) >= page_fill.LEAST


def test_the_page_check_tells_a_full_page_from_a_nearly_empty_one(tmp_path, capsys):
    html = (
        "<style>@page { margin: 20mm 18mm 18mm }</style>"
        + "word " * 900
        + '<p style="break-before: page">End'
    )
    pdf.typesetter().HTML(string=html).write_pdf(path := tmp_path / "two.pdf")
    assert page_fill.main([str(path)]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert ["mostly empty" in line for line in (lines[1], lines[-1])] == [False, True]


@pytest.mark.parametrize(("start", "end"), [(30.4, 33.1), (30.4, 33.45), (9, 10.1), (9, 9.5)])
def test_text_that_ends_high_on_a_page_is_resized_to_end_low_on_one(start, end):
    assert (start + (end - start) * resized(1, start, end) ** 2) % 1 > 0.7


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
