"""The starter, released and built twice. The second edition alters a figure and a sentence, and has a PDF."""

from pathlib import Path
from typing import NamedTuple

from macros.kit.cache import write_tree
from tests.commands import copy_starter, edit, rulebook

OLD, NEW = "0.1.0", "9.9.9"
PDF, PDF_BYTES = "handouts/sheet.pdf", b"%PDF-1.7 and no more"


class Sites(NamedTuple):
    old: Path
    new: Path


def release(folder):
    def bring_out(edition, site):
        for command in (("release", edition), ("build", "--site-dir", site)):
            done = rulebook(*command, cwd=folder)
            assert done.returncode == 0, done.stderr

    copy_starter(folder)
    bring_out(OLD, "old")
    edit(folder / "game/rules.py", '"clean_at", 10', '"clean_at", 11')
    edit(folder / "game/widgets.py", "The dice make", "The dice come to")
    write_tree(folder / "docs", {PDF: PDF_BYTES})
    with (folder / "docs/index.md").open("a", encoding="utf-8") as page:
        page.write(f'\n<a href="{PDF}" download>The sheet</a>\n')
    bring_out(NEW, "new")


def publish(host, site):
    host.sites = dict.fromkeys(host.sites, site)
    host.sent.clear()
