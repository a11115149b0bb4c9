from fractions import Fraction

import jinja2
import pytest
from markupsafe import Markup

from macros.kit import counted, percent
from macros.kit.for_features import WORDING
from rules_py.core import Phrase, in_figures, listed, quoted, say, speaking
from site_build.languages.catalogues import language_of

POLISH = """
msgid "{count} die"
msgid_plural "{count} dice"
msgstr[0] "{count} kość"
msgstr[1] "{count} kości"
msgstr[2] "{count} kostek"

msgid "Save"
msgstr "Zapisz"

msgctxt "a roll"
msgid "Save"
msgstr "Obrona"

msgid "{most} or {last}"
msgstr "{most} lub {last}"

msgid "“{text}”"
msgstr "„{text}”"

msgid "Open {link:the table}, {name}."
msgstr "{name} & co., {link:stół <1>} czeka."
"""
HEAD = 'msgid ""\nmsgstr "Language: pl\\nContent-Type: text/plain; charset=UTF-8\\n"\n'


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "pl.po").write_text(HEAD + POLISH, encoding="utf-8")
    with speaking(language_of("pl", tmp_path)):
        yield


def drawn(template, **names):
    return jinja2.Environment(autoescape=True).from_string(template).render(WORDING, **names)


def test_a_count_chooses_among_the_languages_own_plurals(polish):
    said = [say("{count} die", "{count} dice", count=count) for count in (1, 2, 5, 22, 1012, 1022)]
    assert said == ["1 kość", "2 kości", "5 kostek", "22 kości", "1012 kostek", "1022 kości"]


def test_an_authors_own_plural_follows_the_books_language(tmp_path):
    assert counted(0, "dé") == "0 dés"
    with speaking(language_of("fr", tmp_path)):
        assert [counted(count, "dé") for count in (0, 1, 2)] == ["0 dé", "1 dé", "2 dés"]


def test_one_english_word_may_have_two_meanings(polish):
    assert (say("Save"), say("Save", meaning="a roll")) == ("Zapisz", "Obrona")


def test_a_phrase_is_shown_in_the_language_and_compared_in_english(polish):
    save = Phrase("Save")
    assert save == "Save"
    assert f"{save} {drawn('{{ save }}', save=save)}" == "Zapisz Zapisz"
    assert listed([save, Phrase("Save", meaning="a roll")]) == "Zapisz lub Obrona"


def test_figures_and_quotation_marks_follow_the_language(polish):
    assert (in_figures(-12345), percent(Fraction(1, 200)), quoted("x")) == ("−12\xa0345", "0,5%", "„x”")


def test_only_a_tag_or_markup_is_html_in_a_message(polish):
    template = '{{ say("Open {link:the table}, {name}.", link=tag("a", href="?a&b"), name=name) }}'
    link = '<a href="?a&amp;b">stół &lt;1&gt;</a>'
    assert drawn(template, name="<i>") == f"&lt;i&gt; &amp; co., {link} czeka."
    assert drawn(template, name=Markup("<br>")) == f"<br> &amp; co., {link} czeka."
