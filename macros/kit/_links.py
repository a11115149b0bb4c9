"""The fragment of a link. The manual's page on formats lays it out."""

import json
import re
import zlib
from typing import NamedTuple

import macros.kit._base62 as base62
from rules_py.core import Phrase, RuleError, in_figures, json_files, say

FORMAT = 1
LONGEST_LINK = 60_000
LONGEST_IN_A_CHAT = 2000
MAX_UNPACKED = 1_000_000
WIDGET_ID = r"[a-z][a-z0-9-]{0,15}"

_LENGTH_DIGITS = 3
_CHECK_DIGITS = 5
_DEFLATE = -15  # with no header

DAMAGED = Phrase(
    "This link is damaged: some of its letters have changed on the way. Ask the sender for it again."
)
CUT_OFF = Phrase("This link is cut off: its end is missing. Copy all of it, or ask the sender for it again.")
OVERSIZED = Phrase("This link is too large for the book to open. Ask the sender for a file instead.")


class LinkError(RuleError):
    """A link that cannot be made or opened."""


class NewerLinkError(LinkError):
    def __init__(self) -> None:
        super().__init__(
            say(
                "This link was made by a newer edition of the book. "
                "Update this page, then open the link again."
            )
        )


class Link(NamedTuple):
    """What a link to a widget holds. Read it with `values_in` and `rules_in`."""

    id: str
    widget: str
    edition: str
    outcome: str
    inputs: dict[str, str]
    rules: dict[str, str]


def checksum(text: str, digits: int = 4) -> str:
    return base62.write_number(zlib.crc32(text.encode("utf-8", "replace")), digits)


def fingerprint(contents: object) -> str:
    """Twelve letters and digits that stand for some plain data. One checksum would too often clash."""
    text = json.dumps(contents)
    return checksum(text, 6) + checksum(text[::-1], 6)


class Links:
    """`words` is what a book's links are compressed against. Every link that it has made needs them."""

    def __init__(self, words: bytes) -> None:
        self._words = words

    def write(self, link: Link) -> str:
        contents = [link.edition, link.widget, link.inputs, link.rules, link.outcome]
        unpacked = json_files.compact(contents).encode("utf-8", "replace")
        packer = zlib.compressobj(9, wbits=_DEFLATE, zdict=self._words)
        body = base62.encode(packer.compress(unpacked) + packer.flush())
        head = f"play{FORMAT}W{link.id.replace('-', 'H')}Z"
        fragment = (
            head
            + base62.write_number(len(body), _LENGTH_DIGITS)
            + checksum(head + body, _CHECK_DIGITS)
            + body
        )
        if len(fragment) > LONGEST_LINK or len(unpacked) > MAX_UNPACKED:
            raise LinkError(
                say(
                    "This is too much for a link, which holds {most} characters. Send a file instead.",
                    most=in_figures(LONGEST_LINK),
                )
            )
        return fragment

    def read(self, address: str) -> Link:
        """The link in a fragment or a whole address. Whatever follows its letters and digits is ignored."""
        found = re.search(r"(?:^|#|%23)(play([0-9]+)[0-9A-Za-z]*)", address.strip())
        if not found:
            raise LinkError(say("That is not a link from this book."))
        fragment, version = found.groups()
        if len(fragment) > LONGEST_LINK:
            raise LinkError(OVERSIZED)
        if version != str(FORMAT):
            raise LinkError(DAMAGED) if version.startswith("0") else NewerLinkError

        parts = re.fullmatch(
            rf"(play1W([a-z0-9H]+)Z)(.{{{_LENGTH_DIGITS}}})(.{{{_CHECK_DIGITS}}})(.*)", fragment
        )
        if not parts:
            raise LinkError(CUT_OFF if re.fullmatch(r"play1(W[a-z0-9H]*(Z.*)?)?", fragment) else DAMAGED)
        head, widget_id, length, check, body = parts.groups()
        missing = base62.read_number(length) - len(body)
        if checksum(head + body, _CHECK_DIGITS) != check:
            raise LinkError(CUT_OFF if missing > 0 else DAMAGED)
        if missing:
            raise LinkError(DAMAGED)

        match self._unpack(body):
            case [str(edition), str(widget), dict(inputs), dict(rules), str(outcome)] if all(
                isinstance(text, str) for text in (*inputs.values(), *rules.values())
            ):
                return Link(widget_id.replace("H", "-"), widget, edition, outcome, inputs, rules)
        raise LinkError(DAMAGED)

    def _unpack(self, body: str) -> object:
        unpacker = zlib.decompressobj(_DEFLATE, zdict=self._words)
        try:
            unpacked = unpacker.decompress(base62.decode(body), MAX_UNPACKED + 1)
            if len(unpacked) <= MAX_UNPACKED:
                text = unpacked.decode()
                # Deep nesting would overflow the browser's stack, and a link has only two flat objects.
                return json.loads(text) if unpacker.eof and json_files.brackets(text) == "[{}{}]" else None
        except (zlib.error, OverflowError, ValueError):
            return None
        raise LinkError(OVERSIZED)


def links_in(text: str) -> list[str]:
    return re.findall(r"(?:^|\s|#|%23)(play[0-9]+W[0-9A-Za-z]*)", text)


def is_in_this_book(address: str) -> bool:
    """Whether an address that came in a file is a page and a fragment, counted from the book's front page."""
    name = r"[A-Za-z0-9_.~%-]+"  # as MkDocs escapes it
    climbs = re.search(r"(?i)(?:^|/)(?:\.|%2e){1,2}/", address)
    return bool(address and re.fullmatch(rf"(?:{name}/)*(?:#{name})?", address)) and not climbs
