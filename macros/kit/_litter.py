"""The files that a desktop or an editor leaves in any folder, and that hold nothing of an author's."""

_NAMES = (".ds_store", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", ".directory", "__macosx")
# The locks of Word, LibreOffice and Emacs, and what macOS writes beside each file on another system's disk.
_STARTS = ("~$", "~wr", ".~lock.", ".#", "._")
_ENDS = ("~", ".md#")  # an editor's copies


def is_litter(path: str) -> bool:
    """Whether the file, or a folder that it is in, is such a thing. The path is written with `/`."""
    parts = path.lower().split("/")
    return any(part in _NAMES or part.startswith(_STARTS) or part.endswith(_ENDS) for part in parts)
