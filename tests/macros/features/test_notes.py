import csv
import io
import json

import markdown
import pytest
from bs4 import BeautifulSoup

from macros.features.book import rule_texts_of
from macros.kit.for_features import OnScreen
from tests.commands import ROOT, edit, python, rulebook
from tests.player import BOOK, HOSTILE, Player
from tools.checkout import copy_checkout


def slip_for(widget, margin):
    event = widget.press("note").answer["forward_event"]
    return margin.send(event["action"], value=event["value"])


def noted(widget, text, kind="broken"):
    """The notes page of someone who has left a note on what a widget shows."""
    margin = slip_for(widget, Player("margin", storage=widget.storage))
    margin.press("set", f"kind={kind}").type(text=text).press("keep")
    return Player("notes", storage=widget.storage)


def file_of(*notes):
    return json.dumps(
        {"format": 1, "notes": [{"rule": "faerie-task", "kind": "loved"} | note for note in notes]}
    )


def saved(notes, kind):
    return notes.press("save", kind).answer["download"]["text"]


def test_a_note_records_what_its_writer_saw():
    spell = Player("spell", page="faerie/magic/").type(mishaps="off").press("draw")
    file = noted(spell, "Dull.").type(writer="Ann").press("export").answer["download"]["text"]
    (note,) = json.loads(file)["notes"]
    assert note.pop("tester") == spell.storage["tester"]
    figures = note.pop("figures")
    assert (figures["card_values"], "mishaps" in figures) == ("ace-low", False)
    assert note | {"id": "", "link": ""} == {
        "id": "",
        "writer": "Ann",
        "rule": "faerie-spell",
        "kind": "broken",
        "text": "Dull.",
        "link": "",
        "edition": BOOK.edition,
        "digest": "as-today",
        "house_rules": {"mishaps": "off"},
    }
    replay = Player("notes").give(ann=file).page.select_one("[data-note] [data-replay]")["href"]
    assert replay.startswith("../faerie/magic/#play")
    assert spell.friend().open(replay).result() == spell.result()


def test_a_slip_that_is_opened_again_keeps_its_text_and_attaches_the_new_draw():
    task = Player("task").press("draw")
    margin = slip_for(task, Player("margin", storage=task.storage)).type(text="Odd.")
    first, attached = task.result(), margin.text("[data-attached]")
    slip_for(task.press("draw"), margin.press("shut"))
    assert (margin.value("text"), task.result() != first) == ("Odd.", True)
    words = OnScreen(*json.loads(task.answer["forward_event"]["value"])).words
    assert margin.text("[data-attached]") == f"Attached: {words}" != attached
    replay = Player("notes", storage=margin.press("keep").storage).page.select_one("[data-replay]")["href"]
    assert task.friend().open(replay).result() == task.result()


def test_a_slip_that_is_opened_again_offers_the_draw_that_it_was_begun_on():
    task = Player("task").press("draw")
    margin, first = slip_for(task, Player("margin", storage=task.storage)).type(text="Odd."), task.result()
    assert not slip_for(task, margin.press("shut")).text("[data-earlier]")
    slip_for(task.press("draw"), margin.press("shut")).press("attach-earlier")
    replay = Player("notes", storage=margin.press("keep").storage).page.select_one("[data-replay]")["href"]
    assert task.friend().open(replay).result() == first != task.result()


def test_a_half_written_note_outlasts_the_browser():
    margin = Player("margin").send("write", value="faerie-task")
    assert margin.send("change", changes={"text": "Hal"}, typing=True).close_browser().value("text") == "Hal"
    assert margin.press("shut").close_browser().send("write", value="faerie-task").value("text") == "Hal"


@pytest.mark.parametrize(("text", "button"), [("", "shut"), (" ", "shut"), ("Odd.", "keep")])
def test_a_slip_that_is_done_with_leaves_no_state_to_start_python(text, button):
    margin = Player("margin").send("write", value="faerie-duel").press("set", "kind=loved")
    assert "widget/here/#margin" in margin.storage
    assert "widget/here/#margin" not in margin.type(text=text).press(button).storage


def test_a_note_on_a_rule_leads_to_it_under_those_of_its_writers_rules_that_still_exist():
    note = {
        "link": "faerie/tasks/#faerie-task",
        "house_rules": {"wound_cap": "off", "luck": 1, "base_hand": 4},
    }
    address = Player("notes").give(file=file_of(note)).page.select_one("[data-replay]")["href"]
    assert address == "../faerie/tasks/?rules=wound_cap=off+base_hand=4&partly#faerie-task"


