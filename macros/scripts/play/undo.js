// What Undo and Redo mean on a page. On a sheet they follow the character's own history. On any
// other page they follow what was done there, which the tab remembers.
import { postsOfReversal } from "../channel/outbox.js";
import { characterStore, labelOf } from "../characters/character-store.js";
import { nextStep } from "../characters/steps.js";
import { Trouble } from "../python/client.js";
import { thisTab } from "../storage/remembered.js";
import { hasLeft } from "../sharing/delivered.js";
import { changeBoard } from "./board-cards.js";
import { storeTableRules, tableRules } from "../table/table-rules.js";

const MOST_KEPT = 10;

/**
 * Each pair is what Undo goes back to, and what Redo goes on to.
 * @typedef {object} PageStep
 * @property {string} [id] of its first event
 * @property {string} words
 * @property {FormUsed} [form]
 * @property {boolean} [isRoll]
 * @property {SentCard[]} [cards]
 * @property {{undo: TableRules, redo: TableRules}} [table]
 * @property {Record<Way, ReturnType<typeof import("./board-cards.js").boardChange>>} [board]
 * @property {{id: string, words: string}} [sheet] one that it changed, whose history does the rest
 * @property {string} [removedCopy] its id
 */

/** @param {LoadedCharacter | undefined} loaded @param {Way} way @returns {Reversal | undefined} */
export function sheetReversal(loaded, way) {
  const words = loaded && characterStore.wordsOfNext(loaded, way);
  const step = loaded && nextStep(loaded, way);
  if (!loaded || !words || !step) return;
  const { kind, cards = [] } = loaded.log[step.entry];
  const run = async () => {
    await characterStore[way](loaded);
    const awaited = cards.filter((card) => card.awaits);
    if (awaited.length)
      changeBoard(loaded.record.game, { [way === "undo" ? "off" : "on"]: awaited });
  };
  return { words, isRoll: kind === "roll", cardsGone: cards.filter(hasLeft), form: step.form, run };
}

export class PageHistory {
  #game;
  #key;

  /** @param {string} game @param {string} page */
  constructor(game, page) {
    this.#game = game;
    this.#key = `history:${game}:${page}`;
  }

  /** @returns {Record<Way, PageStep[]>} */
  get #steps() {
    return thisTab.get(this.#key, { undo: [], redo: [] });
  }

  /** @param {PageStep} step */
  add(step) {
    thisTab.set(this.#key, { undo: [...this.#steps.undo, step].slice(-MOST_KEPT), redo: [] });
  }

  /** @param {Way} way @returns {Reversal | undefined} */
  next(way) {
    const step = this.#steps[way].at(-1);
    if (!step) return;
    const { words, form, isRoll = false, cards = [] } = step;
    return {
      words,
      form,
      isRoll,
      cardsGone: cards.filter(hasLeft),
      run: () => this.#reverse(step, way),
    };
  }

  /** @param {PageStep} step @param {Way} way */
  async #reverse(step, way) {
    const { table, board, sheet, removedCopy } = step;
    const other = way === "undo" ? "redo" : "undo";
    /** @param {string} what */
    const changedSince = (what) =>
      new Trouble({ message: `${what} changed since, so that cannot be ${way}ne here.` });
    if (table && JSON.stringify(table[other]) !== JSON.stringify(tableRules(this.#game)))
      throw changedSince("Your table’s rules have");
    const loaded = sheet && characterStore.characters.get(sheet.id);
    if (loaded && sheetReversal(loaded, way)?.words !== sheet.words)
      throw changedSince(`${labelOf(loaded)} has`);
    if (loaded) await characterStore[way](loaded);
    if (table) storeTableRules(this.#game, table[way]);
    if (board) changeBoard(this.#game, board[way]);
    const posts = board ? postsOfReversal(this.#game, step.id, way) : [];
    if (posts.length) await characterStore.apply(() => [], posts);
    if (removedCopy) {
      const [live, gone] = [
        characterStore.characters.get(removedCopy),
        characterStore.lastRemoved(removedCopy),
      ];
      if (way === "undo" && gone && !live) await characterStore.bringBack(gone);
      if (way === "redo" && live?.record.shared) await characterStore.remove(live);
    }
    const steps = this.#steps;
    thisTab.set(this.#key, { [way]: steps[way].slice(0, -1), [other]: [...steps[other], step] });
  }
}
