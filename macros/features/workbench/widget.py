"""The workbench's links and notes. The code is edited and run by its own script, and never by this Python."""

from macros.kit import Text, Widget

LONGEST_PROGRAM = 40_000


class Workbench(Widget):
    heading = "Your Python"
    template = "workbench/workbench.html"

    code = Text("A program in a link", longest=LONGEST_PROGRAM)

    def outcome(self) -> str:
        return ""

    def in_words(self) -> str:
        first = self.code.partition("\n")[0]
        about = first.strip('#" ')[:100] if first.startswith(("#", '"""')) else ""
        return f"Python to run: {about}" if about else "Some Python to run"
