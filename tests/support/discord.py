"""A strict stand-in for Discord's webhook API, on loopback.

It follows Discord's reference for webhooks, messages and rate limits. Whatever Discord would
refuse, or hold against a client, is also noted in `faults`, which a test expects to stay empty.
"""

import json
import os
import re
import socket
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

GUILD, CHANNEL = "900000000000000001", "900000000000000002"
_ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:/messages/(\d+))?")
_PACING = ("X-RateLimit-Remaining", "X-RateLimit-Reset-After")
_MENTION = re.compile(r"@everyone|@here|<@[!&]?\d+>")
# Discord publishes no figures. These are what users report: so many requests, in so many seconds.
REPORTED_LIMITS = {"each route": (5, 2), "posts": (30, 60), "old edits": (3, 6)}
OLD_SECONDS = 3600
SILENT = 4096
# A request that was already on its way when a 429 was sent is no fault.
_IN_FLIGHT_SECONDS = 1.5


class Refused(Exception):
    def __init__(self, status, code, message, **more):
        self.status, self.body = status, {"message": message, "code": code, **more}


@dataclass
class Request:
    method: str
    # The message's id, if the request is about one.
    message: str
    body: dict
    # Each browser in a test has a User-Agent of its own.
    sender: str
    status: int = 0
    headers: dict = field(default_factory=dict)


@dataclass
class Webhook:
    id: str
    token: str
    name: str
    # A forum takes messages only in this thread.
    thread: str = ""
    deleted: bool = False
    # An archived thread refuses edits, until a post reopens it.
    archived: bool = False
    messages: dict = field(default_factory=dict)

    @property
    def address(self):
        """As Discord shows it. The site takes only the id and the token."""
        return f"https://discord.com/api/webhooks/{self.id}/{self.token}" + (
            self.thread and f"?thread_id={self.thread}"
        )


def _length(text):
    return len(text.encode("utf-16-le", "replace")) // 2


def _check_body(body, is_edit):
    known = {"content", "embeds", "allowed_mentions", "flags"}
    content, embeds = body.get("content") or "", body.get("embeds") or []
    if not (isinstance(content, str) and isinstance(embeds, list) and body.keys() <= known):
        raise Refused(400, 50035, "Invalid Form Body")
    texts = [embed.get("description", "") for embed in embeds]
    if (
        _length(content) > 2000
        or len(embeds) > 10
        or any(embed.keys() != {"description"} for embed in embeds)
        or any(not 0 < _length(text) <= 4096 for text in texts)
        or sum(map(_length, texts)) > 6000
        or body.get("flags", 0) & ~(4 if is_edit else 4 | SILENT)
    ):
        raise Refused(400, 50035, "Invalid Form Body")


class _Handler(BaseHTTPRequestHandler):
    def _reply(self, status, body=None, **headers):
        data = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        if origin := self.headers["Origin"]:
            self.send_header("Access-Control-Allow-Origin", origin)
            self.send_header("Access-Control-Expose-Headers", ", ".join(_PACING))
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def do_OPTIONS(self):
        self._reply(
            200,
            Access_Control_Allow_Methods="GET, POST, PATCH, DELETE",
            Access_Control_Allow_Headers="Content-Type",
        )

    def _handle(self):
        raw = self.rfile.read(int(self.headers["Content-Length"] or 0))
        status, body, headers, is_lost = self.server.discord.answer(
            self.command, self.path, self.headers, raw
        )
        with suppress(OSError):
            data = self._reply(status, body, **headers)
            # Cut part-way, since a browser itself repeats some requests that get no byte back.
            self.wfile.write(data[:5] if is_lost else data)
            if is_lost:
                self.connection.shutdown(socket.SHUT_RDWR)

    do_GET = do_POST = do_PATCH = do_DELETE = _handle

    def log_message(self, *_):
        pass


