"""Random tables, calls and generators, from Markdown to what is rolled."""

import re
from fractions import Fraction
from html import unescape

import lxml.html
import markdown
import pytest
from markdown_it import MarkdownIt

from rules_py.core.random_tables import Generator, Tables
from site_build.rollable.book import DiceBook
from site_build.rollable.dialect import Dialect, read_dialect
from site_build.rollable.numbering import spans_in
from site_build.rollable.page import DicePage, first_marked

AS_GITHUB = MarkdownIt("commonmark").enable("table").render
AS_MKDOCS = markdown.Markdown(extensions=["tables", "toc", "attr_list"]).convert


def grid(*rows):
    """A Markdown table, from rows whose cells are parted by bars."""
    lines = [f"| {row} |" for row in rows]
    return "\n".join([lines[0], "|" + " - |" * (rows[0].count("|") + 1), *lines[1:]]) + "\n\n"


def numbered(header, labels):
    labels = range(1, labels + 1) if isinstance(labels, int) else labels
    return grid(header, *(f"{label} | thing {place}" for place, label in enumerate(labels, 1)))


def items(count):
    return "".join(f"{number}. thing {number}\n" for number in range(1, count + 1)) + "\n"


def drawn(text, draw):
    """With a block's name as the id of the table or list before it."""
    html = draw(text)
    while name := re.search(r"<p>\^(\w+)</p>", html):
        at = max(html.rfind(f"<{tag}>", 0, name.start()) + len(f"<{tag}") for tag in ("table", "ul", "ol"))
        html = f'{html[:at]} id="block-{name[1].lower()}"{html[at : name.start()]}{html[name.end() :]}'
    return html


def book_of(draw=AS_MKDOCS, dialect=None, **pages):
    dialect = dialect or Dialect()
    return DiceBook(
        DicePage(f"{name}/", f"{name}.md", name, first_marked(drawn(text, draw), dialect), text, dialect)
        for name, text in pages.items()
    )


def tables_in(text, **settings):
    _, data = book_of(page=text, **settings).marked("page/")
    return list(Tables(data["tables"]).values()) if data else []


def results(column):
    """What each total gives, from 1 to 100."""
    places = {total: column.place_of(total) for total in range(1, 101)}
    return {total: column.rows[place].text for total, place in places.items() if place is not None}


def problems(text):
    return [(problem.line, problem.words) for problem in book_of(page=text).problems()]


@pytest.mark.parametrize(
    ("label", "spans"),
    [
        ("01-04", [(1, 4)]),
        ("96–00", [(96, 100)]),
        ("1 - 2", [(1, 2)]),
        ("3 to 5", [(3, 5)]),
        ("12+", [(12, None)]),
        ("2 or less", [(None, 2)]),
        ("6-", [(None, 6)]),
        ("<3", [(None, 2)]),
        ("−2", [(-2, -2)]),
        ("1, 2", [(1, 1), (2, 2)]),
        ("4/5", [(4, 4), (5, 5)]),
        ("7.", [(7, 7)]),
        ("1st", []),
        ("10 gp", []),
        ("", []),
    ],
)
def test_a_rows_numbers_are_read_as_books_write_them(label, spans):
    assert list(spans_in(label)) == spans


