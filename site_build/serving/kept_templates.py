"""Keeping compiled templates and pages from one rebuild to the next, since compiling them is slow."""

from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import DictLoader, Environment, Template
from jinja2.bccache import Bucket, BytecodeCache

from macros.kit.cache import digest, digest_of, read_tree

if TYPE_CHECKING:
    from macros.kit import Book


class KeptTemplates(BytecodeCache):
    """A bytecode cache in memory. Jinja itself drops an entry whose source has changed."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}
        self._made_by = ""

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()

    def keep_pages_of(self, pages: Environment) -> None:
        """mkdocs-macros makes each page from a string, and Jinja caches only what comes through a loader."""

        def load(source: str) -> Template:
            name = digest(source)
            return DictLoader({name: source}).load(pages, name, pages.make_globals(None))

        pages.bytecode_cache = self
        pages.from_string = load  # type: ignore[method-assign,assignment]

    def keep_templates_of(self, book: "Book") -> None:
        from macros import kit

        # Jinja works out a filter of a constant as it compiles, and the filters are the kit's.
        if self._made_by != (made_by := digest_of(read_tree(Path(kit.__path__[0]), "*.py"))):
            self._kept, self._made_by = {}, made_by
        book.templates.bytecode_cache = self
