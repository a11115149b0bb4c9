"""Finding the foes on a book's pages, by the labels of their figures and the dice of their attacks."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from rules_py.core import RuleError, Weapon, name_key
from rules_py.declared.stat_lines import StatReader, Stats
from site_build.declaring.foe_lines import attack_in, stat_line_in
from site_build.declaring.lines import Line, lines_in
from site_build.declaring.references import Place, References
from site_build.rollable.naming import heading_of
from site_build.rollable.outline import Section


@dataclass
class Sighting:
    """What may be a foe. `names` has each name that it may have, the likeliest first."""

    place: Place
    section: Section
    names: list[str] = field(default_factory=list)
    figures: dict[str, int] = field(default_factory=dict)
    weapons: list[Weapon] = field(default_factory=list)
    described: list[Weapon] = field(default_factory=list)
    """The attacks that have a paragraph each, which count if the stat line has none."""
    notes: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    """Each of its bullets, and each other paragraph that begins with a name in bold."""
    fault: str = ""
    caption: str = ""
    """The line in bold that comes before it."""
    line: int = 0

    @property
    def anchor(self) -> str:
        return (self.section.heading and self.section.heading.get("id")) or ""

    @property
    def attacks(self) -> list[Weapon]:
        """Beside attacks that roll to hit, a paragraph that does not is about something else."""
        return self.weapons or [each for each in self.described if each.bonus is not None] or self.described

    def add(self, stats: Stats) -> None:
        self.figures, self.fault = stats.figures | self.figures, self.fault or stats.fault
        self.weapons += stats.weapons
        self.notes += stats.notes


class Bestiary:
    """`needed` names the figures without which a foe cannot be played."""

    def __init__(self, book: References, reader: StatReader, needed: Collection[str]) -> None:
        self._book, self._reader, self._needed = book, reader, set(needed)
        self._attacks = re.compile(f"{reader.words['attack']}|{reader.words['damage']}")

    def foes_in(self, places: Iterable[Place]) -> list[Sighting]:
        """All that looks like a foe. One that could not be read has a fault."""
        found = [each for place in places for each in self._under(place)]
        uses = Counter(name for each in found for name in set(map(name_key, each.names)))
        firsts = Counter(name_key(each.names[0]) for each in found)
        for each in found:  # a heading that many have, such as "In a fight", is no name
            if firsts[name_key(each.names[0])] > 2:
                each.names.sort(key=lambda name: uses[name_key(name)] > 1)
        return found

    def _under(self, place: Place) -> Iterator[Sighting]:
        found = list(filter(self._looks_like_a_foe, self._sightings(place)))
        found = found or list(filter(self._looks_like_a_foe, self._in_front_matter(place)))
        neighbours = Counter(each.section for each in found)
        lines = {each.section: each.line for each in self._book.headings(self._book.page(place.path))}
        source, last = self._book.folder.text(place.path).split("\n"), 0
        for each in found:
            own = [*each.names, *[each.caption] * (neighbours[each.section] > 1)]
            if not any(own) and last >= lines.get(each.section, 1):
                each.fault = "It is a second stat line under one heading, and has no name of its own."
            headings = [heading_of(it.heading) for it in each.section.lineage]
            each.names = [
                name
                for name in (*own, *headings)
                if name and not re.fullmatch(self._reader.words["stats"], name)
            ]
            each.names.append(place.page.title)
            start = max(lines.get(each.section, 1) - 1, last)
            fitting = (at for at in range(start, len(source)) if self._is_line_of(each, source[at]))
            each.line = last = next(fitting, start) + 1
            yield each

    def _is_line_of(self, foe: Sighting, source: str) -> bool:
        is_its_row = "|" in source and foe.names[0] in source
        return is_its_row or bool(re.search("[0-9]", source) and self._reader.labels_in(source))

    def _looks_like_a_foe(self, foe: Sighting) -> bool:
        has_needed = bool(self._needed) and foe.figures.keys() >= self._needed
        return has_needed or len(foe.figures) + bool(foe.weapons) + bool(foe.fault and foe.figures) > 1

    def _in_front_matter(self, place: Place) -> Iterator[Sighting]:
        foe = Sighting(place, place.section, [place.title])
        for key, value in () if place.anchor else self._book.folder.front_matter(place.path).items():
            if self._reader.name_of(str(key)) or self._attacks.fullmatch(str(key)):
                for each in value if isinstance(value, list) else [value]:
                    foe.add(self._reader.read(f"{key}: {each}"))
        yield foe

    def _sightings(self, place: Place) -> Iterator[Sighting]:
        foe, caption = Sighting(place, place.section), ""
        for line in lines_in(place, self._reader):
            is_its_own = foe.section is line.section or (foe.figures and foe.section in line.section.lineage)
            if line.is_a_name or not is_its_own:
                yield foe
                foe, caption = Sighting(place, line.section, [line.text] * line.is_a_name), ""
            found = stat_line_in(line, self._reader, self._needed)
            if found and found.stats.figures.keys() & foe.figures.keys():
                is_announced = found.name or caption or line.section is not foe.section
                if found.follows_prose or not (is_announced or found.stats.figures.keys() >= self._needed):
                    found = None  # a remark, such as the figures of its web or its leader
                else:
                    yield foe
                    foe = Sighting(place, line.section)
            if found:
                if not foe.figures:
                    foe.names += [found.name] * bool(found.name)
                    foe.caption = caption
                foe.add(found.stats)
                caption = ""
            elif not line.is_a_name:
                caption = line.bold if line.bold == line.text.strip(" :.") else caption
                self._add_prose(foe, line)
        yield foe

    def _add_prose(self, foe: Sighting, line: Line) -> None:
        reader = self._reader
        # In prose, a short form such as "At" is an ordinary word.
        heading = self._attacks.match(line.text)
        is_of_attacks = heading and (len(heading[0]) > 4 or line.text[heading.end() :].startswith(":"))
        if is_of_attacks and (stats := reader.read(line.text)).weapons:
            foe.weapons += stats.weapons
        try:
            weapon = attack_in(line, reader)
            foe.described += filter(None, [weapon])
            is_named = line.bold and re.match(r"[:.] \S", line.text[len(line.bold) :])
            foe.traits += [line.text] * bool(
                foe.figures and (is_named or line.is_a_bullet) and not weapon and not is_of_attacks
            )
        except RuleError as error:
            foe.fault = str(error)
        loose = {reader.name_of(it["before"] or it["after"]) for it in reader.figure.finditer(line.text)}
        if not foe.figures and len(loose) > 2 and loose >= self._needed:
            foe.figures, foe.fault = dict.fromkeys(loose, 0), "Its figures are in the midst of a sentence."
