"""A person with one browser tab, who uses the site by its labels."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.characters import Characters
from tests.support.playing import Playing

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
HEADER = 48

expect.set_options(timeout=30_000)

# Adds a link to the page, and follows it as a reader would.
_FOLLOW = """(href) => new Promise((done) => {
  document.addEventListener("moonrise:page", () => done(), { once: true });
  document.addEventListener("moonrise:address", () => done(), { once: true });
  const link = Object.assign(document.createElement("a"), { href });
  document.querySelector("article").appendChild(link).click();
})"""

_KIND = "([control]) => control.getAttribute('role') ?? control.getAttribute('type')"

# Sends requests straight to a new Python worker, as a page's own client does.
_CALL_PYTHON = """async ([root, calls]) => {
  const config = JSON.parse(document.querySelector("meta[name=moonrise]").content);
  const worker = new Worker(root + config.worker, { type: "module" });
  worker.postMessage({ config, game: "", touchPoints: 0 });
  const replies = [];
  for (const [method, args] of calls) {
    worker.postMessage({ id: 1, method, args });
    const reply = (done) => (worker.onmessage = ({ data }) => data.ready || done(data));
    replies.push(await new Promise(reply));
  }
  worker.terminate();
  return replies.map((each) => each.reply ?? JSON.stringify(each));
}"""


class Reader(Playing, Characters):
    def __init__(self, page, root):
        self.page = page
        self.root = root

    def new_tab(self, root=None):
        return Reader(self.page.context.new_page(), root or self.root)

    def address(self, path="", **query):
        return self.root + path + (f"?{urlencode(query)}" if query else "")

    def go(self, path="", **query):
        self.page.goto(self.address(path, **query))
        return self

    def follow(self, path="", **query):
        """Goes by a link if the site is open. Unlike `go`, this spares a second to start Python."""
        here, there = self.page.url, self.address(path, **query)
        if not here.startswith(self.root) or there == re.split("[?#]", here)[0]:
            return self.go(path, **query)
        self.page.evaluate(_FOLLOW, there)
        return self

    @property
    def widget(self):
        return self.page.locator(".mr-widget").first

    def settled(self, state="ready"):
        expect(self.widget).to_have_attribute("data-state", state)
        return self

    def shows(self, chance, widget=None):
        expect(widget or self.widget).to_have_attribute("data-chance", chance)
        expect(widget or self.widget).to_have_attribute("data-state", "ready")
        return self

    def button(self, label):
        """By the start of its name, after any die drawn on it, whether or not its fold is open."""
        name = re.compile(rf"^[\s\d]*{re.escape(label)}(\s|$)")
        return self.page.get_by_role("button", name=name, include_hidden=True).first

    def unfold_to(self, target):
        target.wait_for(state="attached")
        closed = target.locator("xpath=ancestor::details[not(@open)]/summary")
        for _ in range(closed.count()):
            closed.first.click()
        return target

    def set(self, within=None, **values):
        for name, value in values.items():
            found = (within or self.page).locator(f"[name={name}], [data-field={name}]").first
            control = self.unfold_to(found)
            kind = control.evaluate_all(_KIND)
            if kind == "radiogroup":
                control.locator(f"[value='{value}']").check()
            elif kind == "switch":
                control.set_checked(value == "on")
            elif kind == "text":
                control.fill(str(value))
            else:
                control.select_option(str(value))
        return self

    def clipboard(self):
        expect(self.page.locator(".mr-toast")).to_contain_text("copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def search(self, text):
        """The ids found, best first."""
        if not self.page.locator("dialog[open]").count():
            self.page.get_by_role("button", name="Search", exact=True).click()
        self.page.get_by_role("searchbox").fill(text)
        expect(self.page.locator("dialog [role=status]").first).to_contain_text(f"“{text}”")
        return self.page.locator("dialog [data-entry]").evaluate_all(
            "all => all.map(e => e.dataset.entry)"
        )

    def landed_on(self, rule_id):
        """The rule is in view, clear of the header, and highlighted."""
        expect(self.page.locator(f"[id='{rule_id}']:target")).to_be_in_viewport()
        self.page.wait_for_function(
            f"document.querySelector(':target').getBoundingClientRect().top >= {HEADER}"
        )
        home = self.page.locator(f"[data-home='{rule_id}'], [data-fallback-home='{rule_id}']")
        expect(home).to_have_css("outline-style", "solid")
        return self

    def call_python(self, calls):
        sent = [(method, json.dumps(args)) for method, args in calls]
        return list(map(json.loads, self.page.evaluate(_CALL_PYTHON, [self.root, sent])))

    def loses_python(self, host):
        """From the next load, until the host releases it. The browser's stored copy goes too."""
        host.holding = ".wasm"
        self.page.evaluate(
            "caches.keys().then((all) => Promise.all(all.map(n => caches.delete(n))))"
        )
        return self

    def ready_offline(self):
        status = self.page.locator("moonrise-offline")
        expect(status).to_contain_text("Ready offline", timeout=90_000)
        return self
