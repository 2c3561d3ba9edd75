"""A calculator's page without a browser: it opens a link as the page's script would."""

import json

from rules import library
from rules.bridge import odds
from rules.core.house_rules import split_changed_numbers
from rules.core.inputs import Switch
from rules.core.play import acting
from rules.core.work import finish


def opens(player, calculator, link, *, typed=None, picked=None, numbers=None):
    """`numbers` are those that the reader has turned to, as with "See as published"."""
    form, table, typed = library.calculator(calculator), player.phone.table, typed or {}
    changed_numbers, linked = split_changed_numbers(link)
    whole = all(field.name in linked or field.default == "" for field in form.fields)
    follows = numbers is None and not (whole or changed_numbers)
    if follows or numbers is not None:
        changed_numbers = table.get("numbers", {}) if follows else numbers
    usual = {f.name: form.example[f.name] if f.default is None else f.default for f in form.fields}
    switches = [field.name for field in form.fields if isinstance(field, Switch)]
    readings = {name: table["values"][name] for name in switches if name in table["values"]}
    asked = odds.Asked(
        inputs=usual | readings | linked | typed,
        typed=list(typed),
        linked=list(linked),
        picked=picked or {},
        changed_numbers=changed_numbers,
        are_house_rules=follows,
        refits=numbers is not None or (follows and bool(changed_numbers)),
    )
    context = player.setting if player.sheet or table["rows"] else None
    work = odds.resolve(player.game.id, calculator, asked, player.sheet, context)
    return json.loads(json.dumps(finish(work)))


def answer_to(player, calculator, link, **how):
    resolved = opens(player, calculator, link, **how)
    assert "fault" not in resolved, (calculator, link, resolved["fault"])
    return resolved["answer"]


def filled(player, link):
    """Gives the roll form's values once a link has filled it in."""
    form = player.form("roll")
    usual = {field["name"]: field["default"] or "" for field in form["fields"]}
    readings = {name: text for name, text in player.phone.table["values"].items() if name in usual}
    return usual | form["values"] | readings | {k: text for k, text in link.items() if k in usual}


def forecast(player, values):
    """Gives the blocks that the roll form shows under these values."""
    action = {"type": "roll", "values": values}
    work = acting.forecast(player.library, player.tool, player.state, action, player.setting)
    return finish(work)["blocks"]
