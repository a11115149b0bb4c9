"""An author's catalogue, and the kit's own."""

from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from mkdocs.utils import get_theme_dir

from rules_py.core import ENGLISH, in_figures, say, speaking
from site_build.errors import BuildError
from site_build.languages import catalogues, remarks, writing
from site_build.languages.catalogues import language_of
from site_build.languages.codes import code_of
from site_build.languages.for_browser import for_python, for_scripts
from site_build.languages.messages import Message, kits_sources, messages_in, refusals_in
from site_build.languages.po import LARGEST, Entry

MESSAGES = {
    "Undo": Message(["Undo"], "", ["macros/kit/a.py"]),
    "a roll\x04Save": Message(["Save"], "a roll", ["macros/features/b/templates/c.html"]),
    "{count} note": Message(["{count} note", "{count} notes"], "", ["site_build/web/scripts/d.js"]),
}
NOTES = 'msgid "{count} note"\nmsgid_plural "{count} notes"\n'
SHIPPED = (
    f'msgid "Undo"\nmsgstr "Desfazer"\n\n{NOTES}msgstr[0] "{{count}} nota"\nmsgstr[1] "{{count}} notas"\n'
)


@pytest.fixture
def book(tmp_path, monkeypatch):
    """A book's folder, under a kit that has three messages and ships two of them in Portuguese."""
    (kit := tmp_path / "kit").mkdir()
    (kit / "pt.po").write_text(SHIPPED, encoding="utf-8")
    for module in ("catalogues", "remarks", "writing"):
        monkeypatch.setattr(f"site_build.languages.{module}.SHIPPED", kit)
    for module in ("catalogues", "for_browser", "remarks", "writing"):
        monkeypatch.setattr(f"site_build.languages.{module}.kits_messages", lambda: MESSAGES)
    (tmp_path / "book").mkdir()
    return tmp_path / "book"


def said(code, book):
    with speaking(language_of(code, book)):
        return [say("Undo"), *(say("{count} note", "{count} notes", count=count) for count in (1, 2))]


@pytest.mark.parametrize("name", ["pt-BR.po", "pt_BR.po", "PT_br.PO", "pt.po", "pt-BR.po.txt"])
def test_two_lines_from_notepad_change_one_phrase_of_the_shipped_ones(book, name):
    (book / name).write_bytes('\ufeffmsgid "Undo" \r\nmsgstr "Não!"'.encode())
    assert said("pt-BR", book) == ["Não!", "1 nota", "2 notas"]


def test_poedits_header_may_number_the_plurals_in_its_own_way(book):
    (book / "pt.po").write_text(
        'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=3; plural=(n == 1) ? 0 : n != 0 && n % "\n'
        '"1000000 == 0 ? 1 : 2;\\n"\n\n#, fuzzy\nmsgid "Undo"\nmsgstr "A guess"\n\n#~ msgid "Gone"\n'
    )
    assert said("pt", book) == ["Desfazer", "1 nota", "2 notas"]


def test_a_straight_apostrophe_finds_the_kits_phrase(book, monkeypatch):
    monkeypatch.setitem(MESSAGES, "GM’s table", Message(["GM’s table"], "", ["macros/kit/a.py"]))
    (book / "en.po").write_text("""msgid "GM's table"\nmsgstr "Warden's table" """)
    assert language_of("en", book).messages == {"GM’s table": ["Warden's table"]}
    assert writing.for_an_author("en", book)[2] == len(MESSAGES) - 1


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Save", 'Did you mean `msgctxt "a roll"`, `msgid "Save"` or `msgctxt "a file"`, `msgid "Save"`?'),
        ("warden", 'has those words: `msgid "Warden’s log"`; `msgid "Ask the warden."`.'),
    ],
)
def test_a_word_is_answered_with_each_phrase_that_has_it(book, monkeypatch, typed, advice):
    for english, meaning in (("Save", "a file"), ("Ask the warden.", ""), ("Warden’s log", "")):
        monkeypatch.setitem(MESSAGES, Entry([english], meaning).key, Message([english], meaning, []))
    (book / "en.po").write_text(f'msgid "{typed}"\nmsgstr "Keeper"')
    [(_, _, words)] = remarks.remarks_on("en", book)
    assert words.endswith(advice)


