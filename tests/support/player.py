"""Play without a browser: phones that keep characters, and players who press what is shown."""

import json

from rules.core.card_codec import new_id
from rules.core.play import acting
from rules.core.play.controls import every_block, forms_in
from rules.core.play.state import new_state
from rules.core.work import finish


def of_type(blocks, kind):
    return [block for block in every_block(blocks) if block["type"] == kind]


def notes(blocks):
    return " ".join(block["text"] for block in of_type(blocks, "note"))


def labels(blocks):
    return [button["label"] for form in forms_in(blocks) for button in form["buttons"]]


class Phone:
    """One browser's characters and table rules, and the cards that have left it."""

    def __init__(self):
        self.players = {}
        self.table = {"values": {}, "rows": []}
        self.delivered = []


class Player:
    """With `created` values, a character's sheet; without, the bare tool."""

    def __init__(self, library, game, created=None, *, phone=None, tool="sheet", shared=""):
        self.library, self.game, self.shared = library, library.game(game), shared
        self.tool, self.card = f"{game}-{tool}", ""
        # More for the setting, such as the time.
        self.told = {}
        self.id, self.phone = new_id(), phone or Phone()
        character = created and self.game.sheet.create(created)
        self.steps = [{"state": new_state(character), "events": []}]
        if character:
            self.phone.players[self.id] = self

    @property
    def state(self):
        return self.steps[-1]["state"]

    @property
    def sheet(self):
        return self.state["character"]

    @property
    def log(self):
        return [event["text"] for event in self.steps[-1]["events"]]

    @property
    def setting(self):
        others = {
            key: {"state": each.state, "shared": each.shared}
            for key, each in self.phone.players.items()
            if each is not self
        }
        phone = {"table": self.phone.table, "delivered": self.phone.delivered}
        return {"me": self.id, "others": others, "card": self.card, **phone, **self.told}

    def _act(self, action, faces=None):
        step = acting.act(self.library, self.tool, self.state, action, faces, self.setting)
        return json.loads(json.dumps(step))

    def send(self, action, faces=()):
        """Faces of None are the system's dice."""
        step = self._act(action, faces)
        for player, change in [(self, step), *self._others(step)]:
            assert not player.shared
            self.game.sheet.validate(change["state"])
            player.steps.append(change)
        self.phone.table = step.get("table", self.phone.table)
        return self

    def _others(self, step):
        return [(self.phone.players[key], each) for key, each in step.get("others", {}).items()]

    def do(self, kind, *faces, overruled=(), **values):
        typed = {name: str(value) for name, value in values.items()}
        return self.send({"type": kind, "values": typed, "overruled": list(overruled)}, faces)

    @property
    def blocks(self):
        return self._act({"type": "open"})["view"]["blocks"]

    @property
    def result(self):
        return of_type(self.blocks, "result")[0]

    @property
    def chat(self):
        return self.result["chat"].replace(" (real dice)", "")

    def form(self, name):
        return next(form for form in forms_in(self.blocks) if form["name"] == name)

    def actions(self, kind, **carried):
        """Of the buttons shown, those that send this kind of action and carry these inputs."""
        return [
            {**button["action"], "values": form["values"]}
            for form in forms_in(self.blocks)
            for button in form["buttons"]
            if {"type": kind, **carried}.items() <= button.get("action", {}).items()
        ]

    def action(self, kind, **values):
        """A button's, with its form filled in. Values that a button carries pick that button."""
        shown = self.actions(kind)
        carried = {key for action in shown for key in action} - {"type", "seen", "values"}
        wanted = {key: values.pop(key) for key in carried & values.keys()}
        fitting = self.actions(kind, **wanted)
        assert fitting, f"No button sends {kind} with {wanted}."
        action = min(fitting, key=len)
        return {**action, "values": action["values"] | values}

    def press(self, kind, *faces, **values):
        return self.send(self.action(kind, **values), faces)

    def undo(self):
        """Of this sheet alone."""
        self.steps.pop()
        return self

    def forecast(self, name="roll", **values):
        form = self.form(name)
        typed = form["values"] | {key: str(value) for key, value in values.items()}
        action = {"type": form["forecast"], "values": typed}
        return finish(acting.forecast(self.library, self.tool, self.state, action, self.setting))

    def inputs(self, calculator, **asked):
        return self.offer(calculator, **asked).inputs

    def offer(self, calculator, **asked):
        game, setting = acting.at_table(self.game, self.setting)
        return game.sheet.offer(self.sheet, calculator, asked, setting)

    @property
    def sent(self):
        """The link of the latest card made here."""
        return self.state["sent"][-1]["path"]

    def sends(self):
        """The same, once it has been copied."""
        self.phone.delivered.append(self.state["sent"][-1]["id"])
        return self.sent

    def opens(self, link):
        self.tool, self.card = f"{self.game.id}-card", link.partition("#")[2]
        return self

    def takes(self, link, *faces, **values):
        return self.opens(link).do("apply-card", *faces, **values).back()

    def back(self):
        self.tool, self.card = f"{self.game.id}-sheet", ""
        return self

    def copy_to(self, phone):
        """As a character's card leaves it on another phone."""
        copy = Player(self.library, self.game.id, phone=phone, shared="2026-12-30T19:00:00Z")
        copy.id, copy.steps = self.id, self.steps[-1:]
        phone.players[self.id] = copy
        return copy
