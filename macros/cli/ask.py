"""`moonrise ask`: the calculators at a terminal."""

import json
from collections.abc import Sequence

from macros.cli.terminal import lines, read_inputs, wrapped
from rules import RuleError, library
from rules.core.calculator import Calculator
from rules.core.house_rules import adjustable_numbers


def _description(calculator: Calculator) -> str:
    described = [f"{calculator.id}: {calculator.summary}"]
    for field in calculator.fields:
        usual = "required" if field.default is None else f"default {field.default or 'blank'}"
        described.append(wrapped(f"  {field.name} ({usual}): {field.allowed()}", indent=6))
    if adjustable_numbers(library.game_of(calculator)):
        described.append("  set.<number> (optional): a changed number, as on the what-if page")
    example = " ".join(f"{name}={value}" for name, value in calculator.example.items())
    return "\n".join([*described, f"  Try: moonrise ask {calculator.id} {example}"])


def run(words: Sequence[str], detail: str, *, as_json: bool) -> str:
    if not words:
        return "\n\n".join(map(_description, library.calculators.values()))
    calculator = library.calculator(words[0])
    if len(words) == 1 and not as_json and any(f.default is None for f in calculator.fields):
        raise RuleError(f"Give the inputs of {_description(calculator)}")
    answer = library.ask(calculator.id, read_inputs(words[1:]), detail)
    if as_json:
        return json.dumps(answer, indent=1)
    parts = ["\n".join(lines(block)) for block in answer["blocks"]]
    more = [f"--detail {each['id']}: {each['title']}" for each in answer.get("details", ())]
    return "\n\n".join(filter(None, [*parts, "\n".join(more)]))
