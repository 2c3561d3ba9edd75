// <moonrise-tool>: any roller, sheet or card. Python decides what it shows, and `Progress` what
// happens next; this joins them to the page.
import { html, nothing } from "lit-html";
import { announce } from "../page/announce.js";
import "../characters/log.js";
import { publishedFile } from "../calculator/everyday.js";
import { Manager } from "../characters/manager.js";
import { DrawnElement } from "../view/custom-elements.js";
import { hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { focusOn } from "../page/focus.js";
import { go } from "../page/navigation.js";
import { lookForUpdate } from "../offline/updates.js";
import { python } from "../python/client.js";
import { readQuery } from "../page/query.js";
import { store } from "../storage/store.js";
import { pasteCard } from "../sharing/paste.js";
import { config, pageAddress, siteUrl } from "../page/site.js";
import { chooseTable, setCurrentId } from "../table/in-use.js";
import "../table/picker.js";
import { holdLastTap } from "../page/taps.js";
import { spokenHeadline } from "../view/blocks.js";
import { note } from "../view/parts.js";
import { faultMessage, pythonStatus, stateName } from "../view/status.js";
import { drawView, undoButtons } from "./drawing.js";
import { Drafts } from "./drafts.js";
import { hasRealDice } from "./real-dice.js";
import { deliveries } from "../sharing/delivered.js";
import { deliverCard } from "../sharing/send.js";
import { Forecasts } from "./forecasts.js";
import { Progress } from "./progress.js";
import { ToolStorage } from "./tool-storage.js";
import { awaitsChoice, formsIn, placeOf, resultIn } from "./tree.js";

const NO_NETWORK = "There is no signal to fetch it with: open this card again when there is.";

/** Without the file, a roll waits for Python. @param {ToolSpec} spec */
function everydayRolls({ view }) {
  const url = config.rolls?.[view];
  return url && python.status !== "ready" ? publishedFile(url) : undefined;
}

/** @param {Element | null} part */
const bringIntoView = (part) => part?.scrollIntoView({ block: "nearest" });

class Tool extends DrawnElement {
  /** @type {ToolSpec} */
  #spec = JSON.parse(this.dataset.spec ?? "");
  #embedded = "embedded" in this.dataset;
  #isWhole = !this.#embedded && this.#spec.plays === "character";
  #storage = new ToolStorage(
    this.#spec,
    this.#embedded ? location.pathname + this.#spec.id : this.#spec.game,
  );
  #progress = new Progress({
    storage: this.#storage,
    everydayRolls: everydayRolls(this.#spec),
    draftsFor: (key) => new Drafts(this.#spec.game, key),
    hasRealDice,
    changed: () => this.draw(),
    stepped: (step, move) => this.#stepped(step, move),
    rolledEarly: (isNew) => this.#rolledEarly(isNew),
  });
  saveEdits = () => this.#progress.saveEdits();
  #forecasts = new Forecasts(this.#progress, () => this.draw());
  #manager =
    this.#spec.sheet &&
    (this.#spec.plays === "card" ||
      (this.#spec.plays === "character" && this.#spec.opening.blocks.length)) &&
    new Manager(this.#spec.game, { ...this.#spec.sheet, here: this.#isWhole }, this);
  #rolls = 0;
  /** These are the phase, the notice and the wait that the reader has been shown. @type {unknown[]} */
  #pointedOut = [];
  /** The stepper or the face that was tapped last, or an early roll's result, must not move. @type {Element | null} */
  #underThumb = null;
  #pressing = false;
  /** This says how a character's card is getting on. */
  #arrival = "";
  #unreachable = false;

  arrive() {
    const progress = this.#progress;
    this.listen(python, "change");
    this.listen(deliveries, "change");
    this.listen(document, "moonrise:table", () =>
      this.#storage.isAtTableInUse ? progress.catchUp() : this.#open(),
    );
    this.listen(store, "change", () => progress.catchUp());
    this.listen(document, "visibilitychange", () => progress.saveEdits());
    if (this.#spec.plays === "card") this.listen(window, "hashchange", () => this.#open());
    else if (!this.#embedded) this.listen(document, "moonrise:address", () => this.draw());
    this.#watchThumb();
    this.addEventListener("moonrise:arrival", (event) => {
      this.#arrival = /** @type {CustomEvent} */ (event).detail;
      this.#showState();
    });
    this.leaving.addEventListener("abort", () => {
      this.#forecasts.stop();
      progress.saveEdits();
    });
    this.whenShown(() => this.#open());
  }

  /** Saving moves things, so it waits for the tap that left the box to land. */
  #save = () => this.#pressing || queueMicrotask(() => this.#progress.saveEdits());

  /** An edit that outlasted a reload or a refusal must not go on looking as if it were stored. */
  #saveLeftovers() {
    const { phase, isBusy } = this.#progress;
    const typing = this.querySelector("[type=text]:focus");
    if (phase.name === "idle" && !isBusy && !typing) this.#save();
  }

  #watchThumb() {
    const options = { signal: this.leaving, capture: true };
    /** @param {Event} event */
    const press = ({ target }) => {
      this.#pressing = true;
      this.#underThumb = /** @type {Element} */ (target).closest(".mr-stepper, .mr-faces");
    };
    let left = false;
    /** @param {Event} event */
    const leave = ({ target }) => {
      if (/** @type {HTMLInputElement} */ (target).type !== "text") return;
      left = this.#pressing;
      this.#save();
    };
    const release = () => {
      this.#pressing = false;
      if (left) setTimeout(this.#save);
      left = false;
    };
    addEventListener("pointerdown", press, options);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release, options);
    for (const done of ["focusout", "change"]) this.addEventListener(done, leave, options);
  }

  /** @param {string} id a character's or a table's, or "" for no character */
  choose = (id) => {
    const isTable = id === this.#spec.game || store.get(id)?.kind === "table";
    (isTable ? chooseTable : setCurrentId)(this.#spec.game, id);
    if (history.state?.filled) history.replaceState({ ...history.state, filled: "" }, "");
    this.#open();
  };

  async #open() {
    if (python.status === "idle") python.start();
    [this.#arrival, this.#unreachable, this.#rolls] = ["", false, 0];
    this.#forecasts.stop();
    await this.#progress.open();
    const { phase } = this.#progress;
    if (!this.#embedded && !this.#storage.card)
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
    if (!this.#storage.card || phase.name !== "refused" || phase.fault.code !== "newer") return;
    this.#unreachable = (await lookForUpdate()) === "no-network";
    this.draw();
  }

  /** Focus is lost when the button that was pressed has gone. */
  get #lostFocus() {
    return document.activeElement === document.body;
  }

  get #rollForm() {
    return formsIn(this.#progress.view).find((form) => form.linked);
  }

  /** A link fills the roll form in, once; it never rolls. */
  #fillFromLink() {
    const form = this.#rollForm;
    const { drafts } = this.#progress;
    if (!form || this.#embedded || !location.search) return;
    if (history.state?.filled === location.search && drafts.hasFollowedLink(form)) return;
    history.replaceState({ ...history.state, filled: location.search }, "");
    drafts.followLink(form, readQuery(form.fields));
  }

  /** @param {FormBlock} form @param {Button} button */
  #tap = (form, { action, fills, chooses, copies }) => {
    if (action) {
      const stepping = this.#progress.press(form, action);
      if (copies)
        deliverCard(
          this.#storage.table,
          stepping.then((step) => step?.cards?.at(-1) ?? Promise.reject(step)),
        );
      return;
    }
    if (!fills) return this.choose(chooses ?? "");
    if (chooses !== undefined) setCurrentId(this.#spec.game, chooses);
    const roller = this.#rollForm;
    if (!roller) return go(siteUrl(this.#spec.roller, fills));
    this.#progress.change(roller, fills);
    const shown = this.querySelector("form[data-rolls]");
    bringIntoView(shown);
    focusOn(shown?.querySelector(":scope > .mr-buttons > button"));
  };

  /** @param {StepResult} step @param {Move} move */
  #stepped({ events }, move) {
    if (move.faces) holdLastTap();
    if (events.some(({ kind }) => kind === "roll"))
      this.#showRoll(events.map(({ text }) => text).join(" "));
  }

  /** @param {boolean} isNew */
  #rolledEarly(isNew) {
    const words = spokenHeadline(resultIn(this.#progress.view)?.blocks ?? []);
    if (!isNew) return announce(words);
    this.#showRoll(words);
    // The forecast above it may grow when Python arrives.
    this.#underThumb = this.querySelector(".mr-result");
  }

  /** @param {string} words for a screen reader */
  #showRoll(words) {
    this.#rolls += 1;
    this.draw();
    announce(words);
    const result = this.querySelector(".mr-result");
    bringIntoView(result);
    if (this.#lostFocus) focusOn(result);
  }

  /** Whatever the tool has just said is brought into view, once. */
  #pointOut() {
    const { phase, notice, waiting } = this.#progress;
    const isQuestion = phase.name === "refused" || phase.name === "confirming undo";
    const asking = "asked" in phase && phase.asked ? "faces" : isQuestion && phase;
    const [wasAsking, wasNoticed, wasWaiting] = this.#pointedOut;
    this.#pointedOut = [asking, notice, waiting];
    if (notice && notice !== wasNoticed) {
      announce(notice.text);
      const shown = this.querySelector(".mr-view .mr-notice:not([data-waiting])");
      if (this.#lostFocus) focusOn(shown);
      if (!this.#underThumb && !this.querySelector("input:focus")) bringIntoView(shown);
    }
    if (waiting && waiting !== wasWaiting) bringIntoView(this.querySelector("[data-waiting]"));
    if (!asking || asking === wasAsking) return;
    const shown = this.querySelector(
      asking === "faces" ? "[data-form=faces]" : ".mr-view .mr-fault",
    );
    bringIntoView(shown);
    // On a phone, the box would bring up a keyboard over the faces.
    const typed = matchMedia("(pointer: fine)").matches && shown?.querySelector("input");
    if (asking === "faces") focusOn(typed || shown);
  }

  /** Every number below follows the house rules, so that is said once. "Our table" also offers to make some. */
  #houseRulesLine() {
    const { game, plays, whatIf } = this.#spec;
    if (hasAny(houseRules(game))) {
      const list = html`<a href=${siteUrl(pageAddress(game, "house-rules"))}>house rules</a>`;
      return note(html`Your table’s ${list} apply here.`, "switch");
    }
    return plays === "table" && whatIf
      ? note(html`<a href=${siteUrl(whatIf)}>Change a number, as a house rule</a>`)
      : nothing;
  }

  template() {
    const progress = this.#progress;
    const { phase, view } = progress;
    const loaded = this.#storage.character;
    const context = {
      uid: this.uid,
      spec: this.#spec,
      progress,
      forecasts: this.#forecasts,
      tap: this.#tap,
    };
    const undo = undoButtons(progress, "bar", placeOf(view));
    // A character's card is for nobody who is already here, so there is nobody to pick.
    const isArrival = view?.blocks[0]?.type === "arrival";
    const manager = (!isArrival && this.#manager) || null;
    const shown = view || phase.name === "refused" || python.status === "failed";
    const cardless = this.#spec.plays === "card" && shown && !view?.blocks.length;
    return html`<div
      class="mr-tool"
      ?data-sheet=${loaded && this.#isWhole}
      data-plays=${this.#spec.plays}
      aria-busy=${progress.isBusy}
    >
      ${loaded || this.#embedded || isArrival ? nothing : html`<moonrise-tables data-game=${this.#spec.game}></moonrise-tables>`}
      ${this.#manager || !store.warning ? nothing : faultMessage({ message: store.warning })}
      ${manager?.bar(loaded, undo)} ${pythonStatus(progress.isBusy)}
      <moonrise-channel-inbox
        data-table=${this.#storage.table}
        data-plays=${this.#embedded ? nothing : this.#spec.plays}
        data-character=${loaded?.record.id ?? ""}
      ></moonrise-channel-inbox>
      ${this.#houseRulesLine()}
      <div class="mr-view">
        ${drawView(context, { rolls: this.#rolls, embedded: this.#embedded })}
      </div>
      ${this.#manager ? nothing : html`<p class="mr-actions">${undo}</p>`}
      ${this.#spec.joins && view && !this.#embedded ? html`<moonrise-tables data-game=${this.#spec.game} data-manage></moonrise-tables>` : nothing}
      ${this.#unreachable ? note(NO_NETWORK) : nothing} ${cardless ? pasteCard() : nothing}
      ${
        manager && (shown || (loaded && python.isDownloading))
          ? html`<div class="mr-tool__foot">
              ${loaded && loaded.fault === null && this.#isWhole ? html`<moonrise-log .entries=${loaded.log}></moonrise-log>` : nothing}
              ${manager.foot(loaded)}
            </div>`
          : nothing
      }
    </div>`;
  }

  #showState() {
    const { phase, isBusy, view, drafts } = this.#progress;
    const loading = phase.name === "opening" || isBusy;
    this.dataset.state = stateName(phase.name === "refused", loading, this.#arrival || "ready");
    const typed = formsIn(view).some(drafts.hasTyped);
    const isUnfinished = "asked" in phase || Boolean(view?.early) || awaitsChoice(view);
    this.toggleAttribute("data-in-hand", isBusy || typed || isUnfinished);
  }

  draw() {
    if (!this.isConnected) return;
    this.#fillFromLink();
    const top = () =>
      this.#underThumb?.isConnected ? this.#underThumb.getBoundingClientRect().top : NaN;
    const before = top();
    super.draw();
    if (top() - before) scrollBy({ top: top() - before, behavior: "instant" });
    this.#showState();
    this.#pointOut();
    this.#saveLeftovers();
  }
}
customElements.define("moonrise-tool", Tool);
