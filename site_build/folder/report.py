"""Telling an author what is broken or left out, in as few lines as can name it all."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from site_build.errors import FileProblem
from site_build.folder.titles import natural_order

_MOST_APART = 3
_QUOTED = re.compile(r"""(?<!\S)(['"`]).*?\1(?!\w)""")


def _order_of(problem: FileProblem) -> tuple[object, ...]:
    return natural_order(problem.file), problem.file, problem.line or 0, problem.words


def _lines(lines: list[int | None]) -> str:
    numbers = [str(line) for line in lines if line]
    return f"line{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if numbers else ""


def lines_about(problems: Iterable[FileProblem]) -> Iterator[str]:
    """A line for each thing that is wrong, with all its places. Many of one kind in a file share a line."""
    places: dict[str, dict[str, list[int | None]]] = defaultdict(lambda: defaultdict(list))
    for file, line, words in sorted(set(problems), key=_order_of):
        places[words][file].append(line)
    kinds = defaultdict(list)
    for words, lines in places.items():
        kinds[tuple(lines), _QUOTED.sub("", words, count=1)].append(words)
    for (files, _), of_a_kind in kinds.items():
        if len(files) == 1 and len(of_a_kind) > _MOST_APART:
            others = ", ".join(_in_brief(words, places[words][files[0]]) for words in of_a_kind[1:])
            yield f"{_in_full(of_a_kind[0], places[of_a_kind[0]])} Likewise {others}."
        else:
            yield from (_in_full(words, places[words]) for words in of_a_kind)


def _in_full(words: str, places: Mapping[str, list[int | None]]) -> str:
    first, *others = (f"{file}, {_lines(lines)}".removesuffix(", ") for file, lines in places.items())
    return f"{first}: {words}" + f" Also in {'; '.join(others)}." * bool(others)


def _in_brief(words: str, lines: list[int | None]) -> str:
    quoted = _QUOTED.search(words)
    return f"{quoted[0] if quoted else words} ({_lines(lines)})".removesuffix(" ()")


def about_unused(files: Sequence[str]) -> str:
    by_folder = defaultdict(list)
    for file in files:
        by_folder["".join(file.partition("/")[:2])].append(file)
    names = (
        f"{len(each)} files in {folder}" if len(each) > _MOST_APART else ", ".join(each)
        for folder, each in by_folder.items()
    )
    return f"Left out, since no page uses them: {', '.join(names)}."
