"""The starter, released and built twice. The second edition alters a figure and a sentence, and has a PDF."""

from pathlib import Path
from typing import NamedTuple

from macros.kit.cache import write_tree
from site_build.finishing import output_folder
from tests.commands import copy_starter, edit, rulebook

OLD, NEW = "0.1.0", "9.9.9"
PDF, PDF_BYTES = "pdf/lamplighters-a4.pdf", b"%PDF-1.7 and no more"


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
    write_tree(folder / "new", {PDF: PDF_BYTES})  # a build keeps the PDFs that it finds
    output_folder.record(folder / "new")
    bring_out(NEW, "new")


def publish(host, site):
    host.sites = dict.fromkeys(host.sites, site)
    host.sent.clear()