def test_files_and_links_are_gathered_once_each_and_a_bad_one_is_named():
    ann = noted(Player("task"), "One")
    link, file = ann.link(), ann.type(writer="Ann").press("export").answer["download"]["text"]
    designer = Player("notes").give(
        ann=file.encode("utf-16"), torn=file[:-9], again=f"Here: {link}.", other=file_of({})
    )
    assert designer.notice == "Gathered 2 notes. Left out 1 duplicate."
    assert "torn.json: The file is not valid JSON" in designer.text("[data-faults]")
    assert designer.type(pasted=f"{link}\n{link[:-4]}").press("paste").all("data-count") == ["2"]
    assert "Link 2: This link is cut off" in designer.text("[data-faults]")
    assert designer.press("clear").send("clear").press("unclear").all("data-count") == ["2"]
    assert Player("notes").give(all=saved(designer, "json")).all("data-count") == ["2"]


def test_a_link_shows_its_notes_and_gathers_them_only_when_asked():
    designer = Player("notes").open(noted(Player("task"), "One").link())
    assert ("One" in designer.text("[data-note]"), designer.saved) == (True, {})
    assert designer.press("gather").all("data-count") == ["1"]


def test_a_note_on_an_older_text_is_flagged():
    designer = Player("notes").give(file=file_of({"digest": "as-today"}, {"id": "2", "digest": "older"}))
    assert len(designer.page.select("[data-outdated]")) == 1


@pytest.mark.parametrize(
    "link", ["https://x.test/", "//x.test/", "javascript:alert(1)", "../../a/", "/a/", "a/\\b", "a/)(b"]
)
def test_only_a_link_into_this_book_is_followed(link):
    designer = Player("notes").give(file=file_of({"link": link}))
    assert not designer.page.select("[data-note] a")
    assert "What they saw" not in saved(designer, "markdown")


@pytest.mark.parametrize(
    "text",
    [
        HOSTILE,
        "=1+1",
        "@SUM(A1)",
        "\uff1d1",
        "a;=2",
        "# Big\n- [x](https://x.test) **b** `c` <b>&amp;\n\n---",
        "www.x.test | ~~a~~",
    ],
)
def test_a_notes_text_stays_text(text):
    designer = Player("notes").give(file=file_of({"text": text, "writer": text, "edition": text}))
    assert designer.page.select_one(".said").text == text

    (item,) = BeautifulSoup(markdown.markdown(saved(designer, "markdown")), "html.parser").select("li")
    assert {tag.name for tag in item.find_all()} == {"strong", "br"}
    assert text.replace("\n", "") in item.text

    for delimiter in ",;":
        cells = [
            cell
            for row in csv.reader(io.StringIO(saved(designer, "csv")), delimiter=delimiter)
            for cell in row
        ]
        assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@", "\uff1d"))]


def test_ten_thousand_notes_are_shown_a_page_at_a_time():
    designer = Player("notes").give(
        file=file_of(*({"id": f"{number:05}", "text": f"No. {number}"} for number in range(10_000)))
    )
    designer.press("unfold", "faerie-task").press("leaf", "20")
    assert [tag.text for tag in designer.page.select(".said")] == [
        f"No. {number}" for number in range(20, 40)
    ]
    assert len(designer.state) + len(designer.html) < 20_000


def test_ones_own_note_is_deleted_with_undo():
    notes = noted(Player("task"), "One").press("delete")
    assert not notes.all("data-own-note")
    assert "One" in notes.press("undelete").text("[data-own-note]")


def test_the_command_gives_the_pages_digest(tmp_path):
    file = file_of({"text": "Zoë", "link": "faerie/tasks/#faerie-task"}, {"rule": "gone", "kind": "Broken"})
    (tmp_path / "good.json").write_text(file, encoding="utf-8-sig")
    (tmp_path / "bad.json").write_text("{")
    for flags, kind in (((), "markdown"), (("--csv",), "csv")):
        done = rulebook(
            "notes",
            "bad.json",
            "good.json",
            "good.json",
            "--site-url",
            "https://x.test",
            *flags,
            cwd=tmp_path,
        )
        assert (done.returncode, done.stderr.startswith("bad.json: cannot be read")) == (2, True)
        assert done.stdout.splitlines() == saved(Player("notes").give(good=file), kind).splitlines()


PRINT_DIGESTS = """import json, pathlib
from macros.features.book import rule_texts_of
from site_build.books import open_book_in
print(json.dumps(rule_texts_of(open_book_in(pathlib.Path()), pathlib.Path("docs"))))"""


def test_a_rules_digest_follows_its_words_and_nothing_else(site, tmp_path):
    published = json.loads((site / "rules.json").read_text())
    assert published.keys() == BOOK.rules.keys()
    assert published == json.loads(python("-c", PRINT_DIGESTS, cwd=ROOT))
    before = rule_texts_of(BOOK, ROOT / "docs")

    docs = copy_checkout(tmp_path) / "docs"
    edit(docs / "faerie/magic.md", "simply fails", "merely fails")
    edit(docs / "faerie/tasks.md", "The parrot sleeps on", "The parrot snores")
    edit(docs / "faerie/tasks.md", "nothing, your total", "nothing,\nyour total")
    assert [rule for rule, digest in rule_texts_of(BOOK, docs).items() if digest != before[rule]] == [
        "faerie-fitting"
    ]
