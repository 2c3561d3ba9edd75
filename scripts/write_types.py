"""Writes TypeScript's types for what Python sends, so that tsc notices when they change.

A TypedDict that a listed type refers to is written too, under its own name.
"""

from collections.abc import Mapping, Sequence
from json import dumps
from pathlib import Path
from pkgutil import resolve_name
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

OUTPUT = Path(__file__).parents[1] / "build/python-types.d.ts"

# The types that the scripts name, by module. "A as B" gives one another name in the scripts.
SENT = {
    "macros.changes.edition": "Changes, Edition, Named, Run",
    "macros.finish.everyday": "Published",
    "macros.finish.everyday_rolls": "Published as PublishedRolls, Table as RollTable",
    "macros.finish.offline": "SiteConfig, StoredSite",
    "macros.finish.search_data": "LookupIndex",
    "macros.pages.calculator_spec": "CalculatorSpec",
    "macros.pages.house_rules_spec": "HouseRulesSpec",
    "macros.pages.tool_spec": "SheetSpec as GameSheet",
    "rules.bridge.channel": "Inheritance, Publication, Reading",
    "rules.bridge.house_rules": "Review, TableOfChances, WhatIf as WhatIfAnswer",
    "rules.bridge.odds": "Asked, Resolved",
    "rules.character_cards": "CardToSend, Content as PublishedCharacter",
    "rules.channel_cards": "Invitation, Webhook",
    "rules.core.blocks": """
        Block, Control as ControlBlock, Inputs, Link as Question, Look, View, DrawnDie as Die,
        Arrival as ArrivalBlock, DiceRow as DiceBlock, Facts as FactsBlock, Form as FormBlock,
        Group as GroupBlock, Headline as HeadlineBlock, Note as NoteBlock, PartyRow as RowBlock,
        Result as ResultBlock, Section as SectionBlock, Send as SendBlock, Table as TableBlock,
        Tile as TileBlock
    """,
    "rules.core.charts": "Chart as ChartBlock",
    "rules.core.errors": "Fault",
    "rules.core.inputs": "FieldSpec as Field, OptionSpec as FieldOption",
    "rules.core.play.channel_inbox": "Waiting as WaitingCard",
    "rules.core.play.channel_posts": """
        Message as ChannelMessage, Post as PostToWord, Version as VersionToWord
    """,
    "rules.core.play.controls": "Forecast as ForecastParts",
    "rules.core.play.state": """
        Event as StepEvent, Sent as SentCard, State as PlayState, Context as PlayContext
    """,
    "rules.core.play.tool": "StepResult as BareStep, View as StepView",
    "rules.saves": "SavedCharacter, TableData",
}

_SIMPLE = {
    **{str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"},
    **{object: "unknown", Any: "any"},
}


class Writer:
    def __init__(self) -> None:
        self.names: dict[object, str] = {}
        for module, entries in SENT.items():
            for words in map(str.split, entries.split(",")):
                self.names[resolve_name(f"{module}:{words[0]}")] = words[-1]

    def reference(self, hint: Any) -> str:
        if isinstance(hint, TypeVar):
            return self.reference(hint.__bound__ or object)
        hint = get_origin(hint) if is_typeddict(get_origin(hint)) else hint
        if is_typeddict(hint) and hint not in self.names:
            if hint.__name__ in self.names.values():
                raise SystemExit(f"Two types are called {hint.__name__}. Rename {hint} in SENT.")
            self.names[hint] = hint.__name__
        return self.names.get(hint) or _SIMPLE.get(hint) or self.spelled(hint)

    def spelled(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin in (Annotated, NotRequired, Required):
            return self.reference(parts[0])
        if origin is Literal:
            return " | ".join(map(dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.reference, parts))
        if origin in (list, Sequence) or parts[1:] == (...,):
            return f"Array<{self.reference(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.reference, parts))}]"
        if origin in (dict, Mapping):
            return "any" if parts[1] is Any else f"Record<string, {self.reference(parts[1])}>"
        raise SystemExit(f"{hint} has no form in JSON.")

    def declaration(self, hint: Any, name: str) -> str:
        if not is_typeddict(hint):
            return f"type {name} = {self.spelled(hint)};\n"
        members = (
            f"  {dumps(key)}{'?' * (key in hint.__optional_keys__)}: {self.reference(part)};\n"
            for key, part in get_type_hints(hint).items()
        )
        return f"/** From {hint.__module__}. */\ninterface {name} {{\n{''.join(members)}}}\n"

    def text(self) -> str:
        written: dict[object, str] = {}
        # Writing one type may bring in others.
        while missing := [hint for hint in self.names if hint not in written]:
            written |= {hint: self.declaration(hint, self.names[hint]) for hint in missing}
        return "\n".join(["// Written by scripts/write_types.py.\n", *written.values()])


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text(Writer().text(), "utf-8")
