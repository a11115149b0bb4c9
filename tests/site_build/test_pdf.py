import io
import re
import shutil
import sys

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from macros.kit.cache import write_tree
from site_build import node, pdf
from site_build.books import BuiltSite, Source
from site_build.errors import BuildError
from site_build.pdf import index
from site_build.pdf.binding import Binding
from site_build.pdf.fitting import cost_of
from site_build.pdf.leaves import with_plates_later
from site_build.pdf.tables import fit_tables
from tests.player import BOOK
from tools import page_fill


def links_out(book):
    links = [mark.get_object() for page in book.pages for mark in page.get("/Annots", [])]
    return [link["/A"]["/URI"] for link in links if "/A" in link]


@pytest.mark.parametrize(
    ("game", "title", "left_out"),
    [("faerie", "Titania’s Blades", "tasks"), ("hogwarts", "Hogwarts", "opening")],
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


def test_the_command_prints_a_rules_other_options(published):
    pages = PdfReader(published / pdf.address_of(BOOK.games["faerie"], "a4")).pages
    assert "Or: Aces count 14" in " ".join(" ".join(page.extract_text() for page in pages).split())


def test_the_command_drops_the_pdfs_of_an_earlier_run(published):
    address = pdf.address_of(BOOK.games["hogwarts"], "letter")
    assert not (published / address).exists()
    assert address not in (published / "hogwarts/index.html").read_text(encoding="utf-8")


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


FILLER = "<p>" + "The lamps are lit at dusk and put out again at dawn. " * 8 + "</p>"


def printed(folder, **texts):
    """The words on each page of a book of these chapters, which is written to `one.pdf`."""
    for name, text in texts.items():
        (folder / "faerie" / name).mkdir(parents=True)
        (folder / "faerie" / name / "index.html").write_text(
            f"<div class='leaf'><h1>{name}</h1>{text}</div>", encoding="utf-8"
        )
    pdf.write(excerpt(folder, *texts), BOOK.games["faerie"], "letter", folder / "one.pdf")
    return [" ".join(page.extract_text().split()) for page in PdfReader(folder / "one.pdf").pages]


def test_chapters_that_overrun_a_page_leave_none_empty_and_every_page_number_is_true(tmp_path):
    entries = "".join(
        f"<dt id='lamp-{n}'>Lamp {n}, which stands on the corner of the street by the old pump</dt><dd></dd>"
        for n in range(70)
    )
    pages = printed(
        tmp_path,
        one=f"<p>See <a href='../two/#wick'>wicks</a>.</p>{FILLER * 15}",
        two=f"{FILLER * 12}<dl><dt id='wick'>Wick</dt><dd>It must be trimmed.</dd>{entries}</dl>",
    )
    (found,) = (number for number, page in enumerate(pages, 1) if "It must be trimmed" in page)
    assert f"wicks (p. {found})" in pages[2]
    assert f"Wick {found}" in pages[-1]
    _cover, _contents, *fills = page_fill.fills_of(tmp_path / "one.pdf").values()
    assert len(fills) > 2
    assert min(fills) >= page_fill.LEAST


@pytest.mark.parametrize(("paragraphs", "shares_the_page"), [(4, True), (8, False)])
def test_a_chapter_runs_on_unless_it_would_start_near_the_foot_of_a_page(
    tmp_path, paragraphs, shares_the_page
):
    pages = printed(tmp_path, one=FILLER * paragraphs, Second=FILLER * 2)
    assert ("Second" in pages[2]) == shares_the_page


def test_a_chapter_is_made_smaller_sooner_than_leave_two_lines_on_a_new_page(tmp_path):
    _cover, _contents, *pages = printed(tmp_path, one=f"<p>{'<br>'.join(['A line.'] * 96)}</p>")
    assert len(pages) == 1


def test_a_link_to_a_file_is_named_when_the_book_has_no_address(tmp_path):
    write_tree(
        tmp_path, {"faerie/one/index.html": b"<div class='leaf'><a href='../map.html'>A map</a></div>"}
    )
    built = excerpt(tmp_path, "one")._replace(
        sources={"faerie/one/": Source("one.md", "\n[A map](map.html)")}
    )
    binding = Binding(built, BOOK.games["faerie"], list(built.pages))
    assert binding.omissions == [
        "one.md, line 2: the PDF leaves out the file map.html, and needs `site_url` to link to it."
    ]
    assert "<span>A map</span>" in binding.html("A4")


def test_headings_leave_a_face_that_lacks_one_of_their_letters(tmp_path):
    printed(tmp_path, one="<h2>Łódź</h2>")
    faces = PdfReader(tmp_path / "one.pdf").pages[2]["/Resources"]["/Font"].values()
    assert not [face for face in faces if not re.search("Alegreya|Display", face.get_object()["/BaseFont"])]


def test_odd_pages_are_printed_whole_and_a_sign_that_no_font_has_is_named(tmp_path):
    pages = {
        "faerie/stray/index.html": "<article><div class='leaf'>Before.</div><p>After.</div></article>",
        "faerie/own/index.html": "<body><p>Its own template. \U0010fffd</body>",
    }
    write_tree(tmp_path, {name: html.encode() for name, html in pages.items()})
    (said,) = pdf.write(excerpt(tmp_path, "stray", "own"), BOOK.games["faerie"], "a4", tmp_path / "one.pdf")
    assert "a box or a gap for each of U+10FFFD" in said
    text = pypdfium2.PdfDocument(tmp_path / "one.pdf")[2].get_textpage().get_text_range()
    assert re.findall("Before|After|own template", text) == ["Before", "After", "own template"]


def test_a_gap_in_one_column_costs_more_than_the_same_room_spread_over_several():
    assert cost_of([(0.6, 1), (1, 1), (0.5, 0.5)], False) > cost_of(
        [(0.9, 0.9), (0.9, 0.9), (0.5, 0.5)], False
    )


def parsed(html):
    return BeautifulSoup(f"<div>{html}</div>", "html.parser").div


def test_a_drawing_may_move_down_a_section_unless_it_is_under_its_own_heading():
    leaf = parsed("<p>a</p><b class=plate>1</b><h2>b</h2><p>c</p><h2>d</h2><b class=plate>2</b><h2>e</h2>")
    assert (with_plates_later(leaf).text, leaf.text) == ("abc1d2e", "a1bcd2e")


def test_a_line_that_is_a_hair_too_long_does_not_end_at_a_bold_word():
    font = (node.packages() / "@fontsource/alegreya/files/alegreya-latin-400-normal.woff2").as_uri()
    style = f'@font-face {{ font-family: A; src: url("{font}") }} p {{ font: 14px A; margin: 0 }}'
    words = "Otherwise <b>one of them</b> makes a check with Bravery, or else with Fortitude in danger."
    html = "".join(f'<p style="width: {width / 10}px">{words}</p>' for width in range(2400, 3200))
    book = PdfReader(io.BytesIO(pdf.typesetter().HTML(string=f"<style>{style}</style>{html}").write_pdf()))
    lines = [line.strip() for page in book.pages for line in page.extract_text().splitlines()]
    assert sum(line.startswith("Otherwise one of them makes") for line in lines) == 800


def test_a_long_column_does_not_squeeze_the_others():
    leaf = parsed(
        f"<table><tbody><tr><td>11 or 12</td><td>they lose the last fray</td><td>{'word ' * 18}</td>"
    )
    fit_tables(leaf)
    assert [cell.get("style") for cell in leaf.select("td")] == ["white-space:nowrap;", "width:28%;", None]


def test_the_index_lists_a_thing_once_under_the_word_that_a_reader_would_look_for():
    rules = ("Making a check", "The Huntsman", "Mrs Tallow", "Assist ♠ Create", "Who you are", "Which one?")
    leaves = [
        parsed("".join(f"<h2 class='rule' id='r{n}'>{name}</h2>" for n, name in enumerate(rules))),
        parsed("<p><b class='glossary-term'>check.</b> See <a href='#r0'>its rule</a>.</p>"),
    ]
    letters = index.by_letter(index.places_in(leaves), {})
    names = [line.name for lines in letters.values() for line in lines]
    assert names == ["Assist", "Check", "Huntsman, The", "Tallow, Mrs"]


def test_a_book_has_only_its_own_game_in_the_credits(site):
    text = Binding(excerpt(site), BOOK.games["faerie"], ["credits/"]).html("A4")
    assert ("Whymme</strong>" in text, "Rowling" in text, "game-icons.net" in text) == (True, False, True)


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