D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
RANDOM = {
    "corner": (numbered("d6 | Omen", 6), "d6"),
    "capital in bold": (numbered("**D4** | Omen", ["**1**", "**2**", "**3**", "**4**"]), "d4"),
    "first row": (grid(" | ", "**d4** | **Omen**", "1-2 | a", "3-4 | b"), "d4"),
    "lookup": (numbered("dice: 1d4 | Omen", 4), "1d4"),
    "lookup as code": (numbered("`dice: 1d%` | Omen", ["1-50", "51-00"]), "1d%"),
    "the corner's die that fits": (numbered("d6 or d8 | Omen", 8), "d8"),
    "heading": ("## d8 Names\n\n" + numbered(" | Name", 8), "d8"),
    "heading above that": ("## Traits (d4)\n\n### Hair\n\n" + numbered(" | ", 4), "d4"),
    "caption": ("**Omens (d4)**\n\n" + numbered("# | Omen", 4), "d4"),
    "sentence": ("At dusk, roll 2d6.\n\n" + numbered("Result | Omen", range(2, 13)), "2d6"),
    "spelt out": ("Roll two six-sided dice.\n\n" + numbered(" | Omen", ["2-6", "7-9", "10+"]), "2d6"),
    "two dice as digits": ("Roll two d6.\n\n" + numbered(" | Omen", D66), "d66"),
    "d66": (numbered("d66 | Omen", ["11-36", "41-66"]), "d66"),
    "d36 by its sides": (numbered("d36 | Omen", 36), "d36"),
    "d36 as digits": (numbered("d36 | Omen", D66[:18]), "d3*10+d6"),
    "d44 as digits": ("Roll d44.\n\n" + numbered(" | Omen", ["11-24", "31-44"]), "d4*10+d4"),
    "no die named": ("Roll on the table below.\n\n" + numbered(" | Omen", range(3, 19)), "3d6"),
    "a corner that says to roll": (numbered("Roll | Omen", 10), "d10"),
    "an order overrules the corner": ("Roll a d4 on this table.\n\n" + numbered("Wind | Omen", 4), "d4"),
    "comment": ("<!-- dice: D4 -->\n\n" + numbered("Level | Omen", 4), "d4"),
    "notation for the best": ("Roll 2d4kh1, to keep the highest.\n\n" + numbered(" | ", 4), "2d4kh1"),
    "the worse of two": ("Roll 2d6 and use the lowest value.\n\n" + numbered("d6 | Size", 6), "2d6kl1"),
    "the better, only at times": (
        "If lucky, roll 2d6 and use the best.\n\n" + numbered("d6 | Size", 6),
        "d6",
    ),
    "a page's own letter": ("1W6 Tage, 2W6 Meilen.\n\n" + numbered("1W8 | Omen", 8), "1d8"),
    "list": ("Roll 1d4:\n\n" + items(4), "1d4"),
    "list under a heading": ("## Rumours (d6)\n\n" + items(6), "d6"),
    "raw HTML": ("<TABLE><caption>Omens, d4</caption><tr><td>1-3<td>a<tr><td>4<td>b</TABLE>\n\n", "d4"),
}


@pytest.mark.parametrize("draw", [AS_GITHUB, AS_MKDOCS], ids=["folder", "mkdocs"])
@pytest.mark.parametrize(("text", "die"), RANDOM.values(), ids=RANDOM)
def test_a_table_is_random_if_the_book_says_so(text, die, draw):
    book = book_of(draw, page=text)
    html, data = book.marked("page/")
    ((column,),) = (table.columns for table in Tables(data["tables"]).values())
    assert (column.die, sum(column.chances()), book.problems()) == (die, 1, [])
    assert lxml.html.fromstring(html).xpath("//@data-die") == [die]


STILL = {
    "nothing said": numbered(" | Omen", 6),
    "levels": "Roll a d20 on the table below.\n\n" + numbered("Level | Bonus", 20),
    "another corner": "## Wounds (d6)\n\n" + numbered("HP lost | Scar", 6),
    "dice that do not fit": "Roll a d20 to hit.\n\n" + numbered(" | Omen", 6),
    "dice that are not rolled here": "A dagger has a d6, and breaks easily.\n\n" + numbered(" | Omen", 6),
    "damage": "Roll d6 damage.\n\n" + numbered(" | Omen", 6),
    "an item above": "- Dagger (d6)\n\n<p></p>\n\n" + numbered(" | Omen", 6),
    "another section": "## One (d6)\n\nRoll a d6.\n\n## Two\n\n" + numbered(" | Omen", 6),
    "a pool": "Roll your dice, and use the best.\n\n" + numbered("Roll | Outcome", ["1-3", "4/5", "6"]),
    "the best of several": "Roll a d6 for each ally. Take the highest.\n\n"
    + numbered(" | ", ["1-3", "4-5", "6"]),
    "a table to compare with": "Roll d4, and see the table below.\n\n" + numbered("Armour | Needs", 4),
    "refused": "<!-- dice: no -->\n\n" + numbered("d6 | Omen", 6),
    "turned off": '<div class="no-dice"><table><tr><td>d4<td>A<tr><td>1-2<td>a<tr><td>3-4<td>b</table></div>',
    "steps": "Roll a d4, and follow these steps:\n\n" + items(4),
    "a list of another length": "Roll a d6:\n\n" + items(5),
    "dice down the side": grid("Die | Average", "d4 | 2.5", "d6 | 3.5"),
}


