import csv
import io
import json

import markdown
import pytest
from bs4 import BeautifulSoup

from macros.features.book import margin_html, open_book
from macros.kit import BookError, Link, testing
from tests.commands import rulebook
from tests.editions import book_after
from tests.macros.features.test_notes import noted, saved
from tests.player import BOOK, HOSTILE, Player, read_link, wander

SITE = "https://x.test/"
INVITATION = {
    "format": 1,
    "id": "first",
    "title": "Twelve hit points",
    "message": "Duels drag.\nDoes this help?",
    "house_rules": {"full_hit_points": 12},
    "things": [{"text": "Fight the Captain", "link": "faerie/duel/#try-duel"}, {"text": "Play at home"}],
    "questions": [
        {"text": "How long was it?", "kind": "choice", "choices": ["Too short", "About right", "Too long"]},
        {"text": "How tense?", "kind": "scale", "low": "Dull", "high": "Gripping"},
        {"text": "What would you change?"},
    ],
}


def offered(storage=None, **changes):
    return Player("invitation", storage=storage).give(invitation=json.dumps(INVITATION | changes))


def invited(storage=None, *, later=0, **changes):
    """The margin of someone who has taken it up. `later` sets them apart, as a real browser's clock would."""
    page = offered(storage, **changes).reload(later=later).press("take-part")
    return Player("margin", storage=page.storage)


def fields(player, start):
    return [name for name in dict.fromkeys(player.all("name")) if name.startswith(start)]


def answer(margin, *answers):
    return margin.type(**dict(zip(fields(margin, "answer-"), answers, strict=False)))


def sent_by(margin, name="Sam"):
    return Player("notes", storage=margin.storage).type(writer=name).link()


def gather(designer, *links):
    return designer.type(pasted="\n".join(links)).press("paste")


def votes(designer, number):
    return [int(row["data-votes"]) for row in designer.page.select("[data-question]")[number].select("tr")]


def rules_of(storage):
    return json.loads(storage.get("house-rules", "{}")).get("house_rules")


def fill(designer, **texts):
    """In the item that was added last."""
    item = designer.page.select(".drafted")[-1].select_one("[data-part]")["data-part"]
    return designer.type(**{f"{item}.{name}": text for name, text in texts.items()})


def titled(storage=None, title="Twelve"):
    return Player("invitation", storage=storage).type(**{"invitation.title": title})


def written(designer):
    return json.loads(designer.press("export").answer["download"]["text"])


# Writing one.


def test_an_invitation_is_written_from_the_rules_in_force_and_is_there_next_day():
    designer = titled().type(place="faerie/duel/#try-duel")
    Player("house-rules", storage=designer.storage).type(full_hit_points=12)
    fill(designer.press("add-question", "choice"), text="How long?", choices="- Short\n\n- Long, or 1,000")
    fill(designer.press("add-question", "choice"), text="Again?", choices="yes, no / maybe")
    fill(designer.press("add-question", "scale"), text="How tense?", high="Very")
    next_day = Player("invitation", storage=designer.storage)
    assert written(next_day) | {"id": ""} == {
        "format": 1,
        "id": "",
        "title": "Twelve",
        "message": "",
        "house_rules": {"full_hit_points": "12"},
        "things": [{"text": BOOK.widgets["duel"].heading, "link": "faerie/duel/#try-duel"}],
        "questions": [
            {"text": "How long?", "kind": "choice", "choices": ["Short", "Long, or 1,000"]},
            {"text": "Again?", "kind": "choice", "choices": ["yes", "no", "maybe"]},
            {"text": "How tense?", "kind": "scale", "high": "Very"},
        ],
    }
    tester = next_day.friend().open(next_day.link())
    assert ("Full hit points: 12" in tester.text(), tester.saved) == (True, {})


def test_once_sent_it_keeps_its_rules_until_the_designer_says_otherwise():
    rules = Player("house-rules").type(full_hit_points=12)
    (designer := titled(rules.storage)).link()
    rules.type(full_hit_points=9)
    assert written(designer.send("show"))["house_rules"] == {"full_hit_points": "12"}
    assert written(designer.press("use-rules"))["house_rules"] == {"full_hit_points": "9"}
    assert written(designer.press("undo"))["house_rules"] == {"full_hit_points": "12"}


