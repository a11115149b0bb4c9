"""`rulebook check`."""

from pathlib import Path

import click

from rules_py.core import RuleError, Rules, load_shelf
from rules_py.core.json_files import MEGABYTE
from site_build.cli.options import current_book, files_argument, house_rules_option, read
from site_build.cli.terminal import PlainCommand, plain

LEGAL, BROKEN, UNREADABLE = 0, 1, 2


def _report(path: Path, rules: Rules) -> int:
    try:
        characters = load_shelf(read(path, MEGABYTE), current_book().characters)
    except RuleError as error:
        click.echo(f"{path}: cannot be read. {error}", err=True)
        return UNREADABLE
    if not characters:
        click.echo(plain(f"{path}: the shelf is empty."))
    found = [
        (plain(character.name) or "A character with no name", character.problems(rules))
        for character in characters
    ]
    for name, problems in found:
        click.echo(plain(f"{path}: {name} {'breaks the rules.' if problems else 'is legal.'}"))
        for problem in problems:
            click.echo(plain(f"  {problem.rule}: {problem.message}"))
    return BROKEN if any(problems for _, problems in found) else LEGAL


@click.command(cls=PlainCommand)
@files_argument
@house_rules_option("--rule", "rules", "A house rule.")
def check(files: tuple[Path, ...], rules: Rules) -> None:
    """Print the problems in character files.

    Exits 0 if all are legal, 1 if a rule is broken, and 2 if a file cannot be read.
    """
    raise SystemExit(max([_report(path, rules) for path in files]))
