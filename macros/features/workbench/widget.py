"""The workbench's links and notes. Its own script edits and runs the program, and this Python never does."""

import re
from collections.abc import Iterable

from macros.kit import Phrase, Text, Widget, say
from macros.kit.for_features import Download

_LONGEST_PROGRAM = 1_000_000


class Workbench(Widget):
    heading = Phrase("Your Python")
    template = "workbench/workbench.html"
    starts_afresh = True  # its own script keeps every program, as a draft

    code = Text(Phrase("The program"), longest=_LONGEST_PROGRAM)

    def rules_to_read(self) -> Iterable[str]:
        """A program names its own house rules."""
        return ()

    def advance(self) -> None:
        """A note may be on any rule, and the likeliest is one that the program copies or calls."""
        rules, words = self.visit.book.rules, set(re.findall(r"\w+", self.code))

        def likeliness(id: str) -> tuple[bool, bool]:
            names = (getattr(code, "__name__", "") for code in rules[id].code)
            is_copied = re.search(rf"[“„«]\s?{re.escape(rules[id].title)}\s?[”“»]", self.code)
            return bool(is_copied), not words.isdisjoint(names)

        self.about = tuple(sorted(rules, key=likeliness, reverse=True))

    def on_export(self, _: str) -> None:
        self.visit.effects.download = Download(say("program.py"), f"{self.code}\n", "text/x-python")

    def outcome(self) -> str:
        return ""

    def in_words(self) -> str:
        first = self.code.partition("\n")[0]
        about = first.strip('#" ')[:100] if first.startswith(("#", '"""')) else ""
        return say("Python to run: {about}", about=about) if about else say("Some Python to run")
