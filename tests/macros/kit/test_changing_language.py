"""What is made in one language means the same in another."""

from bs4 import BeautifulSoup

from macros.features.book import page_of, record_of_book
from macros.features.errata.records import with_editions
from macros.kit import Notice, Phrase
from macros.kit.pages.for_build import digest_of_rule, fill_placeholders, sections_as_recorded, sections_in
from rules_py.core import Language, speaking
from tests.commands import ROOT
from tests.macros.features import odd_rolls
from tests.player import BOOK, Player

FRENCH = Language(
    "fr",
    {
        "Undo": ["Annuler"],
        "Changed “{field}”.": ["« {field} » a changé."],
        "Your house rules": ["Vos règles maison"],
        "A name for this set": ["Son nom"],
        "{figure}%": ["{figure} %"],
        "{most} and {last}": ["{most} et {last}"],
        "a date in figures\x04{year}-{month}-{day}": ["{day}/{month}/{year}"],
        "in the corner of an ace, jack, queen and king\x04A, J, Q, K": ["A, V, D, R"],
    },
    point=",",
)


def test_a_step_that_was_made_in_one_language_is_undone_in_another():
    with speaking(FRENCH):
        french = Player("house-rules").type(name="Jeudi")
        assert french.text(".widget-title") == "Vos règles maison"
        assert french.text("[data-undo]") == "« Son nom » a changé. Annuler"
    english = Player("house-rules", storage=french.storage)
    assert (english.value("name"), english.press("undo").value("name")) == ("Jeudi", "")


def test_cards_are_typed_and_drawn_in_the_language_and_kept_in_english():
    english = Player("task").type(skill=2, cards="KH QS")
    with speaking(FRENCH):
        french = Player("task").type(skill=2, cards="r♥ d♠")
        assert (french.value("cards"), ">R</text>" in french.html) == ("R♥ D♠", True)
        link = french.link()
    again = french.reload()
    assert (again.value("cards"), again.error("cards"), ">R</text>" in again.html) == ("KH QS", None, False)
    assert english.friend().open(link).all("data-card")[:2] == english.all("data-card")[:2] == ["KH", "QS"]


def test_a_phrase_stays_translated_in_a_notice_a_step_and_shared_words(monkeypatch):
    words = Phrase("Your house rules")

    def on_draw(self, _):
        self.skill, self.notice = 5, Notice("info", words)
        self.visit.name_step(words)

    monkeypatch.setattr(BOOK.widgets["task"], "on_draw", on_draw)
    monkeypatch.setattr(BOOK.widgets["task"], "in_words", lambda self: words)
    with speaking(FRENCH):
        task = Player("task").press("draw").send("show")
        said = {
            task.notice,
            task.text("[data-undo] span"),
            task.press("share-result").answer["share"]["words"],
        }
    assert said == {"Vos règles maison"}


def test_a_backup_is_the_same_file_and_its_date_is_the_languages():
    def backup():
        return Player("backup", storage={"writer": "Ann"}).press("export").answer["download"]

    english = backup()
    with speaking(FRENCH):
        assert backup() == english
        assert "15/01/2027" in Player("backup").give(backup=english["text"]).notice


def test_a_rules_digest_does_not_follow_the_language():
    page = page_of(BOOK, ROOT / "docs", lambda: "faerie/tasks/")
    text = '{{ rule("faerie-task") }}\n\nDraw {{ cards("KH QS") }}, {{ percent(0.005) }} of the time.'

    def digest(sections):
        return digest_of_rule(sections["faerie-task"])

    english = digest(sections_in(page.fill(text)))
    with speaking(FRENCH):
        shown = page.fill(text)
        recorded = sections_as_recorded(shown, lambda: page.fill(text))
    assert digest(sections_in(shown)) != digest(recorded) == english


def test_a_quoted_figure_has_the_languages_point_in_the_page_and_under_house_rules():
    page = page_of(BOOK, ROOT / "docs", str)
    rules = Player("house-rules").type(full_hit_points=7)
    with speaking(FRENCH):
        span = BeautifulSoup(page.fill('{{ figure("full_hit_points") / 2 }}'), "lxml").span
        text, recipe = span.text, span["data-figure"]
        prose = Player("prose", storage=rules.storage).send("figures", value=f"[{recipe}]")
    assert (text, prose.answer["figures"]) == (
        f"{BOOK.options['full_hit_points'].default / 2}".replace(".", ","),
        ["3,5"],
    )


def test_errata_have_the_books_language_and_a_change_of_language_is_none(tmp_path):
    book = odd_rolls.book()
    page = tmp_path / f"{book.rules['odd'].page}index.md"
    page.parent.mkdir(exist_ok=True)
    page.write_text('{{ rule("odd") }}\n\nSay "yes" to {{ cards("KH QS") }}.\n\n!!! tip\n\n    Run.', "utf-8")
    english = record_of_book(book, tmp_path, "0.1")
    words = {"“{text}”": ["« {text} »"], "the title of a box in the text\x04Tip": ["Astuce"]}
    with speaking(FRENCH._replace(messages={**FRENCH.messages, **words})):
        assert record_of_book(book, tmp_path, "0.1", english) == english
        french = record_of_book(book, tmp_path, "0.1")
        assert french.rules["odd"].digest == english.rules["odd"].digest
        (tmp_path / "editions").mkdir()
        (tmp_path / "editions/0.0.1.json").write_text(french._replace(edition="0.0.1").file(), "utf-8")
        page.write_text('{{ rule("odd") }}\n\nSay "yes" to {{ cards("KH JS") }}.', "utf-8")
        drawn = fill_placeholders(
            page_of(with_editions(book, tmp_path), tmp_path, str).fill("{{ errata() }}")
        )
    shown = BeautifulSoup(drawn, "lxml").text.replace("\ufe0e", "")
    assert "Say « yes » to R♥ et DV♠." in shown and "Astuce" in shown