def test_a_file_that_is_named_for_no_language_is_remarked_on_beside_the_right_one(book):
    for name in ("english.po", "en.po", "pt.po"):
        (book / name).touch()
    told = "It is not used, since this book's file must be called en.po."
    assert list(remarks.remarks_on("en", book)) == [("english.po", None, told)]


def test_a_new_file_says_which_counts_each_form_serves_and_begins_with_what_all_readers_meet(book):
    text = writing.for_an_author("pl", book)[1].decode()
    assert "# `msgstr[0]` is for 1\n# `msgstr[1]` is for 2, 3, 4, 22…\n" in text
    assert text.index('"Undo"') < text.index('"{count} note"') < text.index('"Save"')


@pytest.mark.parametrize(
    ("typed", "code", "figures"),
    [
        ("es", "es", "12.345,5"),
        ("es_mx", "es", "12,345.5"),
        ("es-419", "es", "12,345.5"),
        ("es-AR", "es", "12.345,5"),
        ("es-QQ", "es", "12.345,5"),
        ("pt-BR", "pt-BR", "12.345,5"),
        ("en-ZA", "en", "12,345.5"),
    ],
)
def test_a_country_may_have_its_own_decimal_point(book, typed, code, figures):
    with speaking(language := language_of(code_of(typed), book)):
        assert (language.code, in_figures(12345.5, 1)) == (code, figures)


def test_an_english_book_may_change_a_phrase_and_otherwise_has_no_catalogue(book):
    assert language_of("en", book) is ENGLISH
    (book / "en.po").write_text('msgid "Undo"\nmsgstr "Take back"')
    assert said("en", book) == ["Take back", "1 note", "2 notes"]
    assert not list(remarks.remarks_on("en", book))


def test_every_language_of_the_menus_can_count(book):
    codes = [path.stem for path in Path(get_theme_dir("material"), "partials/languages").glob("*.html")]
    assert len(codes) > 60
    for code in codes:
        path, contents, _ = writing.for_an_author(code, book)
        path.write_bytes(contents)
        with speaking(language_of(code, book)):
            assert in_figures(1.5, 1)[::2] == "15"
        assert said(code, book)[1].startswith("1 not")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('msgid "Undo"\nmsgstr “Não”', "line 3: Put the words between straight quotation marks"),
        ('msgid "Undo"\nmsgstr "Diz "não""', "line 3: Put the words between"),
        ("Undo = Desfazer", "line 2: A phrase is a line `msgid"),
        ('msgid "Undo"\nmsgid "Redo"\nmsgstr "x"', "line 2: A phrase is a line `msgid"),
        ('msgid "Undo"\nmsgstr "N\udce3o"', "line 3: The file is not UTF-8"),
        ('msgid "Undo"\nmsgstr "a"\nmsgid "Undo"\nmsgstr "b"', "line 4: This phrase is already .* line 2"),
        ('msgid "Hi {name}"\nmsgstr "Olá {nome}"', "line 2: The English has no blank {nome}. It has {name}"),
        ('msgid "Hi {name}"\nmsgstr "Olá"', "line 2: The translation lacks the blank {name}"),
        ('msgid "Hi {name}"\nmsgstr "{name.upper}"', "line 2: Braces hold only the name"),
        ('msgid "Hi {name}"\nmsgstr "{name} }"', "line 2: Braces hold only the name"),
        ('msgid "Hi {name}"\nmsgstr "{name:>99}"', "line 2: The English has no blank {name:…}"),
        ('msgid "{b:Go}"\nmsgstr "{b:Vá {x}}"', "line 2: The English has no blank {x}"),
        (NOTES + 'msgstr[0] "{count} n"', "line 2: A counted phrase needs 2 forms .* has 1"),
        (NOTES + 'msgstr "{count} n"', "line 2: A phrase with `msgid_plural` has a line for each"),
        (NOTES + 'msgstr[0] "uma"\nmsgstr[1] "{count}"', "line 2: The translation lacks the blank {count}"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;"', "line 2: `Plural-Forms` cannot be read"),
        pytest.param("#" * LARGEST, "over 2 MB", id="large"),
    ],
)
def test_a_mistake_is_one_line(book, text, told):
    (book / "pt.po").write_bytes(f"# Mine\n{text}".encode(errors="surrogateescape"))
    with pytest.raises(BuildError, match=f"^pt.po.*{told}"):
        language_of("pt", book)


