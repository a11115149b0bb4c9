"""Keeping finished HTML out of Markdown's way: a placeholder goes in, and the HTML is put back afterwards."""

import hashlib
import re

_PLACEHOLDER = re.compile(r"STASHED[0-9a-f]{16}")

_HTML: dict[str, str] = {}


def placeholder_for(html: str) -> str:
    placeholder = "STASHED" + hashlib.sha256(html.encode()).hexdigest()[:16]
    _HTML[placeholder] = html
    return placeholder


def fill_placeholders(text: str) -> str:
    for placeholder in dict.fromkeys(_PLACEHOLDER.findall(text)):
        html = fill_placeholders(_HTML[placeholder])
        # Markdown makes a paragraph of one that stands alone.
        text = text.replace(f"<p>{placeholder}</p>", html).replace(placeholder, html)
    return text
