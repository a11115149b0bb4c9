"""Many playtesters' responses, counted by question."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from macros.features.invitations.invitation import Question
from macros.features.invitations.responses import Response
from macros.features.invitations.wording import settings_as_typed, settings_in_words
from macros.kit import Book, counted
from macros.kit.for_features import markdown_text, spreadsheet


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
        said = counted(len(self.answers), "answer")
        if self.question.kind == "scale" and self.answers:
            return (
                f"{said}, with an average of {sum(map(int, self.answers.values())) / len(self.answers):.1f}"
            )
        return said


class Round:
    """The responses to one invitation. A tester counts once for a question, by their latest answer to it."""

    def __init__(self, book: Book, responses: list[Response], names: Mapping[str, str]) -> None:
        # The latest leads, so that the questions stand in the order in which they were last asked.
        self.responses = sorted(responses, key=lambda response: (response.at, response.fingerprint))[::-1]
        latest = self.responses[0]
        self.id, self.title = latest.round, latest.title or "Untitled"
        self.rules = settings_in_words(book, latest.house_rules)
        self.testers = {tester: names[tester] for tester in sorted({each.tester for each in responses})}
        self.editions: dict[str, str] = {}
        self._tried: dict[str, dict[str, bool]] = {}
        self._answers: dict[Question, dict[str, str]] = {}
        for response in self.responses:
            self.editions.setdefault(response.tester, response.edition)
            for thing, done in response.tried.items():
                self._tried.setdefault(thing, {}).setdefault(response.tester, done)
            for question, answer in response.answers.items():
                self._answers.setdefault(question, {}).setdefault(response.tester, answer)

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
        rules = settings_as_typed(self.responses[0].house_rules)
        for text, kind, given in asked:
            for tester, name in self.testers.items():
                if given.get(tester):
                    yield [self.title, rules, text, kind, name, tester, given[tester], self.editions[tester]]


def rounds_of(book: Book, responses: Iterable[Response], names: Mapping[str, str]) -> list[Round]:
    """Responses by invitation, with the last to be answered first. `names` has what to call each tester."""
    groups: dict[str, list[Response]] = {}
    for response in responses:
        groups.setdefault(response.round, []).append(response)
    rounds = (Round(book, group, names) for group in groups.values())
    return sorted(rounds, key=lambda round: (-round.responses[0].at, round.id))


def _table(head: str, bars: list[tuple[str, list[str]]]) -> list[str]:
    rows = (
        f"| {markdown_text(words)} | {len(names)} | {markdown_text(', '.join(names))} |"
        for words, names in bars
    )
    return ["", f"| {head} | Count | Who |", "| --- | ---: | --- |", *rows]


def answers_markdown(rounds: Iterable[Round]) -> str:
    lines = []
    for round in rounds:
        lines += ["", f"# Answers to “{markdown_text(round.title)}”", ""]
        lines.append(
            f"From {counted(len(round.testers), 'playtester')}. {markdown_text(round.rules)}".strip()
        )
        lines += _table("Tried", round.tried()) if round.tried() else []
        for count in round.counts():
            lines += ["", f"## {markdown_text(count.question.text)}", "", f"{count.summary()}."]
            if count.question.options:
                lines += _table("Answer", count.bars())
            elif count.answers:
                lines.append("")
                lines += (
                    f"- **{markdown_text(name)}**: {markdown_text(text)}"
                    for name, text in count.answers.items()
                )
    return "".join(f"{line}\n" for line in lines[1:])


def answers_csv(rounds: Iterable[Round]) -> str:
    heads = ["invitation", "house_rules", "question", "kind", "writer", "tester", "answer", "edition"]
    return spreadsheet(heads, (row for round in rounds for row in round.rows()))
