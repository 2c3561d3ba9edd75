"""Requests about stored characters and files."""

from typing import Any

from rules import saves
from rules.core.blocks import Json


def check(stored: Json) -> None:
    saves.check_version(stored.get("version"))
    saves.check_character(stored, "the stored character")


def load(file: Any) -> Json:
    return saves.load(file.to_bytes())
