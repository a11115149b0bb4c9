"""What stops a build."""

from mkdocs.exceptions import PluginError


class BuildError(PluginError):
    """Shown without a traceback, by `rulebook` and by `mkdocs` alike."""
