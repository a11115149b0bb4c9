"""Cast a spell in a built site, in a real browser, and hold it against the rules. Give the site's folder."""

import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rules_py import faerie
from tools.browsers import chromium
from tools.host import Host


def main() -> None:
    with Host({"/": Path(sys.argv[1])}) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.goto(host.url + "faerie/magic/")
        spell = page.locator("[data-widget=spell]")
        spell.locator("[name=skill]").fill("6")
        spell.locator("[data-action=draw]").click()
        expect(spell).to_have_attribute("data-state", "ready", timeout=60_000)
        expect(spell.locator("[data-odds]")).to_have_attribute("data-odds", str(faerie.spell_odds(6, 2, 7)))
        cards = [card.get_attribute("data-card") or "" for card in spell.locator("[data-card]").all()]
        success = faerie.resolve_spell(cards, "change", 7).success
        expect(spell.locator("[data-outcome]")).to_have_attribute(
            "data-outcome", "success" if success else "failure"
        )
        print(f"Cast {' '.join(cards)}, and the page agrees with the rules.")


if __name__ == "__main__":
    main()
