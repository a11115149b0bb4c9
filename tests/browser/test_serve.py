import socket

import pytest
from playwright.sync_api import expect

from tests.commands import copy_checkout, edit, rulebook, serving


@pytest.fixture
def served(tmp_path, site):
    checkout = copy_checkout(tmp_path)
    with serving(checkout) as (address, says):
        yield checkout, address, says


def test_serving_follows_the_text_the_templates_and_the_rules(served, reader):
    checkout, address, says = served
    task = reader.open(address + "faerie/wounds/", "task")
    article = reader.page.locator("article")

    edit(checkout / "docs/faerie/wounds.md", "total=10", "total=11")
    says("faerie/wounds.md")
    says("The book was not rebuilt")
    edit(checkout / "docs/faerie/wounds.md", "total=11, success=true) %}", "total=10, success=true) %}Alas! ")
    expect(article).to_contain_text("Alas!")

    edit(checkout / "macros/faerie/templates/task.html", "Draw again", "Deal again")
    edit(checkout / "rules_py/faerie/wounds.py", "when unhurt", "when well")
    edit(checkout / "rules_py/faerie/wounds.py", "HOURS_REST = 5", "HOURS_REST = 4")
    expect(article).to_contain_text("rest restores 4", timeout=180_000)  # the duels are simulated again
    task.ready().type(cap=16)
    expect(task(".field-error")).to_contain_text("15 hit points when well")
    expect(task("[data-action=draw]")).to_have_text("Deal again")


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = rulebook("serve", "--port", taken.getsockname()[1], timeout=120)
    assert done.returncode == 1
    assert "Choose another with --port" in done.stderr
