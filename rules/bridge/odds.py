"""The calculators' requests."""

from collections.abc import Mapping

from rules.bridge import library_of
from rules.core import sheet_inputs
from rules.core.blocks import Json
from rules.core.work import Work


def ask(game: str, calculator: str, inputs: Mapping[str, object], detail: str = "") -> Work[Json]:
    return library_of(game).asking(calculator, inputs, detail)


def fit(
    game: str,
    calculator: str,
    given: Mapping[str, str],
    asked: Mapping[str, str],
    chosen: list[str],
) -> sheet_inputs.Fitted:
    return sheet_inputs.fit(library_of(game).calculator(calculator), given, asked, chosen)
