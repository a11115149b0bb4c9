"""Keeping finished HTML out of Markdown's way: a placeholder goes in, and the HTML is put back afterwards."""

import hashlib
import re

PLACEHOLDER = r"STASHED[0-9a-f]{16}"

_STASH: dict[str, str] = {}


def stash(html: str) -> str:
    placeholder = "STASHED" + hashlib.sha256(html.encode()).hexdigest()[:16]
    _STASH[placeholder] = html
    return placeholder


def restore(html: str) -> str:
    def put_back(found: re.Match[str]) -> str:
        return restore(_STASH[found[1] or found[2]])

    return re.sub(rf"<p>({PLACEHOLDER})</p>|({PLACEHOLDER})", put_back, html)
