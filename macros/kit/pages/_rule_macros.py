"""Rule headings, links to rules, and where each rule comes from (a game's `origins.yml`, if it has one)."""

import json
from urllib.parse import unquote

from markupsafe import Markup, escape

from macros.kit import BookError, Phrase, say
from macros.kit.for_features import root_from
from macros.kit.pages._page import Page
from macros.kit.pages._placeholders import placeholder_for
from macros.kit.pages._quoting import as_first_released
from rules_py.core import ChoiceOption, listed

MARKS = ("original", "ruling", "addition")
_WORDS = {
    "original": Phrase("original", meaning="a mark on a rule that the first designer wrote"),
    "original tinted": Phrase("original where tinted"),
    "ruling": Phrase("ruling", meaning="a mark on a rule that settles what the original left open"),
    "addition": Phrase("addition", meaning="a mark on a rule that the original lacked"),
    "house rule": Phrase("house rule"),
}

# More figures than this under one rule are a table, which the rule's own text prints.
_MOST_FIGURES_LISTED = 6


def _statements(page: Page, rule: str) -> dict[str, list[str]]:
    path = f"{page.game_of_rule(rule).folder}origins.yml"
    if not (page.docs_dir / path).exists():
        return {}
    found = page.data(path).get(rule)
    if not isinstance(found, dict) or not found or not found.keys() <= set(MARKS):
        raise BookError(f"{path} needs an entry for {rule}, with lists under any of: {', '.join(MARKS)}.")
    return {mark: found[mark] for mark in MARKS if mark in found}


def _mark(mark: str) -> str:
    return f'<span class="mark {mark}">{escape(_WORDS[mark])}</span>'


def _is_tinted(page: Page, rule: str) -> bool:
    """Whether its game's text uses `==` for the parts that are the designer's."""
    origins = f"{page.game_of_rule(rule).folder}origins.yml"
    return bool(_statements(page, rule) and page.data(origins).get("tinted"))


def _marks_beside(page: Page, rule: str) -> str:
    """In a game that has tints, a rule that is partly the designer's says only that."""
    marks = list(_statements(page, rule))
    if marks[1:] and "original" in marks and _is_tinted(page, rule):
        return _mark("original tinted")
    return " ".join(map(_mark, marks))


def _lines(page: Page, rule: str, marks: tuple[str, ...]) -> list[str]:
    """The rule's statements that have these marks, and then its house rules."""
    statements, options = _statements(page, rule), page.book.options_of([rule])
    lines = [
        f"- {_mark(mark)} {page.fill(text, as_first_released if mark == 'original' else None)}"
        for mark in marks
        for text in statements.get(mark, [])
    ]
    figures = [option for option in options if not isinstance(option, ChoiceOption)]
    for option in options:
        label = _to_change(page, f"{option.name}-field", option.label)
        line = f"- {_mark('house rule')} **{label}.** {option.why}"
        if isinstance(option, ChoiceOption):
            usual, *others = (f"*{words}*" for words in option.values.values())
            instead = say("Or instead: {settings}.", settings=listed(others))
            lines.append(f"{line} {say('In the book: {setting}.', setting=usual)} {instead}")
        elif len(figures) <= _MOST_FIGURES_LISTED:
            lines.append(f"{line} {say('In the book: {setting}.', setting=option)}")
    if len(figures) > _MOST_FIGURES_LISTED:
        words = say(
            "Its {count} figure can be changed.", "All {count} figures can be changed.", count=len(figures)
        )
        lines.append(f"- {_mark('house rule')} **{_to_change(page, rule, words)}**")
    return lines


def _to_change(page: Page, part: str, words: str) -> str:
    """A link to a field on the page of house rules, if the book has one."""
    if "house-rules" not in page.book.contents.homes:
        return words
    home, id = page.book.home("house-rules")
    return f'<a href="{root_from(page.url)}{home}#try-{id}_{part}" data-to-house-rule>{escape(words)}</a>'


def _rulings_address(page: Page) -> str:
    return root_from(page.url) + page.book.home("rulings")[0] if "rulings" in page.book.contents.homes else ""


def note_button(rule: str, title: str) -> str:
    return Markup(
        '<button type="button" class="note-on workshop on-screen" data-for="margin" data-action="write" '
        'value="{}" aria-label="{}">{}</button>'
    ).format(rule, say("Note on {title}", title=title), say("Note"))


def rule(page: Page, id: str, level: int = 2) -> str:
    """A rule's heading, with its stable anchor and its marks."""
    title, home, *_ = page.game_of_rule(id).rules[id]
    if home != page.url:
        where = f"the page {unquote(home)}" if home else "the front page"
        raise BookError(f"The rule {id} belongs on {where}, and links to it would break here.")
    marks = _marks_beside(page, id)
    button = note_button(id, title) if "notes" in page.book.contents.homes else ""
    link = Markup('<a class="link-to-rule on-screen" href="#{}" aria-label="{}">{}</a>').format(
        id, say("Link to {title}", title=title), say("Link", meaning="to a rule")
    )
    marks = marks and f'<span class="workshop">{marks}</span>'
    tinted = " data-tinted" * _is_tinted(page, id)
    beside = placeholder_for(
        f'<p class="marks" data-rule="{id}"{tinted} data-search-exclude>{marks} {button} {link}</p>'
    )
    if any(isinstance(option, ChoiceOption) for option in page.book.options_of([id])):
        beside += "\n\n" + placeholder_for(f'<div data-figure="{escape(json.dumps(["of-rule", id]))}"></div>')
    return f"{'#' * level} {title} {{ #{id} .rule }}\n\n{beside}\n"


def ref(page: Page, id: str, words: str = "") -> str:
    """A link to a rule."""
    title, home, *_ = page.game_of_rule(id).rules[id]
    return f'<a href="{root_from(page.url)}{home}#{id}">{words or title}</a>'


def origins(page: Page, id: str) -> str:
    """The fold beneath a rule, which says where each part of it comes from."""
    lines, address = "\n".join(_lines(page, id, MARKS)), _rulings_address(page)
    about = address and f'<a href="{address}">{escape(say("What the marks mean"))}</a>'
    summary = escape(
        say("Where this rule comes from, and its house rules")
        if page.book.options_of([id])
        else say("Where this rule comes from")
    )
    return (
        f'<details class="origins" id="origins-of-{id}" markdown>\n<summary>{summary}</summary>\n\n'
        f"{lines}\n\n{about}\n\n</details>\n"
    )


def rulings(page: Page) -> str:
    """Every ruling and addition, game by game."""
    parts = []
    for game in page.book.games.values():
        parts.append(f"## {game.title}")
        for id in game.rules:
            if lines := _lines(page, id, MARKS[1:]):
                parts += [f"### {ref(page, id)} {{ #on-{id} }}", "\n".join(lines)]
    return '<div class="rulings" markdown>\n\n' + "\n\n".join(parts) + "\n\n</div>"


def addition(page: Page) -> str:
    """The mark of a chapter that is an addition from end to end."""
    address = _rulings_address(page)
    words = escape(_WORDS["addition"])
    mark = f'<a class="mark addition" href="{address}">{words}</a>' if address else _mark("addition")
    return placeholder_for(f'<p class="centred workshop" data-search-exclude>{mark}</p>')