@pytest.mark.parametrize(
    ("pasted", "address", "words"),
    [
        (f"{SITE}faerie/wounds/", "faerie/wounds/", "Read “Wounds”"),
        ("x.test/faerie/wounds", "faerie/wounds/", "Read “Wounds”"),
        ("HTTP://X.TEST/faerie/wounds/index.html?q=cap", "faerie/wounds/", "Read “Wounds”"),
        (f"Look here ({SITE}faerie/duel/%23faerie-duel).", "faerie/duel/#faerie-duel", "Look here"),
        (f" {SITE}faerie/duel/#faerie-duel ", "faerie/duel/#faerie-duel", "Read “The round”"),
        ("https://x.test", "./", "Read the front page"),
    ],
)
def test_a_link_is_taken_as_people_paste_it(pasted, address, words):
    designer = titled().type(pasted=pasted).press("add-link").send("add-link")
    assert written(designer)["things"] == [{"text": words, "link": address}]


@pytest.mark.parametrize(
    "pasted",
    ["https://y.test/faerie/", "https://x.test.y.test/", "https://ax.test/", "javascript:alert(1)", "wounds"],
)
def test_a_foreign_link_is_refused_beside_its_field(pasted):
    designer = titled().type(pasted=pasted).press("add-link")
    assert "not a link into this book" in designer.error("pasted")
    assert (designer.all("data-thing"), designer.value("pasted")) == ([], pasted)
    assert "Mend the marked field" in designer.press("share").notice


def test_a_result_can_be_a_thing_to_try_and_says_if_its_rules_are_others():
    rules = Player("house-rules").type(wound_cap="off")
    theirs, books = Player("task", storage=rules.storage).link(), Player("task").link()
    designer = titled(rules.storage).type(pasted=theirs).press("add-link")
    assert not designer.all("data-apart")
    assert "cut off" in designer.type(pasted=books[:-3]).error("pasted")
    things = written(designer.type(pasted=books))["things"]  # without pressing Add
    assert [SITE + thing["link"] for thing in things] == [theirs, books]
    assert len(designer.all("data-apart")) == 1


def test_an_unfinished_invitation_says_what_it_lacks():
    designer = Player("invitation").press("add-question", "choice")
    assert designer.press("share").notice == "The invitation needs a title."
    assert (
        "Question 1: It needs some words" in designer.type(**{"invitation.title": "T"}).press("share").notice
    )
    assert "two choices or more" in fill(designer, text="Well?", choices="Yes").press("share").notice
    assert "invitation-part" in " ".join(designer.storage) and not designer.all("data-link")


def test_undoing_a_removal_undoes_nothing_else_and_two_tabs_lose_nothing():
    designer = fill(titled().press("add-question", "text"), text="One?")
    other_tab = Player("invitation", storage=designer.storage)
    designer.press("drop")
    fill(other_tab.press("add-question", "text"), text="Two?")
    assert [question["text"] for question in written(designer.reload().press("undo"))["questions"]] == [
        "One?",
        "Two?",
    ]


def test_a_second_invitation_leaves_the_first_and_a_deleted_one_comes_back():
    designer = titled(title="First")
    first = written(designer)
    second = written(designer.press("turn-to").type(**{"invitation.title": "Second"}))
    assert first["id"] != second["id"]
    assert written(designer.type(draft=first["id"])) == first
    assert written(designer.press("delete")) == second
    assert written(designer.press("undo")) == first


def test_a_newer_invitation_in_another_tab_does_not_take_the_place_of_this_one():
    this_tab = Player("invitation", storage=titled(title="First").storage)
    Player("invitation", storage=this_tab.storage).press("turn-to").type(**{"invitation.title": "Second"})
    assert this_tab.send("show").value("invitation.title") == "First"


# Reading one.


