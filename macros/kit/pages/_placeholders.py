"""Keeping finished HTML out of Markdown's way: a placeholder goes in, and the HTML is put back afterwards."""

import hashlib
import re

from markdown.util import BLOCK_LEVEL_ELEMENTS

_PLACEHOLDER = re.compile(r"(STASHED[0-9a-f]{16})")
_PARAGRAPH = re.compile(r"<p>((?:(?!</?p\b).)*?STASHED.*?)</p>", re.DOTALL)
_BLOCK = re.compile(rf"\s*<(?:rule-widget|{'|'.join(BLOCK_LEVEL_ELEMENTS)})[\s>]")

_HTML: dict[str, str] = {}


def placeholder_for(html: str) -> str:
    placeholder = "STASHED" + hashlib.sha256(html.encode()).hexdigest()[:16]
    _HTML[placeholder] = html
    return placeholder


def _out_of_its_paragraph(paragraph: re.Match[str]) -> str:
    """A widget or a figure may not be in a paragraph, so the text on either side makes its own."""
    text = ""
    for place, piece in enumerate(_PLACEHOLDER.split(paragraph[1])):
        is_a_block = place % 2 and _BLOCK.match(_HTML[piece])
        text += f"</p>{piece}<p>" if is_a_block else piece
    return re.sub(r"<p>\s*</p>", "", f"<p>{text}</p>")


def fill_placeholders(text: str) -> str:
    if not _PLACEHOLDER.search(text):
        return text
    text = _PARAGRAPH.sub(_out_of_its_paragraph, text)
    return _PLACEHOLDER.sub(lambda placeholder: fill_placeholders(_HTML[placeholder[0]]), text)
