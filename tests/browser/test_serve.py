import socket
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.commands import edit, rulebook
from tools.checkout import copy_checkout, serving, set_figure

WOUNDS = "rules_py/faerie/wounds.py"


@pytest.fixture
def served(tmp_path, site):
    checkout = copy_checkout(tmp_path)
    with serving(checkout) as (address, says):
        yield checkout, address, says


def test_serving_follows_the_text_the_templates_and_the_rules(served, reader):
    checkout, address, says = served
    task = reader.open(address + "faerie/wounds/", "task")
    article = reader.page.locator("article")
    mistakes = reader.page.locator("[data-mistakes] li")

    edit(checkout / "docs/faerie/wounds.md", "total=10", "total=11")
    edit(checkout / "docs/hogwarts/checks.md", "\n# ", "\n{{ missing }}\n\n# ")
    says("faerie/wounds.md")
    says("hogwarts/checks.md")
    expect(mistakes).to_contain_text(["faerie/wounds.md, line", "'missing' is undefined"])
    expect(article).to_contain_text("rest restores")
    edit(checkout / "docs/hogwarts/checks.md", "{{ missing }}\n\n", "")
    edit(checkout / "docs/faerie/wounds.md", "total=11, success=true) %}", "total=10, success=true) %}Alas! ")
    expect(article).to_contain_text("Alas!")
    expect(mistakes).to_have_count(0)

    edit(checkout / "macros/faerie/templates/task.html", "Draw again", "Deal again")
    edit(checkout / WOUNDS, "when unhurt", "when <well>")
    set_figure(checkout, "hours_rest", 4)
    expect(article).to_contain_text("rest restores 4")
    task.ready().type(cap=16)
    expect(task(".field-error")).to_contain_text("hit points when <well>")
    expect(task("[data-action=draw]")).to_have_text("Deal again")

    edit(checkout / WOUNDS, "HOURS_REST = ", "HOURS_REST = = ")
    expect(mistakes).to_contain_text([f"{WOUNDS}, line"])
    edit(checkout / WOUNDS, "HOURS_REST = = ", "HOURS_REST = ")
    expect(mistakes).to_have_count(0)

    (checkout / "docs/stray.md").write_text("# Stray\n")
    expect(mistakes).to_contain_text(["stray.md"])
    (checkout / "docs/stray.md").write_text(
        "---\ntitle: a: b\n---\n"
    )  # which stops the build before any page
    expect(reader.page.locator("[data-mistakes]")).to_contain_text("the front matter is not valid YAML")
    (checkout / "docs/stray.md").unlink()
    expect(article).to_contain_text("Alas!")


def test_simulated_figures_are_marked_as_stale_until_they_catch_up(served, reader):
    checkout, address, says = served
    reader.page.goto(address + "playtest/questions/")
    before, stale = (
        reader.page.locator("article table").all_inner_texts(),
        reader.page.locator("[data-stale]"),
    )

    # Code that no cache has seen, which fights few duels, and waits for this test.
    simulation = checkout / "macros/faerie/pages/duel_tallies.py"
    edit(simulation, "range(duels)", f"range(min(duels, 20)) or {uuid4().hex!r}")
    edit(
        simulation,
        "    return simulate(",
        "    while not Path('go').exists():\n        pass\n    return simulate(",
    )
    edit(simulation, "from typing", "from pathlib import Path\nfrom typing")
    says("The simulated figures are stale")
    expect(stale).to_be_visible()
    assert reader.page.locator("article table").all_inner_texts() == before

    (checkout / "go").touch()
    expect(stale).to_have_count(0, timeout=120_000)
    expect(reader.page.locator("article table").first).to_be_visible()
    assert reader.page.locator("article table").all_inner_texts() != before


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = rulebook("serve", "--port", taken.getsockname()[1], timeout=120)
    assert done.returncode == 1
    assert "Choose another with --port" in done.stderr
