import re
import sys

import pytest
from pypdf import PdfReader

from site_build import pdf
from site_build.errors import BuildError
from tests.commands import rulebook


def test_in_an_empty_folder_it_writes_both_books_and_the_site_links_to_them(tmp_path, site):
    done = rulebook("pdf", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert rulebook("build", cwd=tmp_path).returncode == 0  # which keeps them

    for game, title, last_rule in (
        ("faerie", "Titania’s Blades", "Mishaps"),
        ("hogwarts", "Hogwarts", "Knocks"),
    ):
        address = pdf.address_of(game, "a4")
        assert f'href="../{address}"' in (tmp_path / "site" / game / "index.html").read_text(encoding="utf-8")
        book = PdfReader(tmp_path / "site" / address)
        pages = [page.extract_text() for page in book.pages]
        assert [round(side) for side in book.pages[0].mediabox[2:]] == [595, 842]
        assert title in pages[0]

        marks = {
            mark.title: book.get_destination_page_number(mark)
            for mark in book.outline
            if not isinstance(mark, list)
        }
        listed = {
            name.strip(): int(page) - 1 for name, page in re.findall(r"(?m)^(.+?)[ .]{6,}(\d+)$", pages[1])
        }
        assert {"Contents": 1} | listed == marks
        assert marks["Blank sheet"] == marks["Quick reference"] + 1 == marks["Glossary"] - 1
        assert "POINTS UNSPENT" in pages[marks["Blank sheet"]]
        assert all(title in page for page in pages[1::2])
        assert last_rule in "".join(pages)
        assert not re.search(r"Copy link|Tap a|STASHED|\{\{", "".join(pages))
        links = [mark.get_object() for page in book.pages for mark in page.get("/Annots", [])]
        assert len(links) > 30
        assert not [link for link in links if "/A" in link]


def test_letter_is_letter_and_links_out_go_to_the_published_site(tmp_path, site):
    pdf.write(
        site,
        ["hogwarts/", "hogwarts/builder/"],
        "hogwarts",
        "letter",
        "https://x.test/b/",
        tmp_path / "one.pdf",
    )
    book = PdfReader(tmp_path / "one.pdf")
    assert list(book.pages[0].mediabox[2:]) == [612, 792]
    links = [mark.get_object() for page in book.pages for mark in page.get("/Annots", [])]
    assert "https://x.test/b/hogwarts/builder/" in [link["/A"]["/URI"] for link in links if "/A" in link]


def test_without_weasyprint_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    with pytest.raises(BuildError, match="extra `pdf`"):
        pdf.typesetter()