@pytest.mark.parametrize(
    "link", ["https://y.test/", "//y.test/", "javascript:alert(1)", "../../a/", "/a/", "a/\\b", "data:,x"]
)
def test_an_invitation_that_leads_out_of_the_book_is_refused(link):
    things = [{"text": "Go", "link": link}]
    inputs = {"sent": json.dumps(INVITATION | {"things": things})}
    forged = BOOK.links.write(Link("invitation", "invitation", BOOK.edition, "", inputs, {}))
    for tester in (offered(things=things), Player("invitation").open(forged)):
        assert "is not a place in this book" in tester.notice
        assert "take-part" not in tester.all("data-action")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "newer edition"),
        ({"house_rules": {"luck": 1}}, "luck"),
        ({"house_rules": {"full_hit_points": 0}}, "not 0"),
        ({"title": "x" * 81}, "80 characters"),
        ({"questions": [{"text": "A?"}] * 2}, "Questions: Two say “A?”"),
        (
            {"questions": [{"text": f"{number}?"} for number in range(21)]},
            "Questions: There may be 20, not 21",
        ),
        ({"questions": [{"text": "A?", "kind": "essay"}]}, "Question 1"),
        ({"questions": [{"text": "A?", "choices": ["a", "b"]}]}, "should be choice"),
        ({"things": "all"}, "should be a list"),
    ],
)
def test_a_bad_file_names_its_fault_and_changes_nothing(changes, cause):
    tester = offered(**changes)
    assert (cause in tester.notice, tester.saved) == (True, {})


def test_it_opens_from_a_saved_chat_and_each_page_turns_away_the_others_file():
    link, file = titled().link(), json.dumps(INVITATION)
    assert "Twelve" in Player("invitation").give(chat=f"Ann: {link}.".encode("utf-16")).text(".step-title")
    assert "notes page" in Player("invitation").give(notes='{"format": 1, "notes": []}').notice
    assert "It is an invitation" in Player("notes").give(a=file).text("[data-faults]")
    assert "It is an invitation" in gather(Player("notes"), link).text("[data-faults]")


# Taking part.


def test_a_reader_with_no_invitation_has_an_empty_margin():
    assert Player("margin").html.strip() == ""
    keys = BeautifulSoup(margin_html(BOOK, ""), "lxml").find("rule-margin")["data-wakes-for"].split()
    assert invited(house_rules={}).storage.keys() & keys
    assert not invited().press("finish").storage.keys() & keys
    assert not titled().storage.keys() & keys


def test_the_testers_own_rules_are_put_aside_with_warning_and_come_back():
    own = Player("house-rules").type(wound_cap="off", name="Ours")
    mine = own.storage["house-rules"]
    assert "No wound cap" in offered(own.storage).text("[data-own-rules]")
    invited(own.storage)
    assert rules_of(own.saved) == {"full_hit_points": 12}
    margin = invited(own.storage, id="second", house_rules={})
    assert rules_of(own.storage) is None
    assert "Your own house rules are back" in margin.press("finish").text()
    assert (own.storage["house-rules"], margin.all("data-checklist")) == (mine, [])
    assert margin.press("unfinish").all("data-checklist") and rules_of(own.storage) is None
    margin.press("finish")
    own.send("show").type(damage="full")
    assert not margin.press("unfinish").all("data-checklist")
    assert rules_of(own.saved) == {"wound_cap": "off", "damage": "full"}


def test_the_checklist_says_when_other_rules_are_in_force():
    margin = invited()
    assert not margin.all("data-astray")
    Player("house-rules", storage=margin.storage).type(full_hit_points=5)
    assert margin.send("show").all("data-astray")
    assert rules_of(margin.press("invited-rules").saved) == {"full_hit_points": 12}
    assert not margin.all("data-astray")


def test_the_checklist_follows_from_page_to_page_and_survives_opening_the_link_again():
    margin = answer(invited(), "Too long", "4")
    margin.type(**{fields(margin, "tried-")[0]: "on"})
    elsewhere = Player("margin", page="faerie/magic/", storage=margin.storage)
    assert elsewhere.text("[data-done]") == "3 of 5"
    assert elsewhere.page.select_one("[data-thing] a")["href"] == "../../faerie/duel/#try-duel"
    assert invited(margin.storage).press("set").text("[data-done]") == "2 of 5"


def test_an_answer_that_is_too_long_stays_in_its_field_and_holds_up_no_note():
    margin = answer(invited(), "Too long", "4", "x" * 2001)
    name = fields(margin, "answer-")[2]
    assert ("2,000 characters" in margin.error(name), len(margin.value(name))) == (True, 2001)
    assert "is kept" in margin.send("write", value="faerie-task").press("keep").text()


def test_coming_to_the_page_again_closes_the_preview_of_a_link():
    margin = answer(invited(), "Too long")
    notes = Player("notes", storage=margin.storage).open(sent_by(margin))
    answer(margin, "Too short")
    assert "Too short" in notes.send("show", arrived="anew").text("[data-own-answers]")


