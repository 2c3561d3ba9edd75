// A tool's progress: its phase, its view, and the jobs that it does one at a time. It has no DOM,
// so that its races can be tested without a browser.
import { faultOf, python } from "../python/client.js";
import { store } from "../storage/store.js";
import { keepEarlyRoll, playEarlyRolls, unplayedRolls } from "./early-rolls.js";
import { throwEveryday } from "./everyday-rolls.js";
import { allFaces, askedAgain, hasEnough, sameActionIn } from "./faces-wanted.js";
import { wordsOfStep } from "./tool-storage.js";
import { formsIn, placeOf } from "./tree.js";

/**
 * @typedef {object} Surroundings
 * @property {import("./tool-storage.js").ToolStorage} storage
 * @property {Promise<PublishedRolls | undefined> | undefined} everydayRolls
 * @property {(key: string) => import("./drafts.js").Drafts} draftsFor
 * @property {() => boolean} hasRealDice
 * @property {() => void} changed called whenever there is something new to draw
 * @property {(step: StepResult, move: Move) => void} stepped called once a step is stored
 * @property {(isNew: boolean) => void} rolledEarly called as an early roll shows, or gets its result
 */

/**
 * Only a look leaves the player nothing to wait for. A failure shows at `place`, or else at the top.
 * @typedef {{kind: "look" | "tap" | "save" | "reverse", move?: Move, place?: Place, done?: Promise<unknown>}} Job
 */

/** A tool's element calls `open`, `press`, `change` and `reverse`, and draws `phase`, `view` and `notice`. */
export class Progress {
  /** @type {Phase} */
  phase = { name: "opening" };
  /** @type {ShownView | null} */
  view = null;
  /** @type {Notice | null} */
  notice = null;
  /** The first job is under way, and the rest wait their turn. @type {Job[]} */
  #jobs = [];
  #page;

  /** @param {Surroundings} page */
  constructor(page) {
    this.#page = page;
    this.storage = page.storage;
    this.drafts = page.draftsFor(page.storage.key);
  }

  get isBusy() {
    const isWaitedFor = this.#jobs.some(({ kind }) => kind !== "look");
    return this.phase.name === "acting" || this.#awaitsReply || isWaitedFor;
  }

  /** Gives the move that the player has tapped, while Python is still on its way. */
  get waiting() {
    if (this.phase.name !== "opening" && python.status === "ready") return undefined;
    return this.#jobs.find(({ move }) => move)?.move;
  }

