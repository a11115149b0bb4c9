"""Many playtesters' responses, counted by question."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from macros.features.invitations.invitation import Question
from macros.features.invitations.responses import Response
from macros.features.invitations.wording import settings_as_typed, settings_in_words
from macros.kit import Book, say
from macros.kit.for_features import (
    ChangedFigure,
    Stamp,
    changed_figures,
    markdown_text,
    options_in,
    spreadsheet,
)
from rules_py.core import in_figures, with_commas


class Count(NamedTuple):
    """The answers to one question, each under the name of its playtester."""

    question: Question
    answers: dict[str, str]

    def bars(self) -> list[tuple[str, list[str]]]:
        """The words of each option, and who chose it."""
        return [
            (words, [name for name, answer in self.answers.items() if answer == option])
            for option, words in self.question.options.items()
        ]

    def summary(self) -> str:
        count = len(self.answers)
        if self.question.kind == "scale" and count:
            return say(
                "{count} answer, with an average of {average}",
                "{count} answers, with an average of {average}",
                count=count,
                average=in_figures(sum(map(int, self.answers.values())) / count, 1),
            )
        return say("{count} answer", "{count} answers", count=count)


class Round:
    """The answers to one invitation that may be counted together. `apart` says why others may not."""

    def __init__(self, book: Book, responses: list[Response], names: Mapping[str, str], part: int) -> None:
        self.responses, latest = responses, responses[0]
        self.apart = _why_apart(book, latest)
        self.id, self.title = latest.round, latest.title or say("Untitled")
        self.rules = settings_in_words(book, _rules_played_by(latest))
        self.dom_id = f"{self.id}{part or ''}"
        self.testers = {tester: names[tester] for tester in sorted({each.tester for each in responses})}
        self.from_whom = say("From {count} playtester.", "From {count} playtesters.", count=len(self.testers))
        self.editions: dict[str, str] = {}
        self._tried: dict[str, dict[str, bool]] = {}
        self._answers: dict[Question, dict[str, str]] = {}
        for response in responses:
            self.editions.setdefault(response.tester, Stamp(response.edition, {}).name)
            for thing, done in response.tried.items():
                self._tried.setdefault(thing, {})[response.tester] = done
            for question, answer in response.answers.items():
                self._answers.setdefault(question, {})[response.tester] = answer

    def tried(self) -> list[tuple[str, list[str]]]:
        """Each thing to try, and who ticked it."""
        return [
            (thing, [name for tester, name in self.testers.items() if done.get(tester)])
            for thing, done in self._tried.items()
        ]

    def counts(self) -> list[Count]:
        return [
            Count(
                question, {name: given[tester] for tester, name in self.testers.items() if given.get(tester)}
            )
            for question, given in self._answers.items()
        ]

    def rows(self) -> Iterator[list[object]]:
        asked = [
            (thing, "try", {who: "yes" if done else "no" for who, done in ticks.items()})
            for thing, ticks in self._tried.items()
        ]
        asked += [(question.text, question.kind, given) for question, given in self._answers.items()]
        rules = settings_as_typed(_rules_played_by(self.responses[0]))
        for text, kind, given in asked:
            for tester, name in self.testers.items():
                if given.get(tester):
                    answer = [name, tester, given[tester], self.editions[tester], self.apart]
                    yield [self.title, rules, text, kind, *answer]


def _rules_played_by(response: Response) -> Mapping[str, str]:
    return response.house_rules if response.played_by is None else response.played_by


def _since(book: Book, response: Response) -> tuple[str, list[ChangedFigure]]:
    """Its edition if that is newer than the book's, or else the figures that have changed since."""
    stamp = Stamp(response.edition, response.figures)
    if book.is_older_than(stamp.edition):
        return stamp.edition, []
    among = options_in(book, stamp) if stamp.edition else ()
    return "", changed_figures(book, stamp, among, _rules_played_by(response))


def _circumstances(book: Book, response: Response) -> tuple[object, ...]:
    """What responses agree in, if they are counted together. The invitation's own sort first."""
    (newer, changed), rules = _since(book, response), response.played_by
    figures = tuple(sorted((each.option.name, str(each.was)) for each in changed))
    return rules is not None, figures, newer, *sorted((rules or {}).items())