def test_only_one_invitations_answers_are_sent_and_old_ones_can_be_deleted():
    margin = answer(invited(), "Too long")
    answer(invited(margin.storage, id="other", title="Other"), "Too short")
    notes = Player("notes", storage=margin.storage)
    assert [each["title"] for each in written(notes)["responses"]] == ["Other"]
    assert "delete-answers" not in notes.all("data-action")
    first = notes.page.find("option", string="Answers to “Twelve hit points”")["value"]
    assert written(notes.type(answers=first))["responses"][0]["answers"][0]["answer"] == "Too long"
    before = notes.saved
    assert "Twelve" not in notes.press("delete-answers").text()
    assert notes.press("undo").saved == before
    assert "share" not in notes.type(answers="none").all("data-action")


@pytest.mark.parametrize("widget", ["margin", "invitation", "notes"])
def test_a_restless_tester_breaks_nothing(widget):
    tester = invited(Player("house-rules").type(wound_cap="off").storage)
    noted(Player("task", storage=tester.storage), "One")
    gather(Player("notes", storage=tester.storage), sent_by(answer(tester, "Too long", "1", "Less")))
    for seed in range(4):
        for player in wander(Player(widget, storage=tester.saved), 40, seed):
            ids = player.all("id")
            assert len(ids) == len(set(ids)) and "<img src=x" not in player.html
            assert "wound_cap" in "".join(player.storage.values())


# The answers.


def test_two_testers_of_one_name_are_two_and_a_revised_answer_counts_once():
    one, two = answer(invited(), "Too long", "2", "Less"), answer(invited(later=5), "Too long", "5")
    first, other = sent_by(one), sent_by(two)
    designer = gather(Player("notes"), first, other, first)
    assert designer.notice == "Gathered answers from 2 playtesters."
    assert (votes(designer, 0), votes(designer, 1)) == ([0, 0, 2], [0, 1, 0, 0, 1])
    assert "Sam, Sam (2)" in designer.text() and "an average of 3.5" in designer.text()

    renamed = Player("notes", storage=answer(one, "Too short", "2", "").storage).type(writer="Samira")
    revised = renamed.press("same-person", "yes").link()
    for order in ((revised, first), (first, revised)):
        pile = Player("notes", storage=designer.saved)
        for link in order:
            gather(pile, link)
        assert (votes(pile, 0), pile.all("data-answers")) == ([1, 0, 1], ["2"])
        assert "Less" not in pile.text() and "Samira" in pile.text() and "Sam (2)" not in pile.text()
    assert gather(designer, other).notice == "Gathered no new answers."


def test_answers_and_notes_travel_together_and_fit_a_chat():
    margin = answer(invited(), "About right", "4", "Nothing. It was over before the tea went cold.")
    for text in ("The last wound came from nowhere.", "Who leads after a tie?", "I liked the chandelier."):
        noted(Player("duel", storage=margin.storage).press("draw"), text)
    designer = Player("notes").open(link := sent_by(margin))
    assert (len(link) < 2000, votes(designer, 0), designer.saved) == (True, [0, 1, 0], {})
    assert designer.press("gather").notice == "Gathered 3 notes. Gathered answers from 1 playtester."


def test_a_reworded_question_or_other_rules_are_counted_apart():
    margin = answer(invited(), "Too long", "2")
    designer = gather(Player("notes"), sent_by(margin))
    questions = [INVITATION["questions"][0], {"text": "How calm?", "kind": "scale"}]
    margin = invited(margin.storage, questions=questions)
    assert margin.text("[data-done]") == "1 of 4"
    gather(designer, sent_by(answer(margin, "Too long", "5")))
    assert [votes(designer, number) for number in range(3)] == [[0, 0, 1], [0, 0, 0, 0, 1], [0, 1, 0, 0, 0]]
    gather(
        designer, sent_by(answer(invited(margin.storage, house_rules={"full_hit_points": 9}), "Too short"))
    )
    assert designer.all("data-answers") == ["1", "1"]


def with_choices(*choices):
    return [INVITATION["questions"][0] | {"choices": choices}]


def test_a_new_choice_keeps_the_answers_and_counts_each_person_once():
    one, two = answer(invited(), "Too long"), answer(invited(later=5), "Too short")
    designer = gather(Player("notes"), sent_by(one), sent_by(two))
    questions = with_choices("Too short", "About right", "Too long", "Endless")
    assert "look through it again. Your answers are kept." in offered(one.storage, questions=questions).text()
    assert "already taking part" in offered(one.storage).text()
    one = invited(one.storage, questions=questions)
    assert one.value(fields(one, "answer-")[0]) == "Too long"
    assert votes(gather(designer, sent_by(one)), 0) == [1, 0, 1, 0]
    assert votes(gather(designer, sent_by(answer(one, "Endless"))), 0) == [1, 0, 0, 1]
    assert designer.text().count("How long was it?") == 1