@pytest.mark.parametrize("text", STILL.values(), ids=STILL)
def test_where_the_book_does_not_say_nothing_is_guessed(text):
    assert (tables_in(text), problems(text)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        grid("d4 | Omen | d4 | Omen", "1 | a | 3 | c", "2 | b | 4 | d"),
        grid(" | | | ", "d4 | Omen | | ", "1 | a | 2 | b", "3 | c | 4 | d"),
        grid("d4 | 1 | 2 | 3 | 4", "Omen | a | b | c | d"),
        "Roll d4.\n\n" + grid(" | | | ", "1 | 2 | 3 | 4", "a | b | c | d"),
        "Roll d4.\n\n" + grid("1 | 2", "a | b", "3 | 4", "c | d"),
        grid("d4 | Omen", "4 | d", "3 | c", "2 | b", "1 | a", " | "),
        grid("d4 | Omen", "1 | a", "2 | b") + grid("d4 | Omen", "3 | c", "4 | d"),
    ],
)
def test_each_layout_gives_the_same_table_and_lights_the_right_cells(text):
    html, data = book_of(AS_GITHUB, page=text).marked("page/")
    (table,) = Tables(data["tables"]).values()
    assert [results(column) for column in table.columns] == [{1: "a", 2: "b", 3: "c", 4: "d"}]
    lit = lxml.html.fromstring(html).xpath("//*[@data-table=$id]//*[@data-row='0-2']", id=table.id)
    assert " ".join(each.text_content() for each in lit).split() == ["3", "c"]


def test_a_grid_of_six_by_six_is_read_as_tens_and_units():
    rows = (f"{tens} | " + " | ".join(f"r{tens}c{units}" for units in range(1, 7)) for tens in range(1, 7))
    (table,) = tables_in(grid("d66 | 1 | 2 | 3 | 4 | 5 | 6", *rows))
    assert results(table.columns[0]) == {total: f"r{total // 10}c{total % 10}" for total in D66}


def test_two_columns_of_numbers_are_read_as_tens_and_units():
    rows = (f"{total // 10 if total % 10 == 1 else ''} | {total % 10} | is {total}" for total in D66)
    (table,) = tables_in(grid("1st d6 | 2nd d6 | Omen", *rows))
    assert results(table.columns[0]) == {total: f"is {total}" for total in D66}


def test_the_numbers_may_be_in_a_later_column():
    (table,) = tables_in(grid("Omen | d4", "crows | 1-3", "owls | 4"))
    assert results(table.columns[0]) == {1: "crows", 2: "crows", 3: "crows", 4: "owls"}


def test_a_row_is_read_across_unless_the_book_says_to_roll_for_each_column():
    text = grid("d4 | Look | Smell", "1-2 | pale | musty", "3-4 | dark | sweet")
    ((across,),) = (table.columns for table in tables_in(text))
    assert results(across)[3] == "Look: dark · Smell: sweet"
    for said in ("Roll a d4 for each column.\n\n" + text, text.replace("d4", "2d4")):
        (table,) = tables_in(said)
        assert [(each.name, each.die, results(each)[3]) for each in table.columns] == [
            ("Look", "d4", "dark"),
            ("Smell", "d4", "sweet"),
        ]


def test_lists_with_dice_of_their_own_are_each_rolled():
    (table,) = tables_in(grid("d4 | Look | d6 | Smell", "1-2 | pale | 1-5 | musty", "3-4 | dark | 6 | sweet"))
    assert [(each.die, each.chances()[1]) for each in table.columns] == [
        ("d4", Fraction(1, 2)),
        ("d6", Fraction(1, 6)),
    ]


def test_a_cell_that_spans_rows_is_in_each():
    rows = "<tr><td>1-2<td rowspan=2>a<td>b<tr><td>3<td>c<tr><td rowspan=2>4<td colspan=2>d<tr><td>e"
    (table,) = tables_in(f"<table><tr><th>d4<th><th>{rows}</table>")
    assert results(table.columns[0]) == {1: "a · b", 2: "a · b", 3: "a · c", 4: "d · e"}


@pytest.mark.parametrize(
    ("header", "labels", "top"), [("d100", ["01-99", "00"], 100), ("d10", ["1-9", "0"], 10)]
)
def test_zero_is_the_top_face(header, labels, top):
    (table,) = tables_in(numbered(f"{header} | Omen", labels))
    assert results(table.columns[0])[top] == "thing 2"


