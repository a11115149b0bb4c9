"""Rule headings, links to rules, and where each rule comes from (a book's `origins.yml`)."""

from macros._book.page import BookError, Page, known
from macros._book.stash import stash
from macros._house_rules import HOUSE_RULES
from macros._rules import BOOKS, RULES, root_from, rule_address
from rules_py.core import listed

MARKS = ("original", "ruling", "addition")


def _statements(page: Page, rule: str) -> dict[str, list[str]]:
    path = f"{known(rule).partition('-')[0]}/origins.yml"
    found = page.data(path).get(rule)
    if not found or not found.keys() <= set(MARKS):
        raise BookError(f"{path} needs an entry for {rule}, with lists under any of: {', '.join(MARKS)}.")
    return {mark: found[mark] for mark in MARKS if mark in found}


def _mark(mark: str) -> str:
    return f'<span class="mark {mark}">{mark}</span>'


def _marked(page: Page, statements: dict[str, list[str]], marks: tuple[str, ...]) -> list[str]:
    return [f"- {_mark(mark)} {page.fill(text)}" for mark in marks for text in statements.get(mark, [])]


def _house_rules(rule: str) -> list[str]:
    lines = []
    for wording in HOUSE_RULES.values():
        if wording.rule == rule and not wording.options and rule != "faerie-manoeuvres":
            lines.append(f"- {_mark('house rule')} **{wording.label}.** {wording.why_open}")
        elif wording.rule == rule and wording.options:
            usual, *others = (f"*{words}*" for words in wording.options.values())
            options = f"In this book: {usual}. Or instead: {listed(others)}."
            lines.append(f"- {_mark('house rule')} **{wording.label}.** {wording.why_open} {options}")
    return lines


def rule(page: Page, id: str, level: int = 2) -> str:
    """A rule's heading, with its stable anchor and its marks."""
    title, home = RULES[known(id)]
    if home != page.url:
        raise BookError(f"The rule {id} belongs on the page {home}, and links to it would break here.")
    marks = " ".join(map(_mark, _statements(page, id)))
    note = f'data-for="margin" data-action="write" value="{id}" aria-label="Note on {title}"'
    button = f'<button type="button" class="note-on on-screen" {note}>Note</button>'
    beside = stash(f'<p class="marks" data-rule="{id}" data-search-exclude>{marks} {button}</p>')
    return f"{'#' * level} {title} {{ #{id} .rule }}\n\n{beside}\n"


def ref(page: Page, id: str, words: str = "") -> str:
    """A link to a rule."""
    return f'<a href="{rule_address(known(id), page.url)}">{words or RULES[id].title}</a>'


def origins(page: Page, id: str) -> str:
    """The fold beneath a rule, which says where each part of it comes from."""
    lines = "\n".join(_marked(page, _statements(page, id), MARKS) + _house_rules(id))
    about = f'<a href="{root_from(page.url)}rulings/">What the marks mean</a>'
    return (
        '<details class="origins" markdown>\n<summary>Where this rule comes from</summary>\n\n'
        f"{lines}\n\n{about}\n\n</details>\n"
    )


def rulings(page: Page) -> str:
    """Every ruling and addition, book by book."""
    parts = []
    for book, title in BOOKS.items():
        parts.append(f"## {title}")
        for id in (id for id in RULES if id.startswith(f"{book}-")):
            if lines := _marked(page, _statements(page, id), MARKS[1:]) + _house_rules(id):
                parts += [f"### {ref(page, id)} {{ #on-{id} }}", "\n".join(lines)]
    return '<div class="rulings" markdown>\n\n' + "\n\n".join(parts) + "\n\n</div>"


MACROS = {"rule": rule, "ref": ref, "origins": origins, "rulings": rulings}