def _why_apart(book: Book, response: Response) -> str:
    (newer, changed), said = _since(book, response), []
    if response.played_by is not None:
        said.append(say("These are counted apart, since they were not given under the invitation’s rules."))
        said += [] if response.played_by else [say("They were given under the book’s rules.")]
    if newer:
        name = Stamp(newer, {}).name
        said.append(say("These are counted apart, since edition {name} is newer than yours.", name=name))
    if changed:
        said.append(say("These are counted apart, since they were given under another edition’s figures."))
    return " ".join([*said, *map(str, changed)])


def _still_standing(responses: list[Response]) -> Iterator[Response]:
    """One invitation's responses, the latest first, each without what its tester has since answered again.

    A question is given every choice that it has had, so that all its answers stand in one chart.
    """
    choices: dict[Question, dict[str, None]] = {}
    wordings = dict.fromkeys(question for response in responses for question in response.answers)
    for question in sorted(wordings, key=lambda question: -len(question.choices)):
        choices.setdefault(question.without_choices, {}).update(dict.fromkeys(question.choices))
    answered: dict[str, set[Question | str]] = {}
    for response in responses:
        is_latest, seen = response.tester not in answered, answered.setdefault(response.tester, set())
        tried = {thing: done for thing, done in response.tried.items() if thing not in seen}
        answers = {
            question._replace(choices=tuple(choices[question.without_choices])): answer
            for question, answer in response.answers.items()
            if question.without_choices not in seen
        }
        seen.update(tried, (question.without_choices for question in answers))
        if is_latest or any(tried.values()) or any(answers.values()):
            yield response._replace(tried=tried, answers=answers)


def rounds_of(book: Book, responses: Iterable[Response], names: Mapping[str, str]) -> list[Round]:
    """Responses by invitation, with the last to be answered first. `names` has what to call each tester."""
    groups: dict[str, list[Response]] = {}
    # The latest leads, so that the questions stand in the order in which they were last asked.
    for response in sorted(responses, key=lambda response: (response.at, response.fingerprint), reverse=True):
        groups.setdefault(response.round, []).append(response)
    rounds: list[Round] = []
    for group in groups.values():
        parts: dict[tuple[object, ...], list[Response]] = {}
        for response in _still_standing(group):
            parts.setdefault(_circumstances(book, response), []).append(response)
        rounds += (Round(book, parts[key], names, number) for number, key in enumerate(sorted(parts)))
    return rounds


def _table(head: str, bars: list[tuple[str, list[str]]]) -> list[str]:
    rows = (
        f"| {markdown_text(words)} | {len(names)} | {markdown_text(with_commas(names))} |"
        for words, names in bars
    )
    heads = (head, say("Count", meaning="how many chose it"), say("Who", meaning="who chose it"))
    return ["", "| {} | {} | {} |".format(*heads), "| --- | ---: | --- |", *rows]


def answers_markdown(rounds: Iterable[Round]) -> str:
    lines = []
    for round in rounds:
        lines += ["", "# " + say("Answers to “{title}”", title=markdown_text(round.title)), ""]
        lines.append(markdown_text(" ".join(filter(None, (round.from_whom, round.rules, round.apart)))))
        lines += (
            _table(say("Tried", meaning="things that playtesters tried"), round.tried())
            if round.tried()
            else []
        )
        for count in round.counts():
            lines += [
                "",
                f"## {markdown_text(count.question.text)}",
                "",
                say("{sentence}.", sentence=count.summary()),
            ]
            if count.question.options:
                lines += _table(say("Answer", meaning="to a question"), count.bars())
            elif count.answers:
                lines.append("")
                lines += (
                    "- "
                    + say("{label}: {value}", label=f"**{markdown_text(name)}**", value=markdown_text(text))
                    for name, text in count.answers.items()
                )
    return "".join(f"{line}\n" for line in lines[1:])


def answers_csv(rounds: Iterable[Round]) -> str:
    heads = [
        "invitation",
        "house_rules",
        "question",
        "kind",
        "writer",
        "tester",
        "answer",
        "edition",
        "apart",
    ]
    return spreadsheet(heads, (row for round in rounds for row in round.rows()))
