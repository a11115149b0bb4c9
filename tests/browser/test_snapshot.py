"""A second start is from a snapshot of Python's memory, if that is sound, and is otherwise a normal one."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_characters import FAERIE
from tests.browser.test_duelling import DUEL, fight
from tests.browser.test_reading import MAGIC, TIMAS
from tests.browser.test_trouble import hold_back
from tests.macros.features.test_builders import TIMAS as TIMAS_FILE
from tools.host import Reply

KEPT = """
const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
const cache = name && (await caches.open(name));
const [key] = (await cache?.keys()) ?? [];
"""
READ = (
    KEPT
    + """
const response = await cache.match(key), headers = new Headers(response.headers);
let bytes = new Uint8Array(await response.arrayBuffer()), address = key.url;
"""
)
FOUND_IN = """(bytes, words) => {
  const text = new TextDecoder("latin1").decode(bytes);
  return words.filter((word) => text.includes(word));
}"""
SIGN_AGAIN = """const sum = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
headers.set("Snapshot-Checksum", `${headers.get("Snapshot-Checksum").split(" ")[0]} ${sum}`)"""
FAULTS = {
    "cut off": "bytes = bytes.slice(0, bytes.length - 4096)",
    "a flipped bit": "bytes[bytes.length >> 1] ^= 1",
    "another runtime's": "address = address.replace(/\\w+$/, '000000000000')",
    "refused by Pyodide": f"bytes[20] ^= 1; {SIGN_AGAIN}",
}


def snapshots(reader):
    return reader.page.evaluate(
        f"async () => {{ {KEPT} return ((await cache?.keys()) ?? []).map((key) => key.url) }}"
    )


def await_snapshots(reader, are_right=bool):
    deadline = time.monotonic() + 60
    while not are_right(found := snapshots(reader)):
        assert time.monotonic() < deadline, found
        reader.page.wait_for_timeout(100)
    return found


def python_of(reader):
    return next(worker for worker in reader.page.workers if "/worker-" in worker.url)


def is_from_snapshot(reader):
    """On a page of one game, only a snapshot has the other loaded."""
    return python_of(reader).evaluate("""pyodide.runPython("import sys; 'macros.hogwarts' in sys.modules")""")


def test_a_snapshot_holds_nothing_of_the_readers_and_serves_two_tabs_offline(new_reader, host):
    reader = new_reader(service_workers="allow", locale="cy-GB", timezone_id="Asia/Kathmandu")
    release = hold_back(host, r"sw\.js")  # and so the snapshot, until the reader has left their marks
    builder = reader.open(*FAERIE).give(TIMAS_FILE.replace("Timas", "Quillwort")).type(description="Zugzwang")
    link = builder.link()
    words = ["Quillwort", "Zugzwang", link.rpartition("#")[2][-20:], "UTC+0545"]
    in_live_python = f"(words) => ({FOUND_IN})(pyodide._module.HEAPU8, words)"
    assert python_of(reader).evaluate(in_live_python, words) == words
    assert snapshots(reader) == []
    release.set()

    await_snapshots(reader)
    in_snapshot = f"async (words) => {{ {READ} return ({FOUND_IN})(bytes, words) }}"
    assert reader.page.evaluate(in_snapshot, [*words, "cy_GB", "macros.kit"]) == ["macros.kit"]

    host.stop()
    first, second = reader.new_tab(), reader.new_tab()
    first.go(MAGIC)
    second.go(DUEL)
    assert first.widget("spell").ready().result() == TIMAS
    expect(fight(second.widget("duel").ready(), turns=1)(".played [data-card]").first).to_be_visible()
    assert is_from_snapshot(first)
    assert is_from_snapshot(second)
    chance = 'pyodide.runPython("import random; random.random()")'
    assert python_of(first).evaluate(chance) != python_of(second).evaluate(chance)

    # No snapshot has this codec, so the restored Python reads it from the library.
    builder = first.open(*FAERIE)
    text = TIMAS_FILE.replace("Timas", "Zoë").encode("utf-32")
    builder("input[type=file]").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": text})
    expect(builder.ready().field("name")).to_have_value("Zoë")


def test_an_unsound_snapshot_is_thrown_away_and_the_page_starts_normally(new_reader):
    reader = new_reader(service_workers="allow")
    reader.open(MAGIC, "spell")
    sound = await_snapshots(reader)
    keeper = reader.new_tab()
    keeper.go("credits/")
    keeper.page.evaluate(f"async () => {{ {READ} window.sound = {{ name, address, headers, bytes }} }}")

    for fault, spoil in FAULTS.items():
        reader.page.goto("about:blank")
        keeper.page.evaluate(f"""async () => {{
          let {{ name, address }} = sound, headers = new Headers(sound.headers), bytes = sound.bytes.slice();
          {spoil};
          await caches.delete(name);
          await (await caches.open(name)).put(address, new Response(bytes, {{ headers }}));
        }}""")
        assert reader.open(MAGIC, "spell").result() == TIMAS, fault
        assert snapshots(keeper) == [], fault
        assert not is_from_snapshot(reader), fault

    assert await_snapshots(reader) == sound
    reader.page.reload()
    reader.widget("spell").ready()
    assert is_from_snapshot(reader)


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(self, 'caches', { get() { throw new DOMException('No', 'SecurityError') } })",
        "Cache.prototype.put = async () => { throw new DOMException('Full', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_with_no_storage_for_a_snapshot_the_book_works_all_the_same(new_reader, host, site, trouble):
    (script,) = site.glob("assets/book/worker-*.js")
    reader = new_reader(service_workers="allow")
    # The offline copy would refuse an altered script, so it is the page that puts the trouble before it.
    host.tamper = lambda path, reply: (
        Reply(200, "text/javascript", f"{trouble};".encode() + script.read_bytes())
        if path == "/troubled.js"
        else reply
    )
    reader.page.add_init_script("""window.stopped = 0;
      Worker = class extends Worker {
        constructor(url, how) { super(String(url).includes("/worker-") ? "/troubled.js" : url, how) }
        terminate() { stopped++; super.terminate() }
      }""")
    spell = reader.open(MAGIC, "spell")
    deadline = time.monotonic() + 60
    while not reader.page.evaluate("stopped"):
        assert time.monotonic() < deadline
        reader.page.wait_for_timeout(100)
    assert snapshots(reader) == []
    assert spell.press("draw").result() != TIMAS
