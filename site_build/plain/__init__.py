"""An untouched folder of Markdown as pages of HTML, read as GitHub, Jekyll and Obsidian read it."""

from site_build.plain.folder import Folder
from site_build.plain.records import Drawn, Fence, PageHeading

__all__ = ["Drawn", "Fence", "Folder", "PageHeading"]