  /** A tap is ignored until the last one has shown its result. */
  get #awaitsReply() {
    return this.#has("tap") || Boolean(this.view?.early && !this.view.early.headline);
  }

  /** @param {Job["kind"]} kind */
  #has = (kind) => this.#jobs.some((job) => job.kind === kind);

  /** @param {Job} job */
  #drop = (job) => (this.#jobs = this.#jobs.filter((each) => each !== job));

  /** @param {Phase} phase */
  #become(phase) {
    this.phase = phase;
    this.#page.changed();
  }

  /** @template T @param {Job} job @param {() => Promise<T>} task */
  #inTurn(job, task) {
    const done = Promise.all(this.#jobs.map(({ done }) => done))
      .then(task)
      .catch((error) => {
        const { place = placeOf(this.view) } = job;
        this.phase = { name: "refused", fault: faultOf(error), place };
      })
      .finally(() => {
        this.#drop(job);
        this.#page.changed();
      });
    this.#jobs.push(Object.assign(job, { done }));
    if (job.kind !== "look") this.#page.changed();
    return done;
  }

  /** @param {string} name */
  #form(name) {
    return formsIn(this.view).find((form) => form.name === name);
  }

  /** @param {PlayView} view of the state as it now is */
  #show(view) {
    if (this.view) this.drafts.follow(this.view, view);
    this.view = { ...view, cacheKey: this.storage.cacheKey };
  }

  get #isUpToDate() {
    return this.view?.cacheKey === this.storage.cacheKey && !unplayedRolls().length;
  }

  /** Begins again, as for another character or another card. */
  async open() {
    this.storage.followCurrent();
    this.drafts = this.#page.draftsFor(this.storage.key);
    [this.view, this.notice] = [this.storage.characterId ? null : this.storage.earlyView, null];
    // This is queued at once, so that no tap can get ahead of it.
    const caughtUp = this.catchUp();
    this.#become({ name: "opening" });
    await store.ready();
    if (!this.view?.cacheKey) this.view = this.storage.earlyView ?? this.storage.blankTableView;
    this.#page.changed();
    return caughtUp;
  }

  /** Draws again if anything that the view rests on has changed. */
  catchUp() {
    return this.#inTurn({ kind: "look" }, () => this.#catchUp());
  }

  /** @returns {Promise<void>} */
  async #catchUp(refusals = new Map()) {
    if (this.#isUpToDate) return;
    refusals = new Map([...refusals, ...(await playEarlyRolls())]);
    const { request, cacheKey } = await this.storage.take();
    /** @param {PlayState | null} state @returns {Promise<StepResult>} */
    const open = (state) =>
      python.call("play.act", { ...request, state, action: { type: "open" } });
    const { view } = await open(request.state).catch(async (error) => {
      this.view = null;
      // A roll that cannot be shown must not block the next one, if it is the roll that is at fault.
      if (!request.context.me && request.state?.roll)
        await open(null).then(
          () => this.storage.dropLooseState(),
          () => {},
        );
      throw error;
    });
    if (cacheKey !== this.storage.cacheKey || unplayedRolls().length)
      return this.#catchUp(refusals);
    if (view.seen !== this.view?.seen) this.notice = null;
    const early = this.view?.early;
    if (early) return this.#takeOver(early, view, refusals.get(early.seat.owner));
    this.#show(view);
    // A refusal stays to be read. One that can be overruled goes, since its reason may have changed.
    const { phase } = this;
    if (phase.name !== "refused" || !phase.move || phase.fault.overrule) await this.#askAgain();
  }

  /** Python has played the early rolls. @param {EarlyRoll} latest @param {PlayView} view @param {unknown} refusal */
  #takeOver({ form, action, headline }, view, refusal) {
    const seen = this.view?.seen;
    this.#show(view);
    this.storage.rememberView(view);
    if (refusal) {
      const message = `A roll that was shown does not count. ${faultOf(refusal).message}`;
      return this.#become({ name: "refused", fault: { message }, place: placeOf(view, form) });
    }
    this.drafts.spend(this.#form(form), action.values ?? {});
    this.#keepTap(seen);
    this.#become({ name: "idle" });
    if (!headline) this.#page.rolledEarly(false);
  }

  /** The player had seen what has just been stored, so a tap made since still holds. @param {string} [seen] */
  #keepTap(seen) {
    for (const { move } of this.#jobs)
      if (move && move.action.seen === seen) move.action.seen = this.view?.seen;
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
    const fault = await python
      .call("play.act", { ...request, action, faces })
      .then(() => null, faultOf);
    if (this.phase.name !== "needs faces") return;
    if (!fault?.needs) return this.#become({ name: "idle" });
    this.#become({ name: "needs faces", asked: askedAgain(this.phase.asked, action, fault) });
  }

  /** @param {FormBlock} form @param {Inputs} changes @param {boolean} [stepped] */
  change(form, changes, stepped) {
    this.drafts.change(form, changes, stepped);
    if (this.phase.name === "refused" && this.view) this.#become({ name: "idle" });
    else this.#page.changed();
    // A change to a form can change the table's readings, or the real dice that a roll takes.
    this.#inTurn({ kind: "look" }, async () => {
      if (!this.#isUpToDate) await this.#catchUp();
      else if (this.phase.name === "needs faces") await this.#askAgain();
    });
  }

  cancel() {
    const move = this.phase.name === "refused" ? this.phase.move : undefined;
    if (move && !move.action.seen) this.drafts.drop(move.form);
    this.#become({ name: "idle" });
  }

  get hasEdits() {
    return formsIn(this.view).some((form) => form.live && this.drafts.hasTyped(form));
  }

  /** Stores what has been changed in place. */
  async saveEdits() {
    if (this.hasEdits) await this.#inTurn({ kind: "save" }, () => this.#saveEdits());
  }

  /** @returns {Promise<boolean>} whether all of it is stored */
  async #saveEdits() {
    for (const form of formsIn(this.view)) {
      if (!form.live || !this.drafts.hasTyped(form)) continue;
      const action = { ...form.live, ...this.drafts.edits(form) };
      const [phase, seen] = [this.phase, this.view?.seen];
      if (!(await this.#step({ form: form.name, action, faces: null }))) return false;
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
    const { key } = this.storage;
    const [file] = await Promise.all([this.#page.everydayRolls, store.ready()]);
    const job = this.#jobs.find((each) => each.move === move);
    const waits = job && this.phase.name === "opening" && key === this.storage.key;
    const isPublished = this.storage.isAsPublished && move.faces === null;
    const thrown = file && waits && isPublished && throwEveryday(file, move.action);
    if (!thrown) return;
    job.move = undefined;
    await keepEarlyRoll(this.storage.seat, move, thrown);
    this.#drop(job);
    if (key !== this.storage.key) return;
    this.view = this.storage.earlyView;
    this.#page.rolledEarly(true);
  }

  /** Resolves to the step, if one was made. @param {Move} move */
  async send(move) {
    if (this.#awaitsReply) return;
    const { key } = this.storage;
    /** @type {Job} */
    const job = { kind: "tap", move };
    return this.#inTurn(job, async () => {
      if (!job.move || key !== this.storage.key) return;
      if (!move.action.seen || (await this.#saveEdits())) return this.#step(move);
    });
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

  /** The step is stored before it is shown. @param {Move} move @returns {Promise<StepResult | undefined>} */
  async #step(move) {
    const acting =
      this.phase.name === "acting" ? this.phase : { name: /** @type {const} */ ("acting") };
    const [place, form, { drafts }] = [placeOf(this.view, move.form), this.#form(move.form), this];
    const { action, faces } = move;
    const values = action.values ?? {};
    this.#become(acting);
    try {
      const takesCard = action.type === "apply-card" && !form?.rolls;
      const { request, keep } = await this.storage.take(takesCard);
      const { key } = this.storage;
      /** @type {StepResult} */
      const step = await python.call("play.act", { ...request, action, faces });
      const isFilledIn = form && !form.live && Object.keys(values).length;
      await keep(step, isFilledIn ? { name: form.name, values } : undefined);
      drafts.spend(form, values);
      if (key !== this.storage.key) return;
      this.#show(step.view);
      this.storage.rememberView(step.view);
      const text = wordsOfStep(step);
      // A roll speaks for itself, on its result.
      if (text)
        this.notice = step.events.some(({ kind }) => kind === "roll") ? null : { text, place };
      this.#become({ name: "idle" });
      this.#page.stepped(step, move);
      return step;
    } catch (error) {
      const fault = faultOf(error);
      // What was reported as not applied must not be stored with the next change.
      if (fault.code === "conflict" && form?.live) drafts.spend(form, values);
      this.#stop(move, fault, place);
    }
  }

  /** @param {Move} move @param {Fault} fault @param {Place} place */
  #stop(move, fault, place) {
    const { asked, ahead = [] } = this.phase.name === "acting" ? this.phase : {};
    if (fault.needs) {
      this.#become({ name: "needs faces", asked: { move, fault, typed: "" } });
      this.#jobs = this.#jobs.filter((job) => job.move !== move);
      for (const face of ahead) this.tapFace(face);
    } else if (asked && fault.field === "faces") {
      this.#become({ name: "needs faces", asked: { ...asked, wrong: fault } });
    } else {
      this.#become({ name: "refused", fault, place, move });
    }
  }

  /** The task is no step of play, and resolves to what it did. @param {() => Promise<string>} task @param {Place} place */
  run(task, place) {
    this.#inTurn({ kind: "look" }, async () => {
      const text = await task();
      await this.#catchUp();
      this.notice = { text, place };
    });
  }

  /**
   * What has just been typed is the last thing done, so it is stored before an Undo or a Redo.
   * @param {Way} way @param {Place} place @param {boolean} [accepted] that sent cards stay sent
   */
  reverse(way, place, accepted = false) {
    if (this.#has("tap") || this.#has("reverse")) return;
    const shown = this.#has("save") || this.hasEdits ? undefined : this.storage.next(way)?.key;
    this.#inTurn({ kind: "reverse", place }, async () => {
      if (!(await this.#saveEdits())) return this.cancel();
      const next = this.storage.next(way);
      // Another tab may have changed what the button stood for.
      if (!next || (shown && shown !== next.key)) return;
      if (way === "undo" && next.cardsGone.length && !accepted)
        return this.#become({ name: "confirming undo", cards: next.cardsGone, place });
      await this.#reverse(next, way, place);
    });
  }

  /** @param {Reversal} reversal @param {Way} way @param {Place} place */
  async #reverse({ run, words, form: used }, way, place) {
    this.#become({ name: "acting" });
    await run();
    await this.#catchUp();
    if (this.phase.name === "acting") this.phase = { name: "idle" };
    const form = used && this.#form(used.name);
    if (form) this.drafts.putBack(form, way === "undo" ? used.values : {});
    this.notice = { text: `${way === "undo" ? "Undone" : "Redone"}: ${words}`, place };
    if (this.view) this.storage.rememberView(this.view);
  }
}
