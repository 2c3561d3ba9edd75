"""The calculators' requests."""

from collections.abc import Mapping

from rules.bridge import library_of
from rules.core.blocks import Json
from rules.core.work import Work


def ask(game: str, calculator: str, inputs: Mapping[str, object], detail: str = "") -> Work[Json]:
    return library_of(game).asking(calculator, inputs, detail)
