"""What a table is called, and the anchor by which links know it."""

import re
from collections.abc import Iterable

from site_build.plain.names import folded
from site_build.rollable.clues import with_clues
from site_build.rollable.markup import Element, words_of
from site_build.rollable.outline import Block, said_in
from site_build.rollable.telling import is_a_title, without_dice

_STOCK_HEADING = with_clues("|results?|value|effect|description|outcome|<result>|effekt|effet|efecto")
_DIE = re.compile(r"(?i)\b\d*[dw](?:\d+|%)")
_WORDS_A_PART = 4


def heading_of(heading: Element | None) -> str:
    """Its words, less its dice. One that is only code, such as a query of Obsidian's, says nothing."""
    is_only_code = heading and not words_of(heading, lambda it: "" if it.name == "code" else None).strip()
    return without_dice(said_in(heading)) if heading and not is_only_code else ""


def _caption_of(block: Block) -> str:
    captions = [said_in(caption) for caption in block.element.elements("caption")]
    captions += [block.title] if block.has_caption and is_a_title(block.title) else []
    return next(filter(None, map(without_dice, captions)), "")


def name_of(block: Block, headings: list[str], *, is_alone: bool) -> str:
    """Its caption, or else the heading above it if it `is_alone` there, or else its columns' headings."""
    header = ", ".join(dict.fromkeys(each for each in headings if not _STOCK_HEADING.fullmatch(each)))
    heading = heading_of(block.section.heading)
    return _caption_of(block) or ((heading or header) if is_alone else (header or heading))


def plainly(words: str) -> str:
    """The same for any letter case, spacing and punctuation."""
    return "-".join(re.findall(r"[^\W_]+", folded(words))) or words


def _as_anchor(*parts: str) -> str:
    """The first few words of each part, with none twice."""
    words = (word for part in parts for word in re.findall(r"[^\W_]+", folded(part))[:_WORDS_A_PART])
    return "-".join(dict.fromkeys(word[:20] for word in words))


def anchors_of(blocks: Iterable[Block], taken: Iterable[str]) -> dict[Block, str]:
    """Each one's own id, or else one made of its title and header, which other edits to the page leave be.

    Of several that would have the same, the later ones add their first words.
    """
    anchors, used = {}, set(taken)
    for block in blocks:
        if not (anchor := block.element.get("id")):
            rows = (each for each in block.element.descendants() if each.name in ("tr", "li"))
            texts = filter(None, (row.text for row in rows))
            title = _caption_of(block) or heading_of(block.section.heading)
            if block.element.name == "table":
                header = _DIE.sub("", next(texts, "")).strip()
                anchor = stem = _as_anchor("table", title, "" if header[:1].isdigit() else header)
            else:
                anchor = stem = _as_anchor("list", title)
            if anchor in used:
                anchor = stem = f"{stem}-{_as_anchor(next(texts, ''))}"
            count = 1
            while anchor in used:
                anchor = f"{stem}-{(count := count + 1)}"
        used.add(anchor)
        anchors[block] = anchor
    return anchors
