"""What the kit adds to a book's `mkdocs.yml`, and what it cannot do of all that MkDocs offers."""

from mkdocs.config.defaults import MkDocsConfig


def add_extensions(config: MkDocsConfig) -> None:
    """An author's own settings for one of them come first."""
    from macros.kit.pages.for_build import EXTENSIONS

    for name, settings in EXTENSIONS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = settings | config.mdx_configs.get(name, {})