def test_an_answer_whose_choice_has_gone_is_not_said_to_be_kept():
    page = offered(answer(invited(), "Too long").storage, questions=with_choices("Too short", "Endless"))
    assert "1 of your answers no longer fits" in page.text("[data-dropped]")
    assert "answers are kept" not in page.text()


def test_answers_given_under_other_rules_are_counted_apart():
    astray = invited()
    Player("house-rules", storage=astray.storage).type(full_hit_points=5)
    answer(astray.send("show"), "Too short").press("invited-rules")
    astray.type(**{fields(astray, "answer-")[1]: "4"})
    designer = gather(Player("notes"), sent_by(astray), sent_by(answer(invited(later=5), "Too long"), "Bo"))
    assert designer.all("data-answers") == ["2", "1"]
    pooled = designer.page.select_one(".answers").select("[data-question] tr:not([data-votes='0']) th")
    assert sorted(row.text for row in pooled) == ["4", "Too long"]
    apart = designer.text(".answers:has([data-apart])")
    assert "Full hit points: 5" in apart and "not given under the invitation’s rules" in apart
    assert "counted apart" in saved(designer, "markdown") and "full_hit_points=5" in saved(
        designer, "answers"
    )
    assert gather(designer, sent_by(answer(astray, "About right"))).all("data-answers") == ["2"]


@pytest.mark.parametrize(("figure", "groups"), [("base_hand", ["1", "1"]), ("full_hit_points", ["2"])])
def test_answers_under_other_figures_are_apart_unless_the_invitation_set_those(tmp_path, figure, groups):
    old = book_after(tmp_path / "old", "0.2.0", {"0.2.0": {}})
    new = book_after(tmp_path / "new", "0.3.0", {"0.2.0": {figure: 4}, "0.3.0": {}})
    links = []
    for later, book in enumerate((old, new)):
        margin = answer(testing.Player(book, "margin", storage=invited(later=later).storage), "Too long")
        links.append(testing.Player(new, "notes", storage=margin.storage).link())
    designer = gather(testing.Player(new, "notes"), *links)
    assert designer.all("data-answers") == groups
    assert ("was 4" in (designer.text("[data-apart]") or "")) == (len(groups) == 2)


def test_answers_that_an_earlier_edition_stored_are_still_sent():
    storage = answer(invited(), "Too long").saved
    storage |= {key: json.dumps(json.loads(storage[key])[:2]) for key in storage if key.startswith("answer/")}
    assert votes(gather(Player("notes"), Player("notes", storage=storage).link()), 0) == [0, 0, 1]


def test_notes_that_were_sent_do_not_go_with_the_next_invitation_unless_asked():
    def texts(page):
        return [note["text"] for note in written(page)["notes"]]

    first = noted(Player("task", storage=invited().storage), "One")
    assert texts(first) == texts(first) == ["One"]
    second = noted(Player("task", storage=invited(first.storage, id="other").storage), "Two")
    assert (texts(second), len(second.all("data-sent-before"))) == (["Two"], 1)
    assert texts(second.type(resend="on")) == ["One", "Two"]


def test_one_testers_answers_are_removed_and_stay_out_until_they_change():
    one, two = answer(invited(), "Too long"), answer(invited(later=5), "Too short")
    designer = gather(Player("notes"), link := sent_by(one), sent_by(two)).press("remove-answers")
    assert votes(designer, 0) == [1, 0, 0]
    assert "1 that you had removed" in gather(designer, link).notice
    assert votes(gather(Player("notes").give(all=saved(designer, "json")), link), 0) == [1, 0, 0]
    assert votes(gather(designer, sent_by(answer(one, "About right"))), 0) == [1, 1, 0]