def test_a_form_for_one_count_may_spell_it_out(book):
    (book / "en.po").write_text(NOTES + 'msgstr[0] "A note"\nmsgstr[1] "{count} of them"')
    assert said("en", book)[1:] == ["A note", "2 of them"]


def test_what_is_amiss_but_can_be_done_without_is_only_remarked_on(book):
    (book / "rules.py").write_text('say("My own")')
    lines = ['msgid "My own"', 'msgid "save"', 'msgid "Desfazer"', 'msgid "{count} note"']
    (book / "pt.po").write_text("".join(f"{line}\nmsgstr {line[6:]}\n" for line in lines))
    unknown = "The kit has no such phrase, so this is not used. Did you mean"
    told = list(remarks.remarks_on("pt", book))
    assert told[:2] == [
        ("pt.po", 3, f'{unknown} `msgctxt "a roll"`, `msgid "Save"`?'),
        ("pt.po", 5, f'{unknown} `msgid "Undo"`?'),
    ]
    assert [(line, words[:32]) for _, line, words in told[2:]] == [
        (7, "This is not used without its plu"),
        (None, "1 of the kit's 3 phrases will be"),
    ]
    assert said("pt", book)[2] == "2 notas"
    assert list(remarks.remarks_on("en", book)) == [
        ("pt.po", None, "It is not used, since `language` is en, and not pt.")
    ]


def test_translating_adds_what_is_missing_and_keeps_every_line(book):
    mine = '#, fuzzy\r\nmsgid "Gone"\r\nmsgstr "Foi"\r\nmsgctxt "a roll"\r\nmsgid "Save"\r\nmsgstr "É"'
    (book / "PT.po").write_bytes(mine.encode())
    path, contents, added = writing.for_an_author("pt", book)
    assert (path.name, added) == ("PT.po", 2)
    assert mine.encode() in contents
    assert b'#. Now: Desfazer\r\nmsgid "Undo"\r\nmsgstr ""\r\n' in contents
    path.write_bytes(contents)
    with path.open("rb") as file:
        by_babel = read_po(file, abort_invalid=True)
    assert (by_babel.num_plurals, len(by_babel)) == (2, 4)
    assert said("pt", book) == ["Desfazer", "1 nota", "2 notas"]
    assert writing.for_an_author("pt", book) == (path, contents, 0)


def test_a_shipped_catalogue_follows_the_source_and_keeps_its_translations(book):
    (book / "pt.po").write_text(SHIPPED + 'msgid "Gone"\nmsgstr "Foi"')
    renewed = catalogues.catalogue_from("pt.po", writing.for_the_kit("pt", book), "pt")
    assert [(entry.key, entry.forms) for entry in renewed.entries[1:]] == [
        ("Undo", ["Desfazer"]),
        ("a roll\x04Save", [""]),
        ("{count} note", ["{count} nota", "{count} notas"]),
    ]


def test_the_browser_is_sent_only_what_its_code_says(book):
    language = ENGLISH._replace(code="pt", messages={key: ["x"] for key in (*MESSAGES, "My own")})
    template = Path("/kit/macros/features/b/templates/c.html")
    assert [*for_python(language, ["macros/kit/a.py"], []).messages] == ["Undo", "My own"]
    assert [*for_python(language, [], [template]).messages] == ["a roll\x04Save", "My own"]
    assert '{"messages": {"{count} note": ["x"]},' in for_scripts(language)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'say("A" if x else "B")'),
        ("a.py", 'say(f"{x}")'),
        ("a.py", 'Phrase("A", meaning=x)'),
        ("a.py", 'say("One", "{count} more", count=x)'),
        ("a.html", '{{ say("A" ~ x) }}'),
        ("a.js", 'say("A" + x)'),
        ("a.js", 'sayCounted("A", x, { count })'),
    ],
)
def test_a_message_that_could_not_be_translated_is_refused(name, source):
    [refusal] = refusals_in({name: f"\n{source}".encode()})
    assert refusal.startswith(f"{name}, line 2: ")


def test_a_message_is_found_within_another_or_in_a_scripts_template():
    source = b'`${say("A {b}", { b: sayCounted(\n"{count} c", "{count} cs", { count }) })}`'
    assert [each.english for each in messages_in({"a.js": source}).values()] == [
        ["A {b}"],
        ["{count} c", "{count} cs"],
    ]


def test_every_message_of_the_kits_can_be_translated():
    assert list(refusals_in(kits_sources())) == []
