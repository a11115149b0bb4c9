"""The starter, with what authors really bring: pictures, boxes, accents, a handout, plugins and a theme."""

from macros.kit.cache import write_tree
from tests.commands import ROOT, copy_starter, edit

PAGE = "règles/l'été.md"
ADDRESS = "r%C3%A8gles/l%27%C3%A9t%C3%A9/"
ELSEWHERE = "https://elsewhere.test"
"""Another site, for which a test's browser answers itself."""

TEXT = """\
---
description: Wick's "best" <nights>
---

# Wick's bits & bobs {#bits}

A lamplighter carries:[^1]
- a pole
  - with a hook
- oil

![A lamp](../art/lamp%20à%20huile.png)

{{ rule("gear") }}

Gear weighs little [at dusk](#dusk).
See [the handout](../handout/index.html) and [the map](../assets/cellar.map).

{# Nobody reads this. #}

!!! note "A sidebar"

    Oil costs a penny.

    {% call roll_example("roller", "4 3", statistic=1, total=8) %}
    Wick buys **oil**.
    {% endcall %}

??? warning "For the game master"

    The oil is watered.

=== "By day"

    - [x] Sleep
    - [ ] ~~Work~~

=== "By night"

    ### At dusk {#dusk}

    1. Light a lamp.

       {{ roller("night") }}

    2. Move on.

[^1]: Or borrows.
"""
ABROAD = f"""\
# Abroad

![A map]({ELSEWHERE}/map.png)

<iframe src="{ELSEWHERE}/film"></iframe>

<button onclick="this.textContent = 'Rung'">Ring</button>
"""
FILES = {
    f"docs/{PAGE}": TEXT.encode(),
    "docs/abroad.md": ABROAD.encode(),
    "docs/art/lamp à huile.png": (ROOT / "docs/assets/icon-192.png").read_bytes(),
    "docs/handout/index.html": b"<!doctype html><title>Ticket</title><p>One way.",
    "docs/assets/cellar.map": b"#####",
    "docs/~$index.md": b"\x05Wick\x00\xff",
    "docs/art/Thumbs.db": b"\xd0",
    "own/main.html": b'{% extends "base.html" %}{% block extrahead %}<meta name="own">{% endblock %}',
}
THEME = """\
  custom_dir: own
  palette:
    - { scheme: default, primary: red, toggle: { icon: material/weather-night, name: Night } }
    - { scheme: slate, toggle: { icon: material/white-balance-sunny, name: Day } }
  features:
"""


def write(folder):
    write_tree(copy_starter(folder), FILES)
    config = folder / "mkdocs.yml"
    edit(config, "  - characters.md\n", f"  - {PAGE}\n  - abroad.md\n  - characters.md\n")
    edit(config, "strict: true\n", 'strict: true\ncopyright: <a href="https://x.test/">CC BY 4.0</a>\n')
    edit(config, "plugins:\n", "plugins:\n  - glightbox\n  - minify: { minify_html: true }\n")
    edit(config, "  features:\n", THEME)
    edit(
        folder / "game/__init__.py", "rules={", 'rules={"gear": Rule("Gear", "règles/l\'été/", advice=True),'
    )
    return folder