@pytest.mark.parametrize("text", [HOSTILE, "=1+1", "a;@b", "\u200f=1", "| x | [a](https://y.test) **b** # c"])
def test_everybodys_words_stay_words(text):
    questions = [{"text": text, "kind": "choice", "choices": [text, "No"]}, {"text": f"{text}?"}]
    page = offered(title=text, message=text, things=[{"text": text}], questions=questions)
    assert "<img src=x" not in page.html
    margin = answer(Player("margin", storage=page.press("take-part").storage), text, text)
    designer = gather(Player("notes"), sent_by(margin, text))
    assert "<img src=x" not in margin.html + designer.html
    assert (votes(designer, 0), designer.page.select_one(".said").text) == ([1, 0], text)

    html = BeautifulSoup(markdown.markdown(saved(designer, "markdown"), extensions=["tables"]), "html.parser")
    assert not html.select("a, img, em, code") and len(html.select("strong")) == 1
    assert {len(row.select("td, th")) for row in html.select("tr")} == {3}
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(saved(designer, "answers")), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.lstrip("\u200f ").startswith(("=", "@"))]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tester": ""}, "Response 1: It names no “tester”"),
        ({"tried": {"A": "perhaps"}}, "true or false"),
        ({"answers": [{"text": "A?", "kind": "scale", "answer": 6}]}, "Answer 1: Its “answer” should be"),
    ],
)
def test_a_bad_response_is_named(change, cause):
    file = {"format": 2, "notes": [], "responses": [{"invitation": "a", "tester": "b"} | change]}
    designer = Player("notes").give(file=json.dumps(file))
    assert (cause in designer.text("[data-faults]"), designer.saved) == (True, {})


def test_a_file_that_was_tidied_is_the_same_response_and_one_in_backticks_says_so():
    things = [{"text": "Z"}, {"text": "A"}]
    file = written(noted(Player("task", storage=answer(invited(things=things), "Too long").storage), "One"))
    designer = Player("notes").give(a=json.dumps(file)).give(b=json.dumps(file, sort_keys=True))
    assert "no new answers" in designer.notice
    assert "backticks" in designer.give(c=f"```json\n{json.dumps(file)}\n```").text("[data-faults]")


def test_the_command_prints_the_pages_answers(tmp_path):
    links = [sent_by(answer(invited(later=n), "Too long", str(n), "Zoë’s")) for n in (1, 4)]
    (tmp_path / "chat.txt").write_text("\n".join(links * 2), encoding="utf-8")
    designer = gather(Player("notes"), *links)
    whole = rulebook("notes", "chat.txt", cwd=tmp_path).stdout
    assert whole == saved(designer, "markdown") and "| Too long | 2 | Sam, Sam (2) |" in whole
    table = rulebook("notes", "chat.txt", "--answers", "--csv", cwd=tmp_path).stdout
    assert table.splitlines() == saved(designer, "answers").splitlines()
    assert [row[6] for row in csv.reader(table.splitlines()) if row[3] == "scale"] == ["1", "4"]


def test_a_backup_carries_a_playtest_but_adding_one_begins_none():
    margin = answer(invited(titled().storage), "Too long")
    backup = Player("backup", storage=margin.storage)
    assert "1 invitation of your own, 1 invitation that you took up" in backup.text()
    file = backup.press("export").answer["download"]["text"]
    assert (
        Player("margin", storage=Player("backup").give(a=file).storage)
        .press("same-person", "yes")
        .text("[data-done]")
        == "1 of 5"
    )
    added = Player("backup", storage={"writer": "Bo"}).give(a=file).press("restore", "add").storage
    assert not Player("margin", storage=added).all("data-checklist")
    assert rules_of(added) is None
    assert "Too long" in Player("notes", storage=added).press("same-person", "yes").text("[data-own-answers]")


def test_a_book_with_invitations_needs_a_page_of_notes():
    with pytest.raises(BookError, match="needs notes too"):
        open_book("0.1.0", list(BOOK.contents.games.values()), {"invitation": "a/"})


def test_an_invitation_stays_the_same_once_its_house_rule_has_become_the_books():
    page = Player("invitation").type(**{"invitation.title": "Round two"}).press("add-question", "text")
    page.type(**{page.page.select_one("[name$='.text']")["name"]: "Well?"}).link()
    (key,) = (key for key in page.storage if key.endswith("/rules"))
    settings = {"full_hit_points": BOOK.options["full_hit_points"].default}
    page.storage[key] = json.dumps({"format": 1, "name": "", "house_rules": settings})
    sent = read_link(Player("invitation", storage=page.storage).link()).inputs["sent"]
    assert json.loads(sent)["house_rules"] == {name: str(value) for name, value in settings.items()}
