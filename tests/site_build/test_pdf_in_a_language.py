"""The PDF of a book that is not in English."""

import re

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from pypdf import PdfReader

from macros.kit.pages._alphabet import _ALPHABET
from rules_py.core import Language, speaking
from site_build.languages.messages import kits_messages
from site_build.pdf import index
from site_build.pdf.elements import element, parsed
from site_build.pdf.tables import fit_tables
from tests.commands import made_once, rulebook
from tests.folder_book import write_folder

FILES = {
    "game.yml": "title: Zzz\nlanguage: he\nrolls: {z: {title: Zzz, total: d6}}\n"
    "character: {fields: {z: {slots: 2}}}\n",
    "a.md": "# Zzz\n\nאחד [שני](b.md)[^1] \U0010fffd\n\n![](https://z.invalid/z.png)\n\n"
    "```widget\nz: {dice: 4}\n```\n\n[^1]: Zzz\n",
    "b.md": "# Zzz\n\n| Zzz | Zzz |\n| - | - |\n| Zfirst | Zsecond |\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Each of the PDF's own words is translated as q, with what would end a string in a style."""

    def make(folder):
        write_folder(folder / "book", FILES)
        catalogue = Catalog("he", fuzzy=False)
        for message in (each for each in kits_messages().values() if "site_build/pdf" in str(each.files)):
            english = message.english[0]
            words = re.sub(r"(\{\w+[:}])|[A-Za-z]+", lambda found: found[1] or "q", english)
            catalogue.add(
                english, 'q"</style>' if english == "Example" else words, context=message.meaning or None
            )
        with (folder / "book/he.po").open("wb") as file:
            write_po(file, catalogue)
        done = rulebook("pdf", "book", cwd=folder)
        assert done.returncode == 0, done.stderr
        (folder / "said").write_text(done.stderr, encoding="utf-8")

    return made_once(tmp_path_factory, "pdf-in-a-language", make)


def test_the_kits_words_are_translated_and_the_command_speaks_english(folder):
    pdf = PdfReader(folder / "site/pdf/zzz-a4.pdf")
    text = " ".join(page.extract_text() for page in pdf.pages[:-1])
    assert not re.findall(r"(?i)contents|notes|example|picture|blank|online|raised|p\.\s", text)
    assert "STYLE" in text and re.search(r"q\.\s3", text)
    assert pdf.trailer["/Root"]["/Lang"] == "he"
    said = (folder / "said").read_text(encoding="utf-8")
    assert "the PDF leaves out the picture" in said and "a gap for each of U+10FFFD" in said


def test_a_tables_first_column_is_on_the_right(folder):
    across = {}

    def note(text, matrix, text_matrix, *_):
        across[text.strip()] = text_matrix[4]

    PdfReader(folder / "site/pdf/zzz-a4.pdf").pages[2].extract_text(visitor_text=note)
    assert across["Zfirst"] > across["Zsecond"]


def listed_in(language, names):
    with speaking(language):
        letters = index.by_letter([index.Place(name, name, True) for name in names], {})
    return {letter: [line.name for line in lines] for letter, lines in letters.items()}


def test_an_index_sorts_by_the_languages_alphabet_and_articles():
    def key(phrase):
        return f"{phrase.meaning}\x04{phrase[:]}"

    own = {key(_ALPHABET): ["abcdefghijklmnñopqrstuvwxyz"], key(index._SLIGHT_WORDS): ["el|l’"]}
    names = ["Oso", "Ñu", "Nube", "El Zorro", "L'épée", "Eis", "Ei", "Œil", "The End"]
    assert list(listed_in(Language("es", own), names).items()) == [
        ("E", ["Ei", "Eis", "Épée, L'"]),
        ("N", ["Nube"]),
        ("Ñ", ["Ñu"]),
        ("O", ["Œil", "Oso"]),
        ("T", ["The End"]),
        ("Z", ["Zorro, El"]),
    ]
    assert listed_in(Language(), ["Nube", "Ñame", "Nubes", "The End"]) == {
        "E": ["End, The"],
        "N": ["Ñame", "Nube"],
    }


def test_a_table_of_text_without_spaces_stays_in_its_column():
    leaf = element("div", parsed(f"<table><tbody><tr><td>1</td><td>{'危険' * 70}</td></tr></tbody></table>"))
    fit_tables(leaf)
    assert not leaf.select("[data-wide]")


def test_looking_into_a_cell_does_not_search_its_whole_page(monkeypatch):
    leaf = element("div", parsed("<table><tr><td><a>1</a></td></tr></table>"))
    cell = leaf.select_one("td")
    monkeypatch.setattr(type(leaf), "find", lambda *_: pytest.fail("It searched the page."))
    assert len(cell.select("a")) == 1
