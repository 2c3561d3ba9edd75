"""What the tests of the calculators' pages share."""

import json
from urllib.parse import parse_qsl, urlsplit

import rules
from tests.support.project import ROOT

RECORD_ANSWERS = """
window.seen = new Set();
new MutationObserver(() => {
  for (const each of document.querySelectorAll("[data-chance], .mr-headline strong"))
    seen.add(each.dataset.chance ?? each.textContent);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


def chance(calculator, **inputs):
    return rules.ask(calculator, inputs)["chance"]


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query, keep_blank_values=True))


def choose_reading(reader, game, name, value):
    """Sets the table's reading where its ruling is, and waits until that is stored."""
    reader.follow(f"{game}/rulings/").set(**{name: value}).page.wait_for_function(
        "pair => Object.values(localStorage).some(each => each.includes(pair))",
        arg=f'"{name}":"{value}"',
    )
    return reader


def with_character(reader, saved_id, **changes):
    """Import one of the first save format's characters, changed, as the current one."""
    save = json.loads((ROOT / "tests/saves/v1.json").read_bytes())
    (saved,) = (each for each in save["characters"] if each["id"] == saved_id)
    state = {"character": saved["state"]["character"] | changes, "roll": None}
    save["characters"] = [{**saved, "state": state, "undo": [], "log": []}]
    reader.follow(f"{saved['game']}/sheet/").settled()
    return reader.upload(json.dumps(save).encode()).settled()
