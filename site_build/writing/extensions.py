"""The Markdown that every book has, whatever its `mkdocs.yml` lists."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig

_ALWAYS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "pymdownx.details": {},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},  # the only style that Material draws
}


def add_to(config: MkDocsConfig) -> None:
    """An author's own settings for one of them come first."""
    for name, settings in _ALWAYS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = settings | config.mdx_configs.get(name, {})
