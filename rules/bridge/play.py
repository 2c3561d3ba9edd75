"""The rollers' and sheets' requests."""

from typing import Any

from rules import saves
from rules.bridge import library_of
from rules.bridge.saves import check
from rules.core.blocks import Json
from rules.core.inputs import Text
from rules.core.work import Work


def act(game: str, **step: Any) -> Json:
    return library_of(game).act(**step)


def advise(game: str, **step: Any) -> Work[Json]:
    return library_of(game).advising(**step)


def create(game: str, values: dict[str, str]) -> Json:
    character = saves.sheet_of(game).create(
        values["kind"], Text("name", "Name").read(values["name"])
    )
    return {"character": character, "roll": None}


def inputs(calculator: str, stored: Json) -> Json:
    check(stored)
    return dict(saves.sheet_of(stored["game"]).inputs(stored["state"]["character"], calculator))
