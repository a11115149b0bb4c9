import re

from playwright.sync_api import expect


def test_a_page_fetches_only_the_alphabets_that_it_has_and_sets_them_in_one_face(reader, host):
    def fetched():
        return {
            found[1] for path, _ in host.sent if (found := re.search(r"alegreya-(?:sans-)?(\D+)-\d", path))
        }

    page = reader.context.new_page()
    page.route("**/book-*.js", lambda route: route.fulfill(body=""))  # which would fetch the offline copy
    page.goto(host.url)
    assert fetched() == {"latin"}

    page.evaluate("""async () => {
      document.documentElement.lang = "pl";
      document.querySelector(".leaf").innerHTML = "<p id='words'>Zażółć ещё ψυχή</p>";
      document.body.offsetHeight;
      await document.fonts.ready;
    }""")
    expect(page.locator("#words")).to_be_visible()
    assert fetched() == {"latin", "latin-ext", "cyrillic", "greek"}
    tools = reader.context.new_cdp_session(page)
    top = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    words = tools.send("DOM.querySelector", {"nodeId": top, "selector": "#words"})
    used = tools.send("CSS.getPlatformFontsForNode", words)["fonts"]
    assert {font["familyName"] for font in used} == {"Alegreya"}
