"""Which of the files in a book's folder of pages are published, and whether they can be."""

from collections.abc import Iterable

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel

from macros.kit.cache import log
from macros.kit.for_features import is_litter
from site_build.errors import BuildError


def sort_out(files: Files, config: MkDocsConfig, our_addresses: Iterable[str]) -> None:
    """Leave out what no author meant to publish, and refuse a file that would be written over."""
    own = [file for file in files if file.src_dir == config.docs_dir]
    for file in own:
        if is_litter(file.src_uri):
            file.inclusion = InclusionLevel.EXCLUDED
    if any(file.src_uri.startswith("templates/") and file.inclusion.is_excluded() for file in own):
        log.info("MkDocs leaves out templates/. To publish it, add the line !/templates/ to `exclude_docs`.")

    # In any case, since the site may be built or served where case does not count.
    taken = dict.fromkeys(our_addresses, "a file of the book's own")
    for file in (file for file in own if file.inclusion.is_included()):
        if (other := taken.setdefault(file.dest_uri.lower(), file.src_uri)) != file.src_uri:
            raise BuildError(
                f"{file.src_uri}: it and {other} would both be published as {file.dest_uri}. Rename it."
            )
    if "404.html" in taken:
        config.theme.static_templates.discard("404.html")