@pytest.mark.parametrize(
    ("text", "modifier"),
    [
        (numbered("1d6 + level | Foe", range(2, 12)), "level"),
        (
            "Roll 2d6 + your Nerve on this table.\n\n" + numbered("2d6 | Foe", ["6-", "7-9", "10+", "12+"]),
            "Nerve",
        ),
        (numbered("d6 | Foe", 8), "modifier"),
        ("Roll d6, plus another d6 for each chest.\n\n" + numbered("d6 | Loot", 6), ""),
    ],
)
def test_a_modifier_is_left_to_the_reader_and_its_rows_are_no_gap(text, modifier):
    assert ([table.modifier for table in tables_in(text)], problems(text)) == ([modifier], [])


def test_a_gap_and_an_overlap_are_named_with_their_line():
    text = "Some words.\n\n" + numbered("d20 | Omen", ["1-13", "15-18", "17-20"])
    assert problems(text) == [
        (5, "This d20 table has no row for 14."),
        (5, "This d20 table has two rows for 17–18."),
    ]
    assert len(tables_in(text)) == 1


def test_a_table_that_is_mostly_gap_is_named_and_not_rolled():
    text = numbered("d20 | Omen", 6)
    assert tables_in(text) == []
    assert problems(text) == [(3, "This d20 table has no row for 7–20, so it cannot be rolled.")]
    twice = numbered("d4 | Omen", [1, 2, 3, 4] * 2)
    assert tables_in(twice) == []
    assert problems(twice) == [(3, "This d4 table has two rows for 1–4, so it cannot be rolled.")]
    long = numbered("d4 | Omen", 12)
    assert tables_in(long) == []
    assert "Most rows of this d4 table are beyond" in problems(long)[0][1]


def test_a_books_own_letter_for_dice_is_understood():
    (table,) = tables_in(numbered("W6 | Omen", 6), dialect=read_dialect(None, "de"))
    assert table.columns[0].die == "d6"


def test_marking_changes_no_other_byte():
    text = "".join(f"## Part\n\n{text}" for text, _ in RANDOM.values() if "dice: 1" not in text)
    html, _ = book_of(AS_GITHUB, page=text).marked("page/")
    unmarked = re.sub(r' (?:id|data-(?:die|table|row|roll))="[^"]*"| data-no-total', "", html)
    assert re.sub("</?span>", "", unmarked) == AS_GITHUB(text)


def test_an_id_outlasts_edits_elsewhere_on_the_page():
    text = "## Omens\n\n" + numbered("d6 | Omen", 6)
    other = numbered("d4 | Wind", 4)
    assert [table.id for table in tables_in(text)] == ["page/#table-omens-omen"]
    edited = f"## Winds\n\n{other}" + text.replace("\n\n", f"\n\n{other}", 1).replace("thing 1", "crows")
    assert tables_in(edited)[2].id == "page/#table-omens-omen"
    assert len({table.id for table in tables_in(text * 3)}) == 3
    for bullets in ("", "- one\n- two\n\n"):
        assert tables_in(f"## Omens\n\n{bullets}Roll d4:\n\n{items(4)}")[0].id == "page/#list-omens"


LISTS = (
    grid("Birds", "crow", "wren")
    + "^Birds\n\n- red `dice: [[#^birds]]`\n- grey `dice: [[#^birds]]`\n\n^PaintedBirds\n\n"
    + grid("dice: 1d4 | Given | Family", "1-2 | Ada | Reed", "3-4 | Bo | Marsh")
    + "^names\n\n## Winds\n\n"
    + grid(" | Day | Night", "Hill | gale | gust", "Dale | calm | breath")
    + "^Winds\n\n"
    + grid("Unused", "one", "two")
)


@pytest.mark.parametrize(
    ("code", "name", "gives"),
    [
        ("dice: [[Lists#^Birds]]", "Birds", "crow,wren"),
        ("dice-mod: [[lists^birds]]|nodice", "Birds", "crow,wren"),
        ("dice+:[[Lists#^PaintedBirds]]", "Painted Birds", "grey crow,grey wren,red crow,red wren"),
        ("dice: [[Lists#^names]]|family|noform", "Family", "Marsh,Reed"),
        ("dice: [[Lists#^names]]|Given|lookup=d2", "Given", "Ada"),
        ("dice: [[Lists#^Winds]]|xy", "Winds", "breath,calm,gale,gust"),
        ("dice: [[Lists#Winds]]|Night", "Night", "breath,gust"),
    ],
)
def test_a_call_shows_its_tables_name_and_rolls_on_it(code, name, gives):
    book = book_of(page=f"`{code}`", lists=LISTS)
    html, data = book.marked("page/")
    (link,) = lxml.html.fromstring(html).xpath("//a[@data-call='0']")
    assert (link.text, book.problems()) == (name, [])
    assert f' id="{link.get("href").removeprefix("../lists/#")}"' in book.marked("lists/")[0]
    (call,) = Generator.from_data(data["generators"][link.get("data-of")]).calls
    assert ",".join(sorted({Tables(data["tables"]).call(call, seed).result for seed in range(40)})) == gives


