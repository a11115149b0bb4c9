"""What `rulebook serve` does besides building, so that an edit shows soon and a mistake shows at all."""

import gc
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from macros.kit.cache import digest_of, log, read_tree
from site_build import mistakes
from site_build.serving import to_mend
from site_build.serving.catching_up import CatchingUp
from site_build.serving.edited_zips import EditedZips
from site_build.serving.kept_templates import KeptTemplates

if TYPE_CHECKING:
    from macros.kit import Book


class Serving:
    """What lasts from one rebuild to the next."""

    def __init__(self, warnings: mistakes.Warnings) -> None:
        self.zips = EditedZips()
        self.catching_up = CatchingUp()
        self.compiled_pages = KeptTemplates()
        self.site_dir = Path()
        self.page_files: list[str] = []
        self.slow_figures_shown: dict[str, object] = {}
        self._warnings = warnings
        self._templates: dict[str, KeptTemplates] = {}

    def keep_templates(self, book: "Book") -> None:
        from macros import kit

        # Jinja works out a filter of a constant as it compiles, and the filters are the kit's.
        filters = digest_of(read_tree(Path(kit.__path__[0]), "*.py"))
        book.templates.bytecode_cache = self._templates.setdefault(filters, KeptTemplates())

    def finish(self, stale: Iterable[object]) -> None:
        self._show_warnings()
        if figures := list(stale):
            log.info("The simulated figures are stale, and will catch up by themselves.")
            self.catching_up.start(figures)

    def rebuild(self, build: Callable[[], object]) -> None:
        self._warnings.start_collecting()
        self.catching_up.stop()
        gc.disable()  # a build makes much that lasts to its end, and collecting meanwhile finds little
        has_succeeded = mistakes.succeeds(build)
        gc.enable()
        if not has_succeeded:
            self._show_warnings()
            log.info("The book was not rebuilt. Mend what is named above.")

    def _show_warnings(self) -> None:
        if self._warnings.messages:
            to_mend.show(self.site_dir, self.page_files, self._warnings.messages)
