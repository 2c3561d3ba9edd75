// A tool's progress: one phase, and one thing done at a time. It has no DOM.
import { characterStore, nameOf } from "../characters/character-store.js";
import { faultOf, python } from "../python/client.js";
import { remembered } from "../remembered.js";
import { Drafts } from "./drafts.js";
import { formsIn, placeOf } from "./tree.js";

/** @typedef {{changed: () => void, stepped: (step: StepResult, move: Move) => void}} Watcher */

const NOT_RECALLED = " A card that has been sent cannot be recalled.";

export const hasRealDice = () => remembered.get("real-dice", false);

/** @param {Action | undefined} action */
const intent = (action) =>
  JSON.stringify({ ...action, seen: undefined, values: undefined, overruled: undefined });

export class Progress {
  /** @type {Phase} */
  phase = { name: "opening" };
  /** @type {PlayView | null} */
  view = null;
  /** @type {Notice | null} */
  notice = null;
  #game;
  #watcher;
  /** What the view was drawn from. */
  #stamp = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The tap that waits for its turn or its reply. @type {Move | null} */
  #tapped = null;
  /** How many saves of changes made in place are waiting. */
  #saves = 0;

  /** @param {string} game @param {import("./tool-storage.js").ToolStorage} storage @param {Watcher} watcher */
  constructor(game, storage, watcher) {
    this.#game = game;
    this.storage = storage;
    this.#watcher = watcher;
    this.drafts = new Drafts(game, storage.key);
  }

  get isBusy() {
    return this.phase.name === "acting" || Boolean(this.#tapped) || this.#saves > 0;
  }

  /** @param {Phase} phase */
  #become(phase) {
    this.phase = phase;
    this.#watcher.changed();
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch((error) => {
      this.#become({ name: "refused", fault: faultOf(error), place: placeOf(this.view) });
    });
    return this.#queue;
  }

