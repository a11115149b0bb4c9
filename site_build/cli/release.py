"""`rulebook release`."""

import click

from site_build.project import own_book


@click.command()
@click.argument("edition")
def release(edition: str) -> None:
    """Set the edition, and record its rules' text and figures for the errata."""
    from site_build import releasing

    path, rules, figures = releasing.release(own_book(), edition)
    click.echo(
        f"Released edition {path.stem}: {rules} rules and {figures} house rules are recorded in {path}."
    )
    click.echo("Commit that file with mkdocs.yml, and build the book.")
