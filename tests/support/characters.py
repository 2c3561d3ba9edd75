"""How a reader taps, and makes, exports and imports characters."""

import json
import time

from playwright.sync_api import expect

# A script clicks faster than any thumb, so the site would take two of its clicks on one spot for
# a double tap. A key ends that hold, and this presses one before each click but a double tap's.
UNHURRIED = """addEventListener(
  "mousedown", () => window.hasty || dispatchEvent(new KeyboardEvent("keydown")), true
)"""


_RECORDS = """(change) => new Promise((done) => {
  indexedDB.open("moonrise:/moon/").onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("characters", "readwrite").objectStore("characters");
    store.getAll().onsuccess = ({ target: { result: records } }) => {
      if (change)
        store.put(Object.assign(records.find(({ id }) => id === change.id) ?? records[0], change));
      store.transaction.oncomplete = () => done(records);
      database.close();
    };
  };
})"""


_DOCUMENTS = """() => new Promise((done) => {
  indexedDB.open("moonrise:/moon/").onsuccess = ({ target: { result: database } }) => {
    const asked = database.transaction("log").objectStore("log").getAll(IDBKeyRange.bound("", []));
    asked.onsuccess = () => done(Object.fromEntries(asked.result.map((each) => [each.id, each])));
    database.close();
  };
})"""


def by_id(data):
    return {saved["id"]: saved for saved in json.loads(data)["characters"]}


class Characters:
    def taps(self, points, gap_ms, touch=True):
        """Each tap is stamped with its time, so the gaps hold however busy the machine is."""
        devtools = self.page.context.new_cdp_session(self.page)
        self.page.evaluate("dispatchEvent(new KeyboardEvent('keydown')); window.hasty = true")
        start = time.time()
        for count, (x, y) in enumerate(points):
            at = start + count * gap_ms / 1000
            time.sleep(max(0, at - time.time()))
            if touch:
                for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                    event = {"type": kind, "touchPoints": fingers, "timestamp": at}
                    devtools.send("Input.dispatchTouchEvent", event)
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    event = {"type": kind, "x": x, "y": y, "button": "left", "timestamp": at}
                    devtools.send("Input.dispatchMouseEvent", {**event, "clickCount": count + 1})
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
            ".then(() => window.hasty = false)"
        )
        devtools.detach()
        return self

    def spot_of(self, target):
        """Its middle, once it is in view, still and uncovered."""
        self.unfold_to(target).click(trial=True)
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def double_tap(self, target, gap_ms=200, touch=True):
        """Twice on one spot of the screen, whatever slides there. Chromium only."""
        return self.taps([self.spot_of(target)] * 2, gap_ms, touch)

    def create(self, game, name, **values):
        self.follow(f"{game}/sheet/").settled()
        self.unfold_to(self.button("New character")).click()
        self.set(self.page.locator("[data-form=new-character]"), **values, name=name)
        self.button("Create").click()
        expect(self.page.locator("[data-form=new-character]")).to_have_count(0)
        expect(self.page.locator("[name=character] :checked")).to_contain_text(name)
        return self.settled()

    def idle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0, timeout=90_000)
        return self

    def tap(self, label):
        """Press a button that has no form to fill in, and wait for its work."""
        self.unfold_to(self.button(label)).click()
        return self.idle()

    def download(self, label="Export all", answer="It saved"):
        with self.page.expect_download() as started:
            self.tap(label)
        self.tap(answer)
        return started.value.path().read_bytes()

    def upload(self, data):
        """`data` is a file's bytes, or its path."""
        as_file = {"name": "save.json", "mimeType": "application/json", "buffer": data}
        chooser = self.unfold_to(self.page.locator("[type=file]"))
        chooser.set_input_files(as_file if isinstance(data, bytes) else data)
        return self.idle()

    def exported(self):
        """Every character, by id."""
        return by_id(self.download())

    def is_warned(self, words):
        expect(self.page.locator(".mr-fault", has_text=words)).to_be_in_viewport()
        return self

    def is_asked(self, words):
        question = self.page.locator(".mr-prompt-area .mr-question", has_text=words)
        expect(question).to_be_in_viewport(ratio=1)
        return self

    @property
    def names(self):
        return self.page.locator("[name=character] option:not([value=''], [value='+'])")

    def records(self, change=None):
        """All that the database holds, after any change to the first, or to the one of its id."""
        return self.page.evaluate(_RECORDS, change)

    def documents(self):
        """All that the database holds besides characters, by id."""
        return self.idle().page.evaluate(_DOCUMENTS)

    def pins(self, rule):
        share = self.page.locator(f"moonrise-share[data-id={rule}]").first
        share.get_by_role("button").click()
        share.get_by_role("button", name="Pin", exact=True).click()
        expect(self.page.locator(".mr-toast")).to_contain_text("Pinned")
        return self

    def imports_rules(self, game, values=None, numbers=None):
        """Gives a blank table these rules, by way of a backup."""
        rules = {"values": values or {}, "rows": [], "numbers": numbers or {}}
        save = {"format": "moonrise-save", "version": 3, "characters": [], "tables": {game: rules}}
        return self.follow(f"{game}/roll/").settled().upload(json.dumps(save).encode()).tap("Done")

    def clears_site_data(self):
        devtools = self.page.context.new_cdp_session(self.page)
        origin = "/".join(self.root.split("/")[:3])
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        return self

    def paste(self, text):
        """A card's link or a copied backup."""
        self.unfold_to(self.page.locator("[name=pasted]").first).fill(text)
        self.page.keyboard.press("Enter")
        return self.idle()

    def card_links(self):
        """Of the cards that the page offers to send."""
        cards = self.page.locator("moonrise-send [data-card]")
        cards.first.wait_for(state="attached")
        return cards.evaluate_all("all => all.map(each => each.dataset.card)")
