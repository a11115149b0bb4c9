"""What the browser keeps: through a closed tab, between two tabs, from an older edition, and with no room."""

import json
import random
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.test_duelling import DUEL
from tests.macros.features.test_builders import TIMAS
from tests.released import kept_by

RELEASED = kept_by("0.2.0")["storage"]
BUILDER = "faerie/builder/", "faerie-builder"
# The first copying is cut off, as if its tab had been closed.
CUT_OFF = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  const request = put.apply(this, given);
  if (this.name === "moved") this.transaction.abort();
  return request;
};"""


def older_tab(reader):
    """A tab that runs none of today's script, and a way to write what an older edition would."""
    tab = reader.new_tab()
    tab.go("notices.txt")
    prefix = f"rulebook:1:{urlsplit(reader.url).path}:"
    return lambda texts: tab.page.evaluate(
        """([prefix, texts]) => Object.entries(texts).forEach(([key, text]) =>
          localStorage[text === null ? "removeItem" : "setItem"](prefix + key, text))""",
        [prefix, texts],
    )


def characters(reader):
    return [json.loads(text)["name"] for key, text in reader.saved().items() if key.startswith("character/")]


def test_a_duel_and_its_undo_outlast_the_tab_and_show_in_another(reader):
    duel = reader.open(DUEL, "duel")
    example, played = duel.result(), duel.press("play").result()
    reader.close_tab()
    duel = reader.open(DUEL, "duel")
    assert duel.result() == played != example

    other = reader.new_tab().open(DUEL, "duel")
    assert other.press("undo").result() == example
    expect(duel("[data-action=undo-undo]")).to_be_visible()
    assert duel.ready().result() == example


def test_a_hand_does_not_show_for_enter_twice_nor_on_coming_back(reader):
    duel = reader.open(DUEL, "duel").type(players="friend").press("look")
    duel("[data-action=play]").first.focus()
    reader.page.keyboard.press("Enter")
    duel.ready()
    reader.page.keyboard.press("Enter")
    assert duel.ready().all("data-card") == []

    assert duel.press("look").all("data-card")
    reader.turn_to("faerie/tasks/")
    reader.page.go_back()
    expect(duel(".curtain")).to_be_visible()
    assert duel.ready().all("data-card") == []


def test_a_half_typed_figure_is_a_draft_next_day_until_it_is_finished(reader):
    table = reader.open("table/", "table").give(TIMAS)
    table("[name^=hit_points]").fill("1")
    table.ready()
    reader.close_tab()
    table = reader.open("table/", "table")
    expect(table("[data-draft]")).to_have_text("Not saved yet. It is still 15.")
    table("[name^=hit_points]").focus()
    reader.page.keyboard.press("Enter")
    expect(table("[data-entry]").first).to_contain_text("Hit points 1.")


def test_older_storage_is_taken_up_though_that_is_cut_off_and_an_old_tab_goes_on_writing(reader):
    write = older_tab(reader)
    write(RELEASED)
    cut_off = reader.new_tab()
    cut_off.page.add_init_script(CUT_OFF)
    cut_off.go("faerie/glossary/")
    cut_off.page.wait_for_function("() => !!customElements.get('rule-widget')")
    assert cut_off.saved() == {}
    cut_off.page.close()

    builder = reader.open(*BUILDER)
    assert RELEASED.items() <= reader.saved().items()
    zoe, moth = (key for key, text in RELEASED.items() if text.startswith('{"format":1,"game":"faerie"'))
    builder.type(name="Ours")
    write({moth: RELEASED[moth].replace("Moth", "Theirs"), zoe: None, "character/1": TIMAS})
    expect(builder("[data-kept]")).to_have_count(3)
    assert {"Ours", "桜 Theirs", "Timas"} < set(characters(reader))
    assert "Zoë Thistle" not in characters(reader)

    before = reader.saved()
    reader.page.evaluate("localStorage.clear()")
    write({"writer": "Ann"})
    reader.close_tab()
    reader.open(*BUILDER)
    assert reader.saved() == before | {"writer": "Ann"}


def test_with_no_room_an_import_is_not_half_saved_and_is_saved_when_there_is(reader, host):
    session = reader.context.new_cdp_session(reader.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1_000_000})
    table, chance = reader.open("table/", "table"), random.Random(1)
    log = {str(number): {"game": "faerie", "said": chance.randbytes(500).hex()} for number in range(2000)}
    table.give(json.dumps({"format": 1, "table": log}))
    expect(reader.page.locator("#messages")).to_contain_text("not saved")
    expect(table("[data-unsaved]")).to_be_visible()
    assert reader.saved() == {}

    builder = reader.move_to(*BUILDER).type(name="Small")
    assert characters(reader) == ["Small"]
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    expect(builder.type(name="Smaller")("[data-unsaved]")).to_have_count(0)
    assert sum(key.startswith("table/") for key in reader.saved()) == len(log)
