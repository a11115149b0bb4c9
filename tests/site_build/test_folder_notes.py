"""Notes on a folder's headings, its releases and its errata."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from macros.kit import Book
from macros.kit.cache import read_tree
from macros.kit.for_features import is_in_this_book
from macros.kit.testing import Player
from site_build.cli.commands import rulebook
from site_build.errors import BuildError
from site_build.folder import game
from site_build.folder.reading import Reading
from site_build.folder.source import source_at
from site_build.runtime.python_zips import modules_of
from tests.commands import edit
from tests.commands import rulebook as in_a_process
from tests.folder_book import write_folder

PAGES = {
    "README.md": "# Low Tide\n\nA game of wreckers.\n",
    "Folk/Pêcheur d'été.md": "# Pêcheur\n\nUp at dawn.\n\n## Names\n\nAnouk.\n\n## Cœur & Größe\n\n1d6\n",
    "Folk/Keeper.md": (
        "# Keeper\n\nShe tends the lamp all night.\n\n## Names\n\nIsolde, Morwen.\n\n## 名前\n\n海\n"
    ),
    "combat.md": "## Blows\n\n### Example\n\nAnn strikes.\n\n## Flight\n\n### Example\n\nBo runs away.\n",
    "plain.md": "Only words. %%A remark.%%\n",
    "plot.md": "---\npublish: false\n---\nThe smuggler.\n",
    "editions/First printing.md": "# First printing\n\nIt was blue.\n",
}
RULES = '{"format": 1, "house_rules": {}}'


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "2400", PAGES)


def read(folder):
    (reading := Reading(source_at(folder))).read()
    return reading


def whole_book(folder):
    reading = read(folder)
    return game.with_all_headings(reading.book, reading.folder, reading.titles)[0]


def ids(folder):
    return {rule.title.replace("\u203a", ">"): id for id, rule in whole_book(folder).rules.items()}


def run(*words):
    return CliRunner().invoke(rulebook, list(map(str, words)))


def errata(folder):
    reading = read(folder)
    added = game.added_pages(reading.book)[0]
    html = game.added_html(reading.book, reading.declared, reading.folder, reading.titles, added)
    page = BeautifulSoup(html, "lxml")
    entries = [(each["data-change"], " ".join(each.text.split())) for each in page.select("[data-erratum]")]
    return [(kind, text.replace("\u203a", ">")) for kind, text in entries], html


def file_of_a_note(folder, title, text):
    book = whole_book(folder)
    margin = Player(book, "margin").send("write", value=ids(folder)[title]).type(text=text).press("keep")
    path = folder.parent / "notes.json"
    path.write_text(
        Player(book, "notes", storage=margin.storage).press("export").answer["download"]["text"], "utf-8"
    )
    return path


def test_every_heading_and_every_page_is_a_rule_that_names_its_page(folder):
    assert set(ids(folder)) == {
        *("Low Tide", "Plain", "First printing"),
        *(
            "Pêcheur",
            "Pêcheur > Names",
            "Pêcheur > Cœur & Größe",
            "Keeper",
            "Keeper > Names",
            "Keeper > 名前",
        ),
        *(
            "Combat",
            "Combat > Blows",
            "Combat > Blows > Example",
            "Combat > Flight",
            "Combat > Flight > Example",
        ),
    }
    reading = read(folder)
    marked = (game.with_marks(reading.folder, *page) for page in reading.titles.items())
    buttons = BeautifulSoup("".join(marked), "lxml").select(".workshop > [data-action=write]")
    assert [button["value"] for button in buttons] == list(ids(folder).values())


def test_ids_outlast_edits_elsewhere_and_new_titles(folder):
    before = ids(folder)
    edit(folder / "combat.md", "## Blows", "## Aiming\n\n### Example\n\nCy squints.\n\n## Blows")
    edit(folder / "Folk/Keeper.md", "# Keeper", "# Lamplighter")
    after = ids(folder)
    assert set(before.values()) < set(after.values())
    assert after["Combat > Flight > Example"] == before["Combat > Flight > Example"]
    assert after["Lamplighter > Names"] == before["Keeper > Names"]


def test_the_browser_is_sent_none_of_the_text_and_no_feature_that_needs_a_game(folder):
    book = read(folder).book
    edit(folder / "combat.md", "Blows", "Strokes")
    assert read(folder).book is book
    (folder / "game.yml").write_text("title: High Tide", "utf-8")
    retitled = Book.from_json(read(folder).book.to_json())
    assert [game.title for game in retitled.games.values()] == ["High Tide"]
    assert (list(retitled.games), modules_of(retitled)) == (list(book.games), modules_of(book))
    features = {name.split("/")[2] for name in modules_of(book) if name.startswith("macros/features/")}
    assert {"notes", "rolling"} <= features and features.isdisjoint({"table", "lab", "builder", "workbench"})


def test_a_note_is_gathered_under_its_page_and_outlasts_its_heading(folder):
    file = file_of_a_note(folder, "Pêcheur > Names", "Too few.")
    assert run("release", folder, "1").exit_code == 0
    said = run("notes", folder, file, "--site-url", "https://x.test/").stdout
    assert "## Pêcheur \u203a Names\n" in said and "Written on a draft." in said
    assert "(<https://x.test/Folk/P%C3%AAcheur%20d%27%C3%A9t%C3%A9/#names>)" in said

    edit(folder / "Folk/Pêcheur d'été.md", "## Names\n\nAnouk.", "## Boats\n\nA skiff.")
    said = run("notes", file, folder).stdout
    assert "Too few.<br>On “Pêcheur \u203a Names”, which has been renamed or removed." in said
    assert "What they saw" not in said
    assert "Pêcheur \u203a Names,unclear" in run("notes", "--csv", folder, file).stdout


def test_a_note_follows_its_heading_through_each_renaming(folder):
    file = file_of_a_note(folder, "Keeper > Names", "Too few.")
    run("release", folder, "1")
    released = json.loads((folder / "editions/1.json").read_bytes())["rules"]
    edit(file, "as-today", released[ids(folder)["Keeper > Names"]]["digest"])
    edit(folder / "Folk/Keeper.md", "## Names", "## Nicknames")
    run("release", folder, "2")
    (folder / "Folk/Keeper.md").rename(folder / "Warden.md")
    said = run("notes", folder, file).stdout
    assert "## Keeper \u203a Nicknames\n" in said and "(<Warden/#nicknames>)" in said
    assert "renamed" not in said and "changed" not in said
    assert "Keeper \u203a Nicknames,unclear" in run("notes", "--csv", folder, file).stdout

    reading = read(folder)
    page = game.added_pages(reading.book)[1]
    html = game.added_html(reading.book, reading.declared, reading.folder, reading.titles, page)
    designer = Player(reading.book, "notes")
    designer.identity["headings"] = BeautifulSoup(html, "lxml").select_one("[data-headings]")["data-headings"]
    assert designer.give(notes=file.read_text("utf-8")).all("data-notes-on") == [
        ids(folder)["Keeper > Nicknames"]
    ]


def test_a_note_follows_a_heading_that_no_release_recorded_by_its_text(folder):
    edit(folder / "Folk/Keeper.md", "Isolde, Morwen.", "Isolde, Morwen, Tamsin or Demelza.")
    file, reading = file_of_a_note(folder, "Keeper > Names", "Too few."), read(folder)
    digests = game.with_all_headings(reading.book, reading.folder, reading.titles)[1]
    edit(file, "as-today", digests[ids(folder)["Keeper > Names"]])
    edit(folder / "Folk/Keeper.md", "## Names", "## Nicknames")
    assert "## Keeper \u203a Nicknames\n" in run("notes", folder, file).stdout
    edit(folder / "combat.md", "Ann strikes.", "Isolde, Morwen, Tamsin or Demelza.")
    assert "renamed or removed" in run("notes", folder, file).stdout


def test_the_current_folder_is_the_book_only_for_notes_on_headings(folder, monkeypatch):
    file = file_of_a_note(folder, "Plain", "Too few.")
    monkeypatch.chdir(folder)
    assert "## Plain\n" in run("notes", file).stdout
    file.write_text('{"format": 2, "notes": [{"rule": "faerie-task", "kind": "loved"}]}', "utf-8")
    assert "(`faerie-task`)" in in_a_process("notes", file, cwd=folder).stdout


def test_an_unfinished_note_outlasts_its_heading(folder):
    margin = Player(whole_book(folder), "margin").send("write", value=ids(folder)["Keeper > Names"])
    margin.type(text="Half a")
    edit(folder / "Folk/Keeper.md", "## Names", "## Nicknames")
    later = Player(whole_book(folder), "margin", storage=margin.storage)
    assert (later.value("text"), later.text(".widget-title")) == ("Half a", "A note on “Keeper \u203a Names”")
    assert "Half a" in str(later.press("keep").saved)


def test_a_backup_holds_work_from_a_page_with_any_address(folder):
    book, rule = whole_book(folder), ids(folder)["Pêcheur"]
    margin = Player(book, "margin", page=book.rules[rule].page).send("write", value=rule).type(text="Hm")
    margin.press("keep").send("write", value=rule)
    file = Player(book, "backup", storage=margin.storage).press("export").answer["download"]["text"]
    assert "%C3" in file and "Hm" in str(Player(book, "backup").give(backup=file).saved)


@pytest.mark.parametrize("title", ["Low Tide", "High Tide"])
@pytest.mark.parametrize("site", ["https://x.test/", "https://x.test/other/"])
def test_a_backup_from_before_a_move_or_a_new_title_is_restored_once_the_reader_says_so(folder, title, site):
    earlier = Player(read(folder).book, "backup", storage={"house-rules": RULES})
    file = earlier.press("export").answer["download"]
    edit(folder / "README.md", "Low Tide", title)
    reader = Player(read(folder).book, "backup")
    reader.identity["site"] = site
    reader.give(backup=file["text"])
    if title == "High Tide" or "other" in site:
        assert ("another book" in reader.text("[data-offer]"), reader.saved) == (True, {})
        reader.press("restore", "add" if title == "Low Tide" else "replace")
    assert reader.saved["house-rules"] == RULES


@pytest.mark.parametrize(
    "address", ["../", "a/%2E%2e/", "./", "//x.test/", "/a/", "javascript:x", "a\\b/", "a b/"]
)
def test_an_address_that_leaves_the_book_is_not_in_it(address):
    assert not is_in_this_book(address)


def test_a_release_writes_one_record_with_no_draft_or_comment_in_it(folder, monkeypatch):
    before = read_tree(folder)
    assert (read(folder).book.edition, len(game.added_pages(read(folder).book))) == ("draft", 1)
    monkeypatch.chdir(folder.parent)
    assert run("release", "1.0", "2400").exit_code == run("release", "2400", "v1.1").exit_code == 0
    monkeypatch.chdir(folder)
    assert run("release", "2").exit_code == 0
    after = read_tree(folder)
    assert after.keys() - before.keys() == {f"editions/{name}.json" for name in ("1.0", "1.1", "2")}
    record = after["editions/2.json"].decode()
    assert json.loads(record)["rules"][ids(folder)["Plain"]]["text"] == ["Only words."]
    assert "smuggler" not in record and read(folder).book.edition == "2"
    for edition in ("2.0", "1.5", "soon"):
        assert isinstance(run("release", folder, edition).exception, SystemExit | BuildError)
    assert read_tree(folder) == after


def test_the_errata_follow_what_is_renamed_and_name_a_page_once(folder):
    run("release", folder, "1")
    assert errata(folder)[0] == []
    (folder / "Folk/Keeper.md").rename(folder / "Warden.md")
    edit(folder / "Warden.md", "Morwen", "Wenna")
    edit(folder / "combat.md", "## Flight", "## Retreat")
    (folder / "Folk/Pêcheur d'été.md").unlink()
    (folder / "fish.md").write_text(
        "# Fish\n" + "".join(f"## Fish {n}\n\nIt swims.\n" for n in range(300)), "utf-8"
    )
    found, html = errata(folder)
    assert ("changed", "Keeper > Names Isolde, MorwenWenna.") in found
    assert ("added", "Fish (a new page, with 300 headings)") in found
    assert ("removed", "Pêcheur Pêcheur") in found
    assert len(found) <= 6 and "swims" not in html and "runs away" not in html
    run("release", folder, "2")
    assert errata(folder)[0] == found


@pytest.mark.parametrize(
    ("old", "new", "hidden"),
    [
        ("# Keeper", "---\npublished: false\n---\n# Keeper", "Keeper"),
        ("the lamp all", "%%the lamp%% all", "lamp"),
        ("Isolde, Morwen.", "<!-- Isolde, *Morwen*. -->", "Morwen"),
        ("## 名前\n\n海", "{% comment %}\n## 名前\n\n海\n{% endcomment %}", "名前"),
    ],
)
def test_what_is_hidden_after_a_release_stays_out_of_the_errata(folder, old, new, hidden):
    run("release", folder, "1")
    edit(folder / "Folk/Keeper.md", old, new)
    edit(folder / "combat.md", "Ann strikes", "Ann misses")
    found, html = errata(folder)
    assert hidden not in html and json.dumps(hidden)[1:-1] not in html
    assert ("changed", "Combat > Blows > Example Ann strikesmisses.") in found


@pytest.mark.parametrize("how", ["draft", "comment", "hidden folder"])
def test_what_is_hidden_in_an_embedded_note_stays_out_of_the_errata(folder, how):
    edit(folder / "plain.md", "Only words.", "![[Keeper]]\n\n")
    run("release", folder, "1")
    if how == "hidden folder":
        (folder / "Folk").rename(folder / ".Folk")
    elif how == "draft":
        edit(folder / "Folk/Keeper.md", "# Keeper", "---\npublish: false\n---\n# Keeper")
    else:
        edit(folder / "Folk/Keeper.md", "the lamp", "%%the lamp%%")
        edit(folder / "Folk/Keeper.md", "## Names", "%%\n## Names")
    assert not {"lamp", "Morwen"} & set(re.findall(r"\w+", errata(folder)[1]))


def test_the_kits_pages_give_way_to_the_authors(folder):
    write_folder(folder, {"Playtest-Notes.md": "Mine."})
    reading = read(folder)
    assert [page.address for page in game.added_pages(reading.book)] == ["playtest-notes-2/"]
