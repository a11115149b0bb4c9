"""Running a program as the workbench does, but in this process."""

import asyncio
import json

from rules_py.workbench.runner import run


def outputs_of(program):
    outputs = []
    asyncio.run(run(program, lambda output: outputs.append(json.loads(output))))
    return outputs


def printed_by(program):
    """It must end without an error."""
    outputs = outputs_of(program)
    assert [each["text"] for each in outputs if each["kind"] == "error"] == []
    return "".join(each["text"] for each in outputs if each["kind"] == "text")