def test_a_generator_is_the_calls_under_one_heading_and_has_only_what_it_can_reach():
    text = (
        "## The `dice: [[Lists#^Birds]]` Inn\n\nHost: `dice: [[Lists#^names]]|Given`\n\n"
        + grid(" | ", "Pets | `dice: 1d4[[Lists#^PaintedBirds]]`")
        + grid("d4 | Sign", "1-3 | none", "4 | `dice: 3[[Lists#^Birds]]`")
        + "## Another\n\n`dice: [[Lists#^Birds]]`"
    )
    book = book_of(page=text, lists=LISTS)
    html, data = book.marked("page/")
    inn, another = map(Generator.from_data, data["generators"].values())
    assert (inn.name, len(another.calls)) == ("The Birds Inn", 1)
    assert [(call.label, call.times) for call in inn.calls] == [("", "1"), ("Host", "1"), ("Pets", "1d4")]
    assert lxml.html.fromstring(html).xpath("//h2/@data-generator") == [inn.id, another.id]
    assert "dice:" not in html and "Marsh" not in str(data) and "gale" not in str(data)
    assert re.findall('data-die="(.*?)"', book.marked("lists/")[0]) == ["d2", "d2", "1d4"]


def test_a_throw_set_as_code_is_a_part_of_the_generator_that_it_is_in():
    text = "## Hero\n\nMight: `dice: 3d6`\n\nPet: `dice: [[Lists#^Birds]]`, aged d6\n\n## Rest\n\n`dice: d4`"
    html, data = book_of(page=text, lists=LISTS).marked("page/")
    (hero,) = map(Generator.from_data, data["generators"].values())
    assert [call.label for call in hero.calls] == ["Might", "Pet"]
    assert re.fullmatch(r"3d6 \[\d+\]", Tables(data["tables"]).call(hero.calls[0], 1).result)
    assert lxml.html.fromstring(html).xpath("//*[@data-call]/@data-roll") == ["3d6"]


def test_a_call_to_nothing_is_named_once_and_stays_readable():
    text = "One.\n\n`dice: [[Lists#^OddUFOs]]` `dice: [[Lists#^OddUFOs]]`\n\n`dice: [[Lost#^a]]`"
    book = book_of(page=text, lists=LISTS)
    assert [tuple(problem) for problem in book.problems()] == [
        (
            "page.md",
            3,
            "`dice: [[Lists#^OddUFOs]]` cannot be rolled, since lists.md has no table or list “^OddUFOs”.",
        ),
        ("page.md", 5, "`dice: [[Lost#^a]]` cannot be rolled, since there is no page “Lost” with dice."),
    ]
    html, data = book.marked("page/")
    assert ("<p>Odd UFOs Odd UFOs</p>" in html, data) == (True, None)


def test_a_link_in_a_row_leads_on_to_a_table_and_other_words_stay_text():
    row = "1-4 | 2d6 &lt;b&gt; [omens](../other/#omens), [rules](../other/#rules), [bad](javascript:go)"
    other = "## Rules\n\n## Omens\n\n" + numbered("d4 | Omen", 4)
    _, data = book_of(page=grid("d4 | Event", row, "5 | more"), other=other).marked("page/")
    (id,) = data["tables"]
    rolled = Tables(data["tables"]).roll(id, 1)
    assert re.fullmatch(r"2d6 \[\d+\] <b> omens, rules, bad", rolled.text)
    assert [link.address for link in rolled.links] == ["other/#table-omens-omen"]
    assert "javascript" not in unescape(str(data))


def test_a_term_of_the_glossary_stays_in_its_row():
    term = '<button class="term">strain</button><small class="meaning">Cold and fright.</small>'
    (table,) = tables_in(grid("d2 | Omen", f"1 | Rats, and {term}", "2 | Rain"))
    assert results(table.columns[0])[1] == "Rats, and strain"
