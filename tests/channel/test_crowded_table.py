"""How soon rolls and cards arrive, with every phone sharing one webhook's limits.

The real scripts run under Node, against the real Python and the stand-in for Discord. Time is
simulated, with 0.1 s each way to Discord and for each call to Python, so no machine changes it.
"""

import json
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from rules import bridge, saves
from rules.core.work import finish
from tests.support.discord import Discord
from tests.support.marks import in_release


def waits_in_an_evening(discord, size, rounds):
    webhook, asked = discord.new_webhook(), {}
    discord.clock = lambda: asked["now"]

    def to_discord():
        headers = {"User-Agent": asked["sender"], "Content-Type": "application/json"}
        status, reply, pacing, _ = discord.answer(
            asked["method"], asked["url"], defaultdict(str, headers), asked.get("body")
        )
        return {"status": status, "reply": reply, "headers": pacing}

    secret = {"id": webhook.id, "token": webhook.token}
    answers = {
        "start": lambda: {"api": discord.api, "webhook": secret, "size": size, "rounds": rounds},
        "version": lambda: saves.sheet_of("ascension").version,
        "python": lambda: json.loads(
            finish(bridge.start(asked["method"], json.dumps(asked["args"])))
        ),
        "discord": to_discord,
        "week": discord.let_a_week_pass,
        "end": dict,
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", Path(__file__).with_name("evening.mjs")], **pipes) as node:
        try:
            for line in node.stdout:
                asked = json.loads(line)
                print(json.dumps(answers[asked["kind"]]()), file=node.stdin, flush=True)
        finally:
            node.kill()
    return {kind: max(seconds) for kind, seconds in asked["waits"].items()}


@pytest.mark.parametrize(("size", "rounds"), [(3, 2), in_release(12, 4)])
def test_rolls_and_cards_arrive_in_time(size, rounds):
    with Discord() as discord:
        longest = waits_in_an_evening(discord, size, rounds)
    refused = sum(request.status == 429 for request in discord.requests)
    print(f"Longest waits: {longest}. Of {len(discord.requests)} requests, {refused} got a 429.")
    assert discord.faults == []
    assert longest["roll"] <= 3
    assert longest["gm"] <= 20
    assert longest["player"] <= 90
