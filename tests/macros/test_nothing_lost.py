"""What every widget owes its reader: undo, whole figures, a true screen, and care for what it cannot read."""

import json
import zlib
from base64 import b64encode

import pytest

from macros.kit import Link
from rules_py import HouseRules
from rules_py.core import Limit, RuleError, Tally
from tests.macros.faerie.test_duel import take_a_turn
from tests.macros.features.test_builders import BRYONY, TIMAS
from tests.macros.features.test_notes import file_of, noted
from tests.macros.features.test_table import track
from tests.player import BOOK, Player


def downloaded(player, action="export"):
    return player.press(action).answer["download"]["text"]


def heading(player):
    return player.text(".widget-title")


def test_a_fight_under_way_outlasts_any_number_of_other_links():
    duel = take_a_turn(Player("duel").type(name="Pip").open(Player("duel", seed=99).link()))
    ((key, fight),) = [each for each in duel.storage.items() if each[1].startswith("{") and "@" in each[0]]
    for seed in range(25):
        duel.open(Player("duel", seed=seed).link()).type(name="Nettle")
    assert duel.storage.get(key) == fight
    assert len([key for key in duel.storage if key.startswith("widget/")]) < 25


def test_every_set_of_house_rules_can_be_brought_back():
    page = Player("house-rules").type(name="Mine", damage="full")
    page.open(Player("house-rules").type(name="Theirs", mishaps="off").link()).press("adopt")
    margin = Player("margin", storage=page.storage).press("book-rules")
    assert page.send("show").notice is None
    assert [tag.text for tag in page.page.select("[data-action=bring-back]")] == ["“Theirs”", "“Mine”"]
    assert "Theirs" in margin.press("undo").text("[data-book-wide]")
    assert page.send("show").press("bring-back").value("damage") == "full"


def test_going_back_to_the_last_duel_keeps_this_one():
    duel = take_a_turn(Player("duel"))
    first = duel.result()
    second = take_a_turn(duel.press("draw")).result()
    assert duel.reload().press("close-link").result() == first
    assert duel.press("close-link").result() == second


def test_giving_up_asks_first():
    duel = Player("duel").press("yield", "")
    assert not duel.all("data-outcome")
    assert "Yes, give up" not in duel.press("yield", "no").text()
    assert duel.press("yield", "").press("yield", "yes").all("data-outcome") == ["failure"]


def test_a_friend_is_not_dealt_a_hand_that_was_seen_nor_shown_one_after_a_reload():
    duel = Player("duel", seed=3)
    seen = duel.all("data-card")
    hand = duel.type(players="friend").press("look").all("data-card")
    assert hand and hand != seen
    assert duel.reload().all("data-card") == []


def test_rolled_dice_outlast_another_character_and_another_roll():
    builder = Player("pupil-builder").type(name="Ada").press("turn", "scores").type(method="dice")
    rolls = builder.value("rolls")
    assert builder.press("draw").reload().press("undo").value("rolls") == rolls
    builder.type(method="points").press("new")
    next_day = builder.close_browser().press("fetch").press("turn", "scores")
    assert next_day.type(method="dice").value("rolls") == rolls


def test_dropped_skills_come_back_one_by_one_and_take_no_later_change_unseen():
    builder = Player("faerie-builder").give(timas=TIMAS).press("turn", "skills")
    whole = downloaded(builder)
    assert "Removed Fencing" in builder.press("drop", "skills=0").text(".undo.in-view")
    builder.press("drop", "skills=0").press("turn", "who").type(name="Tim").type(name="Timothy")
    changed = downloaded(builder)
    for action, then in (("undo", whole), ("undo-undo", changed)):
        for _ in range(5):
            builder.close_browser().press(action)
        assert downloaded(builder) == then


def test_a_new_bonus_counts_from_the_next_exchange():
    wands = Player("check", mode="wands", size=9, rival_bonus=40, seed=2).press("settle")
    dice, steps = wands.all("data-die"), wands.text(".steps")
    wands.type_slowly(bonus=12).type(rival_bonus=0)
    assert (wands.all("data-die"), wands.text(".steps"), wands.all("data-knocks")) == (
        dice,
        steps,
        ["1", "0"],
    )
    assert "+ 12" in wands.press("exchange").text(".baize")
    assert wands.friend().open(wands.link()).text(".steps") == wands.text(".steps")
    fought = wands.text(".steps")
    assert wands.type(size=3).press("close-link").text(".steps") == fought


def test_renaming_a_fencer_keeps_the_labs_run():
    assert Player("lab").press("run").press("stop").type(name="Puck").all("data-done") == ["10"]


def test_a_draft_stays_with_its_rule_and_is_kept_once():
    margin = Player("margin").send("write", value="faerie-task").type(text="Odd.")
    assert margin.send("write", value="faerie-duel").value("text") == ""
    margin.press("write", "faerie-task").press("keep").send("keep")
    (note,) = json.loads(downloaded(Player("notes", storage=margin.storage)))["notes"]
    assert (note["rule"], note["text"]) == ("faerie-task", "Odd.")


