// The rolls that a tab has shown before Python arrived. Each is kept until Python has played its
// faces, so no face is ever thrown twice.
import { throwEveryday } from "./everyday-rolls.js";

/** @type {HeadlineBlock} */
const WAITING = {
  type: "headline",
  value: "…",
  label: "The result is on its way",
  detail: "These dice count.",
};

/**
 * @typedef {object} EarlySurroundings
 * @property {import("./tool-storage.js").ToolStorage} storage
 * @property {PlayView} opening the tool's view with no character, no roll and no house rules
 * @property {(method: string, args: object) => Promise<any>} callPython
 * @property {typeof import("../storage/remembered.js").thisTab} thisTab
 * @property {() => TableRules} tableRules
 * @property {Promise<PublishedRolls | undefined> | undefined} file
 */

/** `Progress` offers each tap to `throw`, draws `view`, and calls `play` before any other step. */
export class EarlyRolls {
  #page;

  /** @param {EarlySurroundings} page */
  constructor(page) {
    this.#page = page;
    this.file = page.file;
  }

  /** The oldest is first. @param {string} key @returns {EarlyRoll[]} */
  #unplayed(key = this.#page.storage.key) {
    return this.#page.thisTab.get(`early-rolls:${key}`, []);
  }

  get latest() {
    return this.#unplayed().at(-1);
  }

  /** What to show until Python is up, with the latest roll as its result. @returns {PlayView | null} */
  get view() {
    const [view, { latest }] = [this.#page.storage.earlyView, this];
    if (!latest || view !== this.#page.opening) return view;
    const blocks = [latest.headline ?? WAITING, ...(latest.dice ? [latest.dice] : [])];
    return { ...view, blocks: [...view.blocks, { type: "result", blocks }] };
  }

  /** Says whether it threw any dice. @param {PublishedRolls} file @param {Move} move */
  throw(file, { form, action, faces }) {
    const { storage, opening, thisTab, tableRules } = this.#page;
    const isAsPublished = storage.earlyView === opening && action.seen === opening.seen;
    const thrown = isAsPublished && faces === null && throwEveryday(file, action);
    if (!thrown) return false;
    const roll = { ...thrown, id: Math.random(), form, action, table: tableRules() };
    thisTab.set(`early-rolls:${storage.key}`, [...this.#unplayed(), roll]);
    return true;
  }

  /**
   * Has Python play each roll in turn, under the table's rules as they were when it was thrown.
   * One that it refuses, as it may after an update, is dropped and not thrown again.
   * @returns {Promise<unknown>} the last refusal, if there was one
   */
  async play() {
    const { storage, callPython, thisTab } = this.#page;
    const { key } = storage;
    let refusal;
    while (this.#unplayed(key).length) {
      const [{ id, action, shown, table }] = this.#unplayed(key);
      const { request, store } = await storage.take();
      if (key !== storage.key) break;
      /** @type {StepResult | void} */
      const step = await callPython("play.act", {
        ...request,
        context: { ...request.context, table },
        action: { ...action, seen: undefined },
        shown,
      }).catch((error) => void (refusal = error));
      // The tool of a page that the reader has left may have played it meanwhile.
      const [first, ...later] = this.#unplayed(key);
      if (first?.id !== id) continue;
      thisTab.set(`early-rolls:${key}`, later);
      if (step) await store(step);
    }
    return refusal;
  }
}
