// A tool's progress: one phase, and one thing done at a time. It has no DOM, and is handed all
// that it works with, so that its races can be tested without a browser.
import { allFaces, askedAgain, hasEnough, sameActionIn } from "./faces-wanted.js";
import { formsIn, placeOf } from "./tree.js";

/**
 * @typedef {object} Surroundings
 * @property {import("./tool-storage.js").ToolStorage} storage
 * @property {import("./early-rolls.js").EarlyRolls} earlyRolls
 * @property {(method: string, args: object) => Promise<any>} callPython
 * @property {(error: unknown) => Fault} faultOf
 * @property {(key: string) => import("./drafts.js").Drafts} draftsFor
 * @property {() => boolean} hasRealDice
 * @property {(step: StepResult) => string} wordsOf
 * @property {() => void} changed called whenever there is something new to draw
 * @property {(step: StepResult, move: Move) => void} stepped called once a step is stored
 * @property {(isNew: boolean) => void} rolledEarly called as an early roll shows, or gets its result
 */

/** A tool's element calls `open`, `press`, `change` and `reverse`, and draws `phase`, `view` and `notice`. */
export class Progress {
  /** @type {Phase} */
  phase = { name: "opening" };
  /** @type {PlayView | null} */
  view = null;
  /** @type {Notice | null} */
  notice = null;
  #page;
  /** What the view was drawn from. */
  #cacheKey = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The tap that waits for its turn or its reply. @type {Move | null} */
  #tapped = null;
  /** How many saves of changes made in place are waiting. */
  #saves = 0;
  #reversing = false;
  /** The roll on screen, while Python has yet to play it. @type {EarlyRoll | undefined} */
  earlyRoll;

  /** @param {Surroundings} page */
  constructor(page) {
    this.#page = page;
    this.storage = page.storage;
    this.drafts = page.draftsFor(page.storage.key);
  }

  get isBusy() {
    return this.phase.name === "acting" || this.#awaitsReply || this.#saves > 0 || this.#reversing;
  }

  /** Whether the last tap has yet to show its result. Another is ignored until it has. */
  get #awaitsReply() {
    return Boolean(this.#tapped || (this.earlyRoll && !this.earlyRoll.headline));
  }

  /** @param {Phase} phase */
  #become(phase) {
    this.phase = phase;
    this.#page.changed();
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch((error) => {
      this.#become({
        name: "refused",
        fault: this.#page.faultOf(error),
        place: placeOf(this.view),
      });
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
    [this.view, this.notice, this.#cacheKey] = [null, null, ""];
    this.storage.followCurrent();
    this.drafts = this.#page.draftsFor(this.storage.key);
    const { earlyRolls } = this.#page;
    this.earlyRoll = earlyRolls.latest;
    if (!this.storage.characterId) this.view = earlyRolls.view;
    // This is queued at once, so that no tap can get ahead of it.
    const caughtUp = this.catchUp();
    this.#become({ name: "opening" });
    await this.storage.ready();
    this.view ??= earlyRolls.view;
    this.#page.changed();
    return caughtUp;
  }

  /** Draw again if anything that the view rests on has changed. */
  catchUp() {
    return this.#inTurn(() => this.#catchUp());
  }

  /** @returns {Promise<void>} */
  async #catchUp() {
    if (this.#cacheKey === this.storage.cacheKey) return this.#page.changed();
    const { earlyRoll } = this;
    const refusal = await this.#page.earlyRolls.play();
    const { request, cacheKey } = await this.storage.take();
    this.#cacheKey = cacheKey;
    /** @type {StepResult} */
    const { view } = await this.#page
      .callPython("play.act", { ...request, action: { type: "open" } })
      .catch((error) => {
        // A roll that cannot be shown must not block the next one.
        this.storage.dropLooseState();
        [this.view, this.earlyRoll] = [null, undefined];
        throw error;
      });
    if (cacheKey !== this.storage.cacheKey || earlyRoll !== this.earlyRoll) {
      this.#cacheKey = "";
      return this.#catchUp();
    }
    if (view.seen !== this.view?.seen) this.notice = null;
    if (earlyRoll) return this.#takeOver(earlyRoll, view, refusal);
    this.#show(view);
    // A refusal stays to be read. One that can be overruled goes, since its reason may have changed.
    const { phase } = this;
    if (phase.name === "refused" && phase.move && !phase.fault.overrule) this.#page.changed();
    else await this.#askAgain();
  }