def test_half_a_figure_is_never_saved():
    table = Player("table").give(timas=TIMAS)
    builder = Player("faerie-builder").give(timas=TIMAS).press("turn", "skills")
    skill = next(name for name in builder.all("name") if name.startswith("level-"))
    for player, name, wrong, right in (
        (table, track(table, "hit_points"), 16, 12),
        (builder, skill, 25, 11),
        (Player("house-rules"), "lucky_above", 450, 14),
    ):
        stored = player.saved
        assert player.type_slowly(**{name: wrong}).error(name)
        assert player.saved == stored
        player.type_slowly(**{name: right})
        assert Player(player.identity["widget"], storage=player.storage).saved != stored
        assert (player.value(name), player.error(name)) == (str(right), None)


@pytest.mark.parametrize("typed", ["2,000", "2 000", " 2000 ", "2\u202f000"])
def test_thousands_are_read(typed):
    assert Limit("Duels", 2, 10**6).read(typed) == 2000


@pytest.mark.parametrize("typed", ["2,00", "2.000", "0,200"])
def test_a_doubtful_figure_is_refused(typed):
    with pytest.raises(RuleError):
        Limit("Duels", 2, 10**6).read(typed)


def test_a_field_that_has_gone_does_not_stop_a_link():
    assert Player("check").type(difficulty="x").type(mode="spell").link()


def test_a_heading_travels_with_its_link_and_goes_with_its_subject():
    page = {"title": "Timas freezes the brook", "size": "person"}
    assert (
        heading(Player("spell", **page).open(Player("spell", **page).press("draw").link())) == page["title"]
    )
    set_up = Link("spell", "spell", BOOK.edition, "", {"title": "An ass’s head", "verb": "change"}, {})
    sender = Player("spell", **page).open(BOOK.links.write(set_up))
    assert heading(sender.friend().open(sender.link())) == "An ass’s head"
    assert (
        heading(sender.type(verb="destroy")) == heading(sender.friend().open(sender.link())) == "Cast a spell"
    )
    assert (
        heading(sender.friend().open(sender.type(called="<b>Mine").value("called") and sender.link()))
        == "<b>Mine"
    )
    assert heading(Player("duel", title="Nettle bars the stair").type(preset="goblins")) == "Fight a duel"


def test_the_labs_own_duels_have_no_sender_and_no_borrowed_heading():
    lab = Player("lab").type(duels=2).press("run")
    duel = Player("duel", title="Captain Sloe bars the stair", rival_name="Captain Sloe")
    duel.open(lab.page.select_one("[data-example]")["href"])
    assert (heading(duel), duel.notice) == ("Fight a duel", "Set up and ready.")


def test_after_a_link_the_lab_offers_the_readers_rules():
    lab = Player("lab", storage=Player("house-rules").type(damage="full").storage).open(Player("lab").link())
    assert lab.press("my-rules").value("damage") == "full"


def test_a_friends_rules_stay_with_the_friends_character():
    link = Player("faerie-builder").give(timas=TIMAS).type(merit_cost="graded").link()
    builder = Player("faerie-builder").type(name="Mine").open(link)
    assert builder.text("[data-house-rules]")
    assert builder.press("fetch").text("[data-house-rules]") is None


def test_what_the_book_filled_in_or_could_not_read_is_said():
    assert "dealt by the book" in Player("contest").type(cards="7H 8H 9H").text(".baize")
    assert Player("mission").type(cards="3H 4S KD").all("data-card") == []
    assert "draws no cards" in Player("task", skill=0).type(cards="KH").error("cards")
    assert "success with 3 cards" in Player("task").type(cards="KH").text()
    assert Player("spell", size="person", reach="anywhere").type(reach="").value("size") == "person"


def test_an_old_link_with_cards_that_were_not_due_still_opens():
    link = BOOK.links.read(Player("task").type(cards="KH").link())
    task = Player("task").open(BOOK.links.write(link._replace(inputs=link.inputs | {"skill": "0"})))
    assert (task.all("data-notice"), task.all("data-card")) == (["info"], ["KH"])
    assert "success with 0 cards" in task.text()


def test_no_interval_of_a_share_passes_one():
    tally = Tally(runs=2)
    tally.sums["d won"] = tally.squares["d won"] = 2
    assert tally.estimate("d", "won").high == 1


@pytest.mark.parametrize(
    ("make", "rule"),
    [
        (lambda: Player("task", page="faerie/wounds/"), "faerie-wounds"),
        (lambda: Player("duel", rival_kind="band"), "faerie-mooks"),
        (lambda: Player("check", mode="spell"), "hogwarts-spells"),
        (lambda: Player("lab").type(wound_cap="off"), "faerie-wounds"),
    ],
)
def test_a_note_starts_under_the_likeliest_rule(make, rule):
    assert json.loads(downloaded(noted(make(), "Hm.")))["notes"][0]["rule"] == rule


def test_a_note_that_is_sent_again_takes_its_signature():
    designer = Player("notes").give(a=file_of({"id": "1"})).give(b=file_of({"id": "1", "writer": "Ann"}))
    assert (designer.all("data-count"), "from Ann" in designer.text("[data-note]")) == (["1"], True)