  /** @param {string} name */
  #form(name) {
    return formsIn(this.view).find((form) => form.name === name);
  }

  /** @param {PlayView | null} view */
  #show(view) {
    if (this.view && view) this.drafts.follow(this.view, view);
    this.view = view;
  }

  /** Begin again, as for another character or another card. */
  async open() {
    [this.view, this.notice, this.#stamp] = [null, null, ""];
    this.drafts = new Drafts(this.#game, this.storage.key);
    if (!this.storage.characterId) this.view = this.storage.earlyView;
    this.#become({ name: "opening" });
    await characterStore.ready();
    this.view ??= this.storage.earlyView;
    this.#watcher.changed();
    return this.catchUp();
  }

  /** Draw again if anything that the view rests on has changed. */
  catchUp() {
    return this.#inTurn(() => this.#catchUp());
  }

  async #catchUp() {
    if (this.#stamp === this.storage.stamp) return this.#watcher.changed();
    const { request, stamp } = await this.storage.take();
    this.#stamp = stamp;
    /** @type {StepResult} */
    const { view } = await python
      .call("play.act", { ...request, action: { type: "open" } })
      .catch((error) => {
        // A roll that cannot be shown must not block the next one.
        this.storage.dropLooseState();
        this.view = null;
        throw error;
      });
    if (stamp !== this.storage.stamp) return void this.catchUp();
    if (view.seen !== this.view?.seen) this.notice = null;
    this.#show(view);
    // Why a tap failed still needs to be read, unless it could be overruled for what has changed.
    const { phase } = this;
    if (phase.name === "refused" && phase.move && !phase.fault.overrule) this.#watcher.changed();
    else await this.#askAgain();
  }

  /** A stalled move is for what the screen showed. Once that changes, it is put afresh or dropped. */
  async #askAgain() {
    const asked = this.phase.name === "needs faces" ? this.phase.asked : undefined;
    const form = asked && this.#form(asked.move.form);
    const button =
      form && form.buttons.find(({ action }) => intent(action) === intent(asked.move.action));
    if (!asked || !form || !button?.action || !hasRealDice()) return this.#become({ name: "idle" });
    const { overruled } = asked.move.action;
    const action = { ...button.action, overruled, values: this.drafts.values(form) };
    const faces = asked.fault.needs?.given.join(" ") ?? "";
    const { request } = await this.storage.take();
    // Only a tap may finish a roll, so whatever this gives is not stored.
    const fault = await python
      .call("play.act", { ...request, action, faces })
      .then(() => null, faultOf);
    if (this.phase.name !== "needs faces") return;
    const { typed } = this.phase.asked;
    const { sides, count = 0 } = fault?.needs ?? {};
    const fits =
      sides === asked.fault.needs?.sides && typed.split(" ").length < count + Number(!typed);
    const move = { ...asked.move, action };
    this.#become(
      fault?.needs
        ? { name: "needs faces", asked: { move, fault, typed: fits ? typed : "" } }
        : { name: "idle" },
    );
  }

  /** @param {FormBlock} form @param {Inputs} changes @param {boolean} [stepped] */
  change(form, changes, stepped = false) {
    this.drafts.change(form, changes, stepped);
    if (this.phase.name === "refused" && this.view) this.#become({ name: "idle" });
    else this.#watcher.changed();
    this.reconsider();
  }

  reconsider() {
    this.#inTurn(async () => {
      if (this.#stamp !== this.storage.stamp) await this.#catchUp();
      else if (this.phase.name === "needs faces") await this.#askAgain();
    });
  }

  cancel() {
    const move = this.phase.name === "refused" ? this.phase.move : undefined;
    if (move && !move.action.seen) this.drafts.drop(move.form);
    this.#become({ name: "idle" });
  }

  /** Store what has been changed in place. */
  async saveEdits() {
    if (!formsIn(this.view).some(({ name, live }) => live && this.drafts.of(name).length)) return;
    this.#saves += 1;
    this.#watcher.changed();
    await this.#inTurn(() => this.#saveEdits());
    this.#saves -= 1;
    this.#watcher.changed();
  }

  /** @returns {Promise<boolean>} whether all of it is stored */
  async #saveEdits() {
    for (const { name, live } of formsIn(this.view)) {
      const drafts = live ? this.drafts.of(name) : [];
      if (!live || !drafts.length) continue;
      const values = Object.fromEntries(drafts.map(([input, { value }]) => [input, value]));
      const from = drafts.flatMap(([input, { from }]) => (from ? [[input, from]] : []));
      const action = { ...live, values, stepped_from: Object.fromEntries(from) };
      const [phase, seen] = [this.phase, this.view?.seen];
      if (!(await this.#step({ form: name, action, faces: null }))) return false;
      // The player has seen this change, so a tap made since then still holds.
      const waiting = this.#tapped?.action;
      if (waiting && waiting.seen === seen) waiting.seen = this.view?.seen;
      if (phase.name === "needs faces") {
        this.phase = phase;
        await this.#askAgain();
      }
    }
    return true;
  }

  /** @param {FormBlock} form @param {Action} action */
  press(form, action) {
    const values = form.live ? {} : this.drafts.values(form);
    this.send({ form: form.name, action: { ...action, values }, faces: hasRealDice() ? "" : null });
  }

  /** @param {Move} move */
  send(move) {
    if (this.#tapped) return;
    const { key } = this.storage;
    this.#tapped = move;
    this.#watcher.changed();
    this.#inTurn(async () => {
      try {
        const ready = key === this.storage.key && (!move.action.seen || (await this.#saveEdits()));
        if (ready) await this.#step(move);
      } finally {
        if (this.#tapped === move) this.#tapped = null;
      }
      this.#watcher.changed();
    });
  }

  overrule() {
    if (this.phase.name !== "refused" || !this.phase.move) return;
    const { move, fault } = this.phase;
    const overruled = [...(move.action.overruled ?? []), fault.message];
    this.send({ ...move, action: { ...move.action, overruled } });
  }

  /** Python reads them; this only knows when there are enough. @param {number} face */
  tapFace(face) {
    if (this.phase.name === "acting") this.phase.early?.push(face);
    if (this.phase.name !== "needs faces") return;
    const { asked } = this.phase;
    asked.typed = `${asked.typed} ${face}`.trim();
    if (asked.typed.split(/[\s,]+/).length < Number(asked.fault.needs?.count))
      this.#watcher.changed();
    else this.sendFaces();
  }

  sendFaces() {
    if (this.phase.name !== "needs faces") return;
    const acting = { asked: this.phase.asked, early: [] };
    const form = this.#form(acting.asked.move.form);
    const { move, fault, typed } = acting.asked;
    const action = { ...move.action, ...(form && { values: this.drafts.values(form) }) };
    this.phase = { name: "acting", ...acting };
    this.send({ ...move, action, faces: [...(fault.needs?.given ?? []), typed].join(" ") });
  }

  /** The step is stored before it is shown. @param {Move} move @returns {Promise<boolean>} */
  async #step(move) {
    const acting =
      this.phase.name === "acting" ? this.phase : { name: /** @type {const} */ ("acting") };
    const [place, form, { drafts }] = [placeOf(this.view, move.form), this.#form(move.form), this];
    this.#become(acting);
    try {
      const { request, store } = await this.storage.take();
      const { key } = this.storage;
      /** @type {StepResult} */
      const step = await python.call("play.act", {
        ...request,
        action: move.action,
        faces: move.faces,
      });
      await store(step);
      drafts.spend(form, move.action.values ?? {});
      if (key !== this.storage.key) return false;
      this.#stamp = this.storage.stamp;
      this.#show(step.view);
      this.storage.rememberView(step.view);
      if (step.events.length) this.notice = this.#noticeOf(step, place);
      this.#become({ name: "idle" });
      this.#watcher.stepped(step, move);
      return true;
    } catch (error) {
      this.#stall(move, faultOf(error), place);
      return false;
    }
  }

  /** A roll speaks for itself, on its result. @param {StepResult} step @param {Place} place @returns {Notice | null} */
  #noticeOf({ events, others = {}, table }, place) {
    if (events.some(({ kind }) => kind === "roll")) return null;
    const elsewhere = Object.values(others).flatMap((change) =>
      change.events.map(({ text }) => `${nameOf({ record: change })}: ${text}`),
    );
    const text = [...events.map(({ text }) => text), ...elsewhere].join(" ");
    return { text, place, way: this.storage.character && !table ? "undo" : undefined };
  }

  /** @param {Move} move @param {Fault} fault @param {Place} place */
  #stall(move, fault, place) {
    const { asked, early = [] } = this.phase.name === "acting" ? this.phase : {};
    if (fault.needs) {
      this.#become({ name: "needs faces", asked: { move, fault, typed: "" } });
      this.#tapped = null;
      for (const face of early) this.tapFace(face);
    } else if (asked && fault.field === "faces") {
      this.#become({ name: "needs faces", asked: { ...asked, wrong: fault } });
    } else {
      this.#become({ name: "refused", fault, place, move });
    }
  }

  /** Only the step that the button named is taken back. @param {"undo" | "redo"} way @param {Place} place */
  retrace(way, place) {
    /** @param {LoadedCharacter | undefined} loaded */
    const next = (loaded) =>
      loaded &&
      (way === "undo" ? characterStore.undoable(loaded) : characterStore.redoable(loaded));
    const named = next(this.storage.character);
    if (this.isBusy) return;
    this.#inTurn(async () => {
      const loaded = this.storage.character;
      if (!loaded || !named || next(loaded) !== named) return;
      this.#become({ name: "acting" });
      try {
        await characterStore[way](loaded);
      } catch (error) {
        return this.#become({ name: "refused", fault: faultOf(error), place });
      }
      await this.#catchUp();
      const sent = (/** @type {LoadedCharacter | undefined} */ each) =>
        each?.record.state.sent?.length ?? 0;
      const caution =
        way === "undo" && sent(this.storage.character) < sent(loaded) ? NOT_RECALLED : "";
      const text = `${way === "undo" ? "Undone" : "Redone"}: ${named}${caution}`;
      this.notice = { text, place, way: way === "undo" ? "redo" : "undo" };
      if (this.view) this.storage.rememberView(this.view);
      this.#watcher.changed();
    });
  }
}
