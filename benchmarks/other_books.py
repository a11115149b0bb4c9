"""A book made longer, and the same pages under bare Material."""

import random
import re
import shutil
from pathlib import Path

import yaml

from macros.kit.cache import write_tree
from macros.kit.pages.for_build import EXTENSIONS
from tools.checkout import ROOT

_PAGES_IN_A_PART = 30


def lengthen(book: Path, pages: int) -> Path:
    """Add short pages, each with a list, a table and a link, until the book has that many."""
    config, chance = yaml.safe_load((book / "mkdocs.yml").read_bytes()), random.Random(0)
    words = re.findall(r"[a-z]{2,}", (ROOT / "docs/manual/kit.md").read_text(encoding="utf-8"))

    def some(count: int) -> str:
        return " ".join(chance.choices(words, k=count))

    names = [f"more/page-{number}.md" for number in range(pages - len(list(book.glob("docs/**/*.md"))))]
    for name in names:
        items = "".join(f"- **{some(1)}** {some(8)}\n" for _ in range(4))
        rows = "".join(f"| {face} | {some(6)} |\n" for face in range(1, 7))
        text = f"# {some(2)}\n\n{some(60)} [{some(2)}](page-0.md).\n\n{items}\n## {some(2)}\n\n"
        write_tree(book / "docs", {name: f"{text}| d6 | {some(1)} |\n| - | - |\n{rows}".encode()})
    parts = [names[first : first + _PAGES_IN_A_PART] for first in range(0, len(names), _PAGES_IN_A_PART)]
    config["nav"] += [{f"Part {number}": part} for number, part in enumerate(parts)]
    (book / "mkdocs.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    return book


def bare(book: Path) -> Path:
    """A copy with no macros, and no plugin but Material's search."""
    copy = shutil.copytree(book / "docs", book.with_name(f"{book.name}-bare") / "docs").parent
    for page in copy.glob("docs/**/*.md"):
        text = re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        page.write_text(text, encoding="utf-8")
    config = yaml.safe_load((book / "mkdocs.yml").read_bytes())
    config["markdown_extensions"] += [{name: each} for name, each in EXTENSIONS.items() if ":" not in name]
    config |= {"plugins": ["search"], "strict": False, "validation": {}}
    (copy / "mkdocs.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    return copy