@pytest.mark.parametrize("start", ["[25/12/2026, 10:31] Ann: ", "{Ann} ", "// "])
def test_links_are_found_in_any_text(start):
    chat = f"{start}{noted(Player('task'), 'One').link()}\nand {Player('task').link()}"
    designer = Player("notes").give(chat=chat)
    assert designer.all("data-count") == ["1"]
    assert "Link 2: It is a link to a “task”" in designer.text("[data-faults]")


def test_the_links_in_a_file_may_unpack_only_so_far():
    large = BOOK.links.write(Link("notes", "notes", "0.1.0", "", {"sent": file_of() + " " * 900_000}, {}))
    assert "unpack to over 20 MB" in Player("notes").give(chat=f"#{large}\n" * 500).text("[data-faults]")


def test_a_link_that_is_too_long_for_a_chat_says_so():
    notes = noted(Player("task"), "Short.")
    assert notes.press("share").text("[data-too-long]") is None
    notes = noted(Player("task", storage=notes.storage), " ".join(str(n**7) for n in range(300, 550)))
    assert notes.press("share").page.select("[data-too-long] [data-action=export]")


@pytest.mark.parametrize("over", [0, 1])
def test_share_counts_the_words_that_go_with_the_link(monkeypatch, over):
    task = Player("task")
    words = "w" * (2000 - len(task.link()) - len("\n") + over)
    monkeypatch.setattr(BOOK.widgets["task"], "in_words", lambda _: words)
    warning = "With its words, this link has 2,001 characters, and a chat message holds 2,000."
    assert task.press("share-result").text("[data-too-long]") == (
        f"{warning} Copy the link alone" if over else None
    )
    assert len(task.send("show").all("data-too-long")) == over
    assert task.press("share").text("[data-too-long]") is None


def test_a_pile_of_accents_is_refused_before_it_is_sorted():
    name = "a" + "\u0301\u0316" * 100_000
    link = Link(
        "x",
        "faerie-builder",
        "0.1.0",
        "abcd",
        {"character": json.dumps({"format": 1, "game": "faerie", "name": name}, ensure_ascii=False)},
        {},
    )
    assert "over 30 accents" in Player("faerie-builder", id="x").open(BOOK.links.write(link)).notice
    with pytest.raises(RuleError, match="over 30 accents"):
        HouseRules(damage=name)


def test_names_keep_their_vowels():
    builder = Player("faerie-builder").type(name="किरण देवी")
    assert builder.press("export").answer["download"]["name"] == "किरण-देवी.json"


def test_what_cannot_be_read_is_kept_told_of_and_exported():
    batch = b64encode(zlib.compress(file_of({"kind": "praised"}).encode())).decode()
    unread = {
        "character/1": '{"format": 9, "name": "Later"}',
        "table/1": '{"game": "chess"}',
        "house-rules": '{"format": 9}',
        "note/1": '{"format": 9}',
        "gathered/1": batch,
    }
    storage = dict(unread)
    for name in ("faerie-builder", "table", "house-rules", "notes"):
        assert "kept untouched" in Player(name, storage=storage).text("[data-unread]")
    Player("house-rules", storage=storage).type(damage="full")
    Player("notes", storage=storage).give(more=file_of({})).press("clear")
    assert set(unread.values()) <= set(
        json.loads(downloaded(Player("backup", storage=storage)))["saved"].values()
    )
    shelf = downloaded(Player("faerie-builder", storage=storage), "export-all")
    assert unread["character/1"] in Player("faerie-builder").give(shelf=shelf).storage.values()


def test_a_character_that_another_tab_deleted_can_be_had_back():
    builder = Player("faerie-builder").give(timas=TIMAS)
    Player("faerie-builder", storage=builder.storage).press("delete")
    assert "another tab" in builder.send("show").press("undelete").notice
    assert len(builder.press("undo", "anyway").all("data-kept")) == 1


def test_clearing_gathered_notes_can_be_undone_next_day():
    designer = Player("notes").give(some=file_of({})).press("clear")
    assert designer.saved == {}
    assert designer.close_browser().press("unclear").all("data-count") == ["1"]


def test_a_backup_restores_everything_or_adds_what_is_missing_and_can_be_undone():
    theirs = Player("table", storage=Player("pupil-builder").give(a=BRYONY).storage).give(a=TIMAS).saved
    file = downloaded(Player("backup", storage=dict(theirs)))
    assert Player("backup").give(backup=file).saved == theirs

    backup = Player("backup", storage=Player("table").give(a=BRYONY).storage)
    mine = backup.saved
    assert "1 character" in backup.give(backup=file).text(".notice")
    assert backup.press("restore", "replace").saved == theirs
    assert backup.reload().press("undo").saved == mine
    added = backup.give(backup=file).press("restore", "add").saved.keys() - mine.keys()
    assert {key.partition("/")[0] for key in added} == {"character"}
    assert "not a backup" in backup.give(timas=TIMAS).notice
