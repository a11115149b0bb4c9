"""`## Gear {#gear}`, in which Jinja would see the start of a comment."""

import re
from collections.abc import Iterator

from jinja2 import TemplateSyntaxError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

_BEFORE_AN_ID = re.compile(r"""\{(?=#[\w:.-]+(?: +(?:[.#][\w:-]+|[\w-]+=(?:"[^"\n]*"|[^\s{}#]+)))* *\})""")
_PARTED = "{\uffff"  # which is no character, so no text has it


class HeadingIds(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        source = _BEFORE_AN_ID.sub(_PARTED, source)
        if source.count("{#") > 1:
            for line, kind, text in self.environment.lex(source, name, filename):
                if kind == "comment" and "{#" in text:  # all that lies between would vanish
                    raise TemplateSyntaxError("Missing end of comment tag", line, name, filename)
        return source

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_text = token.type in ("data", "string")
            yield token._replace(value=token.value.replace(_PARTED, "{")) if is_text else token
