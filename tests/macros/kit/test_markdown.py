"""A page's Markdown and braces are read as its author meant them."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import TemplateSyntaxError
from markdown import markdown
from markdown_it import MarkdownIt

from macros.features.book import page_of
from macros.kit import BookError
from macros.kit.pages.for_build import EXTENSIONS, fill_placeholders
from tests.commands import ROOT
from tests.player import BOOK

GITHUB = MarkdownIt("commonmark").enable("table")
TABLE = "| d6 | Find |\n| --- | --- |\n| 1 | Rope |"
HANDOUT = '{% call handout("ticket", "The ferry") %}\nOne **way**.\n\n- No lamps\n{% endcall %}'


def drawn(text, *more):
    filled = page_of(BOOK, ROOT / "docs", str).fill(text)
    return fill_placeholders(markdown(filled, extensions=[*EXTENSIONS, *more], extension_configs=EXTENSIONS))


def soup_of(text):
    return BeautifulSoup(drawn(text), "html.parser")


def shape(html, but=()):
    """Each word, with the elements that hold it."""
    return [
        (word, [(each.name, each.get("start")) for each in text.parents if each.name not in but])
        for text in BeautifulSoup(html, "html.parser").find_all(string=True)
        for word in text.split()
    ]


@pytest.mark.parametrize(
    "text",
    [
        "You carry:\n- rope\n- oil",
        "- pack\n  - rope\n    - knots\n- lamp",
        "- pack\n    - rope\n        - knots\n- lamp",
        "1. Say\n   - what\n2. Roll\n\n   Then add.\n3. Read",
        "1. Say\n\n    More.\n\n    - what\n\n2. Roll",
        "3) Say\n4) Roll",
        "- rope\n1. Say",
        "- rope\n\n* oil",
        "It was\n1986. A good year",
        "- rope\nand more\n# Gear\ntext",
        "- rope\n\n      code\n\nAfter",
        "* * *\n- rope\n---",
        "> Take:\n> - rope\n>   - long\n>\n> - oil",
        "- rope\n  > quoted\n-\n- oil",
        "-\trope\n\t- long",
        f"Roll:\n{TABLE}",
        f"{TABLE}\n## Next",
        "- Roll:\n\n  " + TABLE.replace("\n", "\n  "),
    ],
)
def test_lists_and_tables_are_read_as_github_reads_them(text):
    assert shape(drawn(text)) == shape(GITHUB.render(text))


@st.composite
def outlines(draw, depth=0):
    marker, lines = draw(st.sampled_from(["- ", "* ", "1. ", "1)  "])), []
    indent = " " * draw(st.sampled_from([len(marker), 4]))
    for number in range(draw(st.integers(1, 3))):
        lines += [
            f"{marker}item{depth}{number}",
            *draw(st.sampled_from([[], ["lazy"], ["", f"{indent}more"]])),
        ]
        if depth < 2 and draw(st.booleans()):
            lines += [line and indent + line for line in draw(outlines(depth + 1))]
        lines += [""] * draw(st.integers(0, 1))
    return lines


@given(outlines(), st.booleans())
def test_any_outline_nests_as_on_github_even_in_a_box(lines, is_boxed):
    text = "\n".join(["Before", *lines])
    ours = '!!! note ""\n    ' + text.replace("\n", "\n    ") if is_boxed else text
    assert shape(drawn(ours), but=("p", "div")) == shape(GITHUB.render(text), but=("p",))


@pytest.mark.parametrize(
    ("text", "extension", "found"),
    [
        ("- a\n\n    !!! tip\n\n        b\n\n        c", "abbr", "li > .tip > p + p + p"),
        ("- a\n\n  !!! tip\n\n      b\n\n      c", "abbr", "li > .tip > p + p + p"),
        ("- a\n\n    ```\n    b\n\n    - c\n    ```", "abbr", "li pre"),
        ("- [x] a\n- [ ] b", "abbr", "li > input[checked]"),
        ("a[^1]\n\n[^1]: b\n\n    - c\n      - d", "abbr", ".footnote li li li"),
        ("Term\n:   a\n    - b\n      - c", "abbr", "dd li li"),
        ("$$\na\n- b\n$$", "pymdownx.arithmatex", "div.arithmatex"),
        ("/// details | A\n- b\n  - c\n///\n\nd", "pymdownx.blocks.details", "details > ul li li"),
    ],
)
def test_materials_own_marks_still_work_among_lists(text, extension, found):
    assert BeautifulSoup(drawn(text, extension), "html.parser").select(found)


@pytest.mark.parametrize(
    ("opening", "margin", "holder"),
    [
        ("1. First\n\n   ", "   ", "ol > li"),
        ("- First\n  - ", "    ", "ul ul > li"),
        ("- First\n\t", "\t", "ul > li"),
        ("!!! note\n\n    ", "    ", ".admonition"),
        ('??? note "More"\n    ', "    ", "details"),
        ('=== "One"\n\n    ', "    ", ".tabbed-block"),
        ("> ", "> ", "blockquote"),
        ("Term\n:   ", "    ", "dd"),
    ],
)
def test_a_macro_stays_whole_inside_a_list_or_a_box(opening, margin, holder):
    within = f"{HANDOUT}\n{{{{ task() }}}}\nLast".replace("\n", f"\n{margin}")
    soup = soup_of(f"{opening}{within}\n\nAfter")
    held = soup.select_one(holder)
    assert str(held.select_one(".handout")) == str(soup_of(HANDOUT).select_one(".handout"))
    assert held.select("rule-widget form")
    assert held.text.strip().endswith("Last")
    assert not soup.select("p div, p rule-widget, pre")


def test_a_widget_in_a_line_of_text_parts_its_paragraph():
    assert [each.name for each in soup_of("Try {{ task() }} it.").find_all(recursive=False)] == [
        "p",
        "rule-widget",
        "p",
    ]


@pytest.mark.parametrize("id", ["{#gear}", "{#gear .wide}", "{ #gear }", '{#gear title="a b"}', "{: #gear}"])
def test_a_headings_id_is_no_comment(id):
    soup = soup_of(f"## Gear {id}\n\nRope.\n\n{{# a comment #}}\n\n{{#another#}}`{id}`")
    assert (soup.h2["id"], soup.text.split("\n")) == ("gear", ["Gear", "Rope.", id])


def test_a_comment_hides_a_heading_with_an_id_and_may_not_swallow_another():
    assert drawn("Rope.{#\n## Secret {#secret}\n#}") == "<p>Rope.</p>"
    with pytest.raises(TemplateSyntaxError) as raised:
        drawn("Rope.\n{# to do\n\nOil.\n\n{# done #}")
    assert raised.value.lineno == 2


def test_braces_in_a_glossary_are_reported_against_it(tmp_path):
    (tmp_path / "words.yml").write_text("a: One\nb: See {{ site.baseurl }}\n")
    page = page_of(BOOK, tmp_path, str)
    with pytest.raises(BookError, match=r"words\.yml, line 2: 'site' is undefined"):
        page.fill(page.data("words.yml")["b"])


def test_a_glossary_is_in_the_order_of_the_alphabet(tmp_path):
    words = ["eau", "échec", "Effort", "œil", "ogre", "zèle"]
    page = page_of(BOOK, tmp_path, lambda: "hogwarts/glossary/")
    (tmp_path / "hogwarts").mkdir()
    entries = (f"{word}: {{rule: hogwarts-check, means: So.}}" for word in reversed(words))
    (tmp_path / "hogwarts/glossary.yml").write_text("\n".join(entries), "utf-8")
    assert [each.split()[0] for each in page.fill("{{ glossary() }}").split("\n\n")] == words


def _drawn_with_contents(text, **settings):
    return markdown(text, extensions=[*EXTENSIONS, "toc"], extension_configs=EXTENSIONS | {"toc": settings})


def test_a_heading_has_githubs_anchor_and_its_older_one_still_leads_there():
    assert _drawn_with_contents("# Cœur et Größe\n## Rest\n## Rest\n## Würfel\n## Wurfel").split("\n") == [
        '<h1 id="cœur-et-größe">Cœur et Größe<span id="cur-et-groe"></span></h1>',
        '<h2 id="rest">Rest</h2>',
        '<h2 id="rest-1">Rest<span id="rest_1"></span></h2>',
        '<h2 id="würfel">Würfel<span id="wurfel"></span></h2>',
        '<h2 id="wurfel-1">Wurfel<span id="wurfel_1"></span></h2>',
    ]


def test_an_authors_own_anchors_are_respected():
    assert _drawn_with_contents("# Größe {#size}") == '<h1 id="size">Größe</h1>'
    assert _drawn_with_contents("# Größe", slugify=lambda text, separator: "own") == '<h1 id="own">Größe</h1>'


def test_a_callout_is_a_box():
    assert '<div class="admonition tip">' in _drawn_with_contents("> [!TIP]\n> Rest often.")
