"""Playing an author's game as the browser does."""

from rules.core.library import Library
from rules.core.play import acting
from rules.core.play.controls import forms_in, result_in
from rules.core.play.state import new_state
from rules.core.work import finish


class Player:
    def __init__(self, game, **character):
        self.game, self.context = game, {}
        self.state = new_state(game.sheet.create(character)) if character else None

    def act(self, kind, faces=None, tool="", **values):
        tool = f"{self.game.id}-{tool}" if tool else self.game.tools[0].id
        action = {"type": kind, "values": values}
        self.step = acting.act(Library([self.game]), tool, self.state, action, faces, self.context)
        self.state = self.step["state"]
        return self

    def forecast(self, **values):
        action, tool = {"type": "roll", "values": values}, self.game.tools[0].id
        work = acting.forecast(Library([self.game]), tool, self.state, action, self.context)
        return finish(work)["blocks"]

    @property
    def card(self):
        return result_in(self.step["view"]["blocks"])

    @property
    def options(self):
        return [button for form in forms_in([self.card]) for button in form["buttons"]]

    @property
    def amounts(self):
        return self.state["character"]["amounts"]

    def form(self, name):
        return next(form for form in forms_in(self.step["view"]["blocks"]) if form["name"] == name)