  /** Python has played the early rolls. @param {EarlyRoll} latest @param {PlayView} view @param {unknown} refusal */
  #takeOver({ form, action, headline }, view, refusal) {
    const seen = this.view?.seen;
    this.earlyRoll = undefined;
    this.#show(view);
    this.storage.rememberView(view);
    if (refusal) {
      const message = `A roll that was shown does not count. ${this.#page.faultOf(refusal).message}`;
      return this.#become({ name: "refused", fault: { message }, place: placeOf(view, form) });
    }
    this.drafts.spend(this.#form(form), action.values ?? {});
    this.#keepTap(seen);
    this.#become({ name: "idle" });
    if (!headline) this.#page.rolledEarly(false);
  }

  /** The player had seen what has just been stored, so a tap made since still holds. @param {string} [seen] */
  #keepTap(seen) {
    const waiting = this.#tapped?.action;
    if (waiting && waiting.seen === seen) waiting.seen = this.view?.seen;
  }

  /** When the form changes while real dice are being asked for, ask for the dice that it now takes. */
  async #askAgain() {
    const asked = this.phase.name === "needs faces" ? this.phase.asked : undefined;
    const form = asked && this.#form(asked.move.form);
    const same = form && sameActionIn(asked, form);
    if (!same || !this.#page.hasRealDice()) return this.#become({ name: "idle" });
    const { overruled } = asked.move.action;
    const action = { ...same, overruled, values: this.drafts.values(form) };
    const faces = asked.fault.needs?.given.join(" ") ?? "";
    const { request } = await this.storage.take();
    // Only a tap may finish a roll, so whatever this gives is not stored.
    const fault = await this.#page
      .callPython("play.act", { ...request, action, faces })
      .then(() => null, this.#page.faultOf);
    if (this.phase.name !== "needs faces") return;
    if (!fault?.needs) return this.#become({ name: "idle" });
    this.#become({ name: "needs faces", asked: askedAgain(this.phase.asked, action, fault) });
  }

  /** @param {FormBlock} form @param {Inputs} changes @param {boolean} [stepped] */
  change(form, changes, stepped = false) {
    this.drafts.change(form, changes, stepped);
    if (this.phase.name === "refused" && this.view) this.#become({ name: "idle" });
    else this.#page.changed();
    this.#reconsider();
  }

  /** A change to a form can change the table's readings, or the real dice that a roll takes. */
  #reconsider() {
    this.#inTurn(async () => {
      if (this.#cacheKey !== this.storage.cacheKey) await this.#catchUp();
      else if (this.phase.name === "needs faces") await this.#askAgain();
    });
  }

  cancel() {
    const move = this.phase.name === "refused" ? this.phase.move : undefined;
    if (move && !move.action.seen) this.drafts.drop(move.form);
    this.#become({ name: "idle" });
  }

  get hasEdits() {
    return formsIn(this.view).some(({ name, live }) => live && this.drafts.of(name).length);
  }

  /** Store what has been changed in place. */
  async saveEdits() {
    if (!this.hasEdits) return;
    this.#saves += 1;
    this.#page.changed();
    await this.#inTurn(() => this.#saveEdits());
    this.#saves -= 1;
    this.#page.changed();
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
      this.#keepTap(seen);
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
    const faces = this.#page.hasRealDice() ? "" : null;
    const move = { form: form.name, action: { ...action, values }, faces };
    const stepping = this.send(move);
    this.#throwEarly(move);
    return stepping;
  }

  /** A tap that still waits for Python is taken out of the queue, if its roll was published. @param {Move} move */
  async #throwEarly(move) {
    const { earlyRolls } = this.#page;
    const { key } = this.storage;
    const file = await earlyRolls.file;
    const waits =
      this.#tapped === move && this.phase.name === "opening" && key === this.storage.key;
    if (!file || !waits || !earlyRolls.throw(file, move)) return;
    [this.#tapped, this.earlyRoll, this.view] = [null, earlyRolls.latest, earlyRolls.view];
    this.#page.rolledEarly(true);
  }

  /** Resolves to the step, or to null if none was made. @param {Move} move @returns {Promise<StepResult | null>} */
  async send(move) {
    /** @type {StepResult | null} */
    let step = null;
    if (this.#awaitsReply) return step;
    const { key } = this.storage;
    this.#tapped = move;
    this.#page.changed();
    await this.#inTurn(async () => {
      if (this.#tapped !== move) return;
      try {
        const ready = key === this.storage.key && (!move.action.seen || (await this.#saveEdits()));
        if (ready) step = await this.#step(move);
      } finally {
        if (this.#tapped === move) this.#tapped = null;
      }
      this.#page.changed();
    });
    return step;
  }

  overrule() {
    if (this.phase.name !== "refused" || !this.phase.move) return;
    const { move, fault } = this.phase;
    const overruled = [...(move.action.overruled ?? []), fault.message];
    this.send({ ...move, action: { ...move.action, overruled } });
  }

  /** @param {number} face */
  tapFace(face) {
    if (this.phase.name === "acting") this.phase.ahead?.push(face);
    if (this.phase.name !== "needs faces") return;
    const { asked } = this.phase;
    asked.typed = `${asked.typed} ${face}`.trim();
    if (hasEnough(asked)) this.sendFaces();
    else this.#page.changed();
  }

  sendFaces() {
    if (this.phase.name !== "needs faces") return;
    const { asked } = this.phase;
    const { move } = asked;
    const form = this.#form(move.form);
    const action = { ...move.action, ...(form && { values: this.drafts.values(form) }) };
    this.phase = { name: "acting", asked, ahead: [] };
    this.send({ ...move, action, faces: allFaces(asked) });
  }

  /** The step is stored before it is shown. @param {Move} move @returns {Promise<StepResult | null>} */
  async #step(move) {
    const acting =
      this.phase.name === "acting" ? this.phase : { name: /** @type {const} */ ("acting") };
    const [place, form, { drafts }] = [placeOf(this.view, move.form), this.#form(move.form), this];
    this.#become(acting);
    try {
      const { request, store } = await this.storage.take();
      const { key } = this.storage;
      /** @type {StepResult} */
      const step = await this.#page.callPython("play.act", {
        ...request,
        action: move.action,
        faces: move.faces,
      });
      const values = move.action.values ?? {};
      const isFilledIn = form && !form.live && Object.keys(values).length;
      await store(step, isFilledIn ? { name: form.name, values } : undefined);
      drafts.spend(form, values);
      if (key !== this.storage.key) return null;
      this.#cacheKey = this.storage.cacheKey;
      this.#show(step.view);
      this.storage.rememberView(step.view);
      const text = this.#page.wordsOf(step);
      // A roll speaks for itself, on its result.
      if (text)
        this.notice = step.events.some(({ kind }) => kind === "roll") ? null : { text, place };
      this.#become({ name: "idle" });
      this.#page.stepped(step, move);
      return step;
    } catch (error) {
      const fault = this.#page.faultOf(error);
      // What was reported as not applied must not be stored with the next change.
      if (fault.code === "conflict" && form?.live) drafts.spend(form, move.action.values ?? {});
      this.#stop(move, fault, place);
      return null;
    }
  }

  /** @param {Move} move @param {Fault} fault @param {Place} place */
  #stop(move, fault, place) {
    const { asked, ahead = [] } = this.phase.name === "acting" ? this.phase : {};
    if (fault.needs) {
      this.#become({ name: "needs faces", asked: { move, fault, typed: "" } });
      this.#tapped = null;
      for (const face of ahead) this.tapFace(face);
    } else if (asked && fault.field === "faces") {
      this.#become({ name: "needs faces", asked: { ...asked, wrong: fault } });
    } else {
      this.#become({ name: "refused", fault, place, move });
    }
  }

  /** A change that is no step of play, and resolves to what it did. @param {() => Promise<string>} task @param {Place} place */
  run(task, place) {
    this.#inTurn(async () => {
      const text = await task();
      await this.#catchUp();
      this.notice = { text, place };
      this.#page.changed();
    });
  }

  /**
   * Undo or Redo. What has just been typed is the last thing done, so it is stored first.
   * @param {Way} way @param {Place} place @param {boolean} [accepted] that sent cards stay sent
   */
  reverse(way, place, accepted = false) {
    if (this.#tapped || this.#reversing) return;
    const named = this.#saves || this.hasEdits ? undefined : this.storage.next(way)?.words;
    this.#reversing = true;
    this.#inTurn(async () => {
      try {
        if (!(await this.#saveEdits())) return this.cancel();
        const next = this.storage.next(way);
        // Another tab may have changed what the button stood for.
        if (!next || (named && named !== next.words)) return;
        if (way === "undo" && next.cardsGone.length && !accepted)
          return this.#become({ name: "confirming undo", cards: next.cardsGone, place });
        await this.#reverse(next, way, place);
      } finally {
        this.#reversing = false;
        this.#page.changed();
      }
    });
  }

  /** @param {Reversal} reversal @param {Way} way @param {Place} place */
  async #reverse({ run, words, form: used }, way, place) {
    this.#become({ name: "acting" });
    try {
      await run();
    } catch (error) {
      return this.#become({ name: "refused", fault: this.#page.faultOf(error), place });
    }
    this.#cacheKey = "";
    await this.#catchUp();
    const form = used && this.#form(used.name);
    if (form) this.drafts.putBack(form, way === "undo" ? used.values : {});
    this.notice = { text: `${way === "undo" ? "Undone" : "Redone"}: ${words}`, place };
    if (this.view) this.storage.rememberView(this.view);
  }
}