class Discord:
    """Listens where the tests' builds say that Discord is.

    `loses(request)` says whether to do a thing and lose its reply. `refuses(request)` may give a
    `Refused` to send instead of doing it.
    """

    def __init__(self, api=None):
        self.api = api or os.environ["MOONRISE_DISCORD_API"]
        where = urlsplit(self.api)
        assert where.hostname == "127.0.0.1"
        self.webhooks, self.requests, self.faults = {}, [], []
        self.clock = time.monotonic
        self.limits = dict(REPORTED_LIMITS)
        self.loses = self.refuses = lambda request: None
        # When each message was posted.
        self.posted_at = {}
        self._ids = count(1_300_000_000_000_000_000)
        self._recent = defaultdict(list)
        # By sender: when it was told to wait or to stop, and until when.
        self._told = {}
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", where.port), _Handler)
        self._server.discord = self
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def new_webhook(self, name="Dice", thread=""):
        webhook = Webhook(str(next(self._ids)), f"t0ken-_{os.urandom(30).hex()}", name, thread)
        self.webhooks[webhook.id] = webhook
        return webhook

    def resume(self, webhook):
        """Goes on with a webhook that another stand-in had."""
        self.webhooks[webhook.id] = webhook
        self.posted_at |= dict.fromkeys(webhook.messages, self.clock())
        self._ids = count(max(map(int, webhook.messages)) + 1)

    def let_a_week_pass(self):
        """Every message is then old, and every thread has archived itself."""
        self.posted_at = {key: at - 7 * 24 * 3600 for key, at in self.posted_at.items()}
        for webhook in self.webhooks.values():
            webhook.archived = bool(webhook.thread)

    @staticmethod
    def rate_limited(seconds, code=0):
        more = {"retry_after": seconds, "global": False}
        return Refused(429, code, "You are being rate limited.", **more)

    def answer(self, method, path, headers, raw):
        with self._lock:
            route = _ROUTE.fullmatch(urlsplit(path).path)
            request = Request(method, (route and route[3]) or "", {}, headers["User-Agent"])
            self.requests.append(request)
            self._check_manners(request, headers)
            try:
                if not route:
                    raise Refused(404, 0, "404: Not Found")
                if method in ("POST", "PATCH"):
                    request.body = self._parsed(headers, raw)
                webhook = self._webhook(route[1], route[2])
                if refusal := self.refuses(request):
                    raise refusal
                self._count(webhook, request)
                query = dict(parse_qsl(urlsplit(path).query))
                request.status, body = self._act(webhook, request, query)
            except Refused as refusal:
                request.status, body = refusal.status, refusal.body
                self._note(request, body)
            is_lost = request.status == 200 and self.loses(request)
            return request.status, body, request.headers, is_lost

    def _check_manners(self, request, headers):
        if headers["Cookie"] or headers["Authorization"] or headers["Referer"]:
            self.faults.append("A request carried a cookie, a login or its page's address.")
        for subject in (request.method, request.message, (request.method, request.message)):
            since, until, why = self._told.get((request.sender, subject), (0, 0, ""))
            if since + _IN_FLIGHT_SECONDS < self.clock() < until - 0.05:
                self.faults.append(f"{request.sender} asked again after {why}.")

    def _note(self, request, body):
        now, code = self.clock(), body["code"]
        if request.status == 429:
            subject = ("PATCH", request.message) if code == 30046 else request.method
            self._told[request.sender, subject] = (now, now + body["retry_after"], "a 429")
        elif code == 10008:
            self._told[request.sender, request.message] = (now, now + 3600, "a deleted message")
        elif code in (0, 50006, 50035, 50109) and request.status < 500:
            self.faults.append(f"{request}: {body}")

    def _parsed(self, headers, raw):
        with suppress(ValueError):
            body = json.loads(raw)
            if headers["Content-Type"] == "application/json" and isinstance(body, dict):
                return body
        raise Refused(400, 50109, "The request body contains invalid JSON.")

    def _webhook(self, webhook_id, token):
        webhook = self.webhooks.get(webhook_id)
        if webhook is None or webhook.deleted:
            raise Refused(404, 10015, "Unknown Webhook")
        if token != webhook.token:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return webhook

    def _count(self, webhook, request):
        now, buckets = self.clock(), {(webhook.id, request.method): self.limits["each route"]}
        if request.method == "POST":
            buckets[webhook.id] = self.limits["posts"]
        is_old = now - self.posted_at.get(request.message, now) > OLD_SECONDS
        if request.method == "PATCH" and is_old:
            buckets["old"] = self.limits["old edits"]
        for bucket, (most, seconds) in buckets.items():
            recent = self._recent[bucket] = [
                at for at in self._recent[bucket] if at > now - seconds
            ]
            if len(recent) >= most:
                raise self.rate_limited(
                    round(recent[0] + seconds - now + 0.001, 3), 30046 * (bucket == "old")
                )
        for bucket in buckets:
            self._recent[bucket].append(now)
        (most, seconds), recent = (
            self.limits["each route"],
            self._recent[webhook.id, request.method],
        )
        pacing = most - len(recent), round(recent[0] + seconds - now + 0.001, 3)
        request.headers = dict(zip(_PACING, map(str, pacing), strict=True))

    def _act(self, webhook, request, query):
        if (request.method, request.message) == ("GET", ""):
            about = {"id": webhook.id, "type": 1, "name": webhook.name, "token": webhook.token}
            return 200, {**about, "guild_id": GUILD, "channel_id": CHANNEL, "avatar": None}
        in_thread = query.get("thread_id", "") == webhook.thread
        if (request.method, request.message) == ("POST", ""):
            if not in_thread:
                raise Refused(400, 220001, "A forum's webhook needs a thread_name or thread_id")
            message = self._written(webhook, request, self._blank(webhook))
            message["flags"] = request.body.get("flags", 0)
            webhook.archived, self.posted_at[message["id"]] = False, self.clock()
            return (200, message) if query.get("wait") == "true" else (204, None)
        if not request.message or request.method == "POST":
            raise Refused(405, 0, "405: Method Not Allowed")
        if request.message not in webhook.messages or not in_thread:
            raise Refused(404, 10008, "Unknown Message")
        message = webhook.messages[request.message]
        if request.method == "DELETE":
            del webhook.messages[request.message]
            return 204, None
        if request.method == "PATCH":
            if webhook.archived:
                raise Refused(400, 50083, "Thread is archived")
            edited = {"edited_timestamp": datetime.now(UTC).isoformat()}
            message = self._written(webhook, request, message | edited)
        return 200, message

    def _blank(self, webhook):
        return {
            "id": str(next(self._ids)),
            "channel_id": webhook.thread or CHANNEL,
            "webhook_id": webhook.id,
            "author": {"id": webhook.id, "username": webhook.name, "bot": True},
            "timestamp": datetime.now(UTC).isoformat(),
            "edited_timestamp": None,
            "content": "",
            "embeds": [],
        }

    def _written(self, webhook, request, message):
        body = request.body
        _check_body(body, request.method == "PATCH")
        if "content" in body:
            message["content"] = (body["content"] or "").strip()
        if "embeds" in body:
            message["embeds"] = [{"type": "rich", **embed} for embed in body["embeds"] or ()]
        if not (message["content"] or message["embeds"]):
            raise Refused(400, 50006, "Cannot send an empty message")
        if body.get("allowed_mentions") != {"parse": []} or _MENTION.search(message["content"]):
            self.faults.append(f"This could ping someone: {body}")
        if webhook.token in json.dumps(body):
            self.faults.append("A message holds the webhook's token.")
        webhook.messages[message["id"]] = message
        return message

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
