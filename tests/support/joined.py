"""A phone in a channel, without a browser: it words its message, and reads the others'."""

import json

from rules import saves
from rules.bridge import channel
from rules.core.chat import length
from rules.core.work import finish

SITE, AT, NOW = "https://moon.example/", "2026-12-30T19:00:00.000Z", 1_800_000_000_000


class Joined:
    """With a `board`, it is the GM's."""

    def __init__(self, game, *players, board=None):
        self.game, self.players, self.board = game, players, board
        self.posts, self.heard, self.copies, self.own = [], {}, {}, {}
        self.table, self.now = {"values": {}, "rows": []}, NOW

    @property
    def context(self):
        played = {each.id: {"state": each.state, "shared": ""} for each in self.players}
        on_board = self.board.state["sent"] if self.board else []
        about = {"table": self.table, "on_board": on_board, "now": self.now}
        return {"others": self.copies | played, **about}

    def does(self, kind, **values):
        """Takes a step on the board, and posts its card."""
        self.now += 1
        self.board.told = {"others": self.context["others"], "now": self.now}
        self.board.steps[:-1] = []
        return self.posts_card(self.board.do(kind, **values).state["sent"][-1])

    def posts_card(self, card):
        post = {"id": card["id"], "at": 0, "versions": [{"line": card["line"]}]}
        self.posts.append(post | {"path": card["path"], "message": str(len(self.posts) + 10)})
        return card["path"]

    def text(self):
        stored = {"game": self.game, "undo": [], "version": saves.sheet_of(self.game).version}
        sheets = [
            {"at": AT, "stored": stored | {"id": p.id, "state": p.state}} for p in self.players
        ]
        asked = [card["id"] for heard in self.heard.values() for card in heard["cards"]]
        own, gm = {"at": 0, "versions": [], "message": "9"}, self.board and {"players": []}
        told = channel.publish(
            self.game, SITE, "p", own, sheets, self.posts, asked, self.context, gm
        )
        self.own, texts = told["heard"], [each["description"] for each in told["message"]["embeds"]]
        assert max(map(length, texts)) <= 4096
        assert sum(map(length, texts)) <= 6000
        return "\n".join(texts)

    def reads(self, *others):
        for other in others:
            reading = channel.read(self.game, other.text(), self.context)
            self.heard[other] = json.loads(json.dumps(reading["heard"]))
            self.copies |= {c["id"]: {"state": c["state"], "shared": AT} for c in reading["sheets"]}
        return self

    def waiting(self, since="1"):
        self.text()
        context = self.context | {"me": self.players[0].id if self.players else ""}
        return finish(channel.waiting(self.game, self.own, [*self.heard.values()], since, context))

    def lines(self, since="1"):
        return [card["line"] for card in self.waiting(since)]
