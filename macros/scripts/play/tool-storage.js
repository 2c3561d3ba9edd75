// Whom one tool plays, what it shows before Python arrives, and what Undo means on its page.
import { hooks } from "../channel/outbox.js";
import { characterAt, characters, labelOf, nameOf } from "../characters/character-store.js";
import { deleting, lastViewKey } from "../characters/deleted.js";
import { hasAny } from "../house-rules/changed-numbers.js";
import { config } from "../page/site.js";
import { remembered, thisTab } from "../storage/remembered.js";
import { tableOf, takeStep, takeStepOn } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { reversalOf } from "../storage/undo.js";
import { newId } from "../storage/values.js";
import { boardOf, rollsOf, tablesOf } from "../table/documents.js";
import { currentId, rulesOf, tableInUse } from "../table/in-use.js";
import { withEarlyRoll } from "./early-rolls.js";
import { looseState, prepareStep, rollsWith } from "./stored-step.js";

const TAB = thisTab.get("tab", newId());
thisTab.set("tab", TAB);

/** Gives what a step did, with each other character's part under their name. @param {StepResult} step */
export const wordsOfStep = ({ events, others = {} }) =>
  [
    ...events.map(({ text }) => text),
    ...Object.values(others).map(
      (change) =>
        `${nameOf({ record: change })}: ${change.events.map(({ text }) => text).join(" ")}`,
    ),
  ].join(" ");

/** `Progress` reads a tool's state with `take`, stores each step through that, and undoes by `next`. */
export class ToolStorage {
  characterId = "";
  #table = "";
  #spec;
  #place;

  /** @param {ToolSpec} spec @param {string} place tells it from other tools that have no character */
  constructor(spec, place) {
    this.#spec = spec;
    this.#place = place;
    this.followCurrent();
  }

  /** A card or a picker can choose another character or table while this tool is on the page. */
  followCurrent() {
    const { game, plays } = this.#spec;
    this.characterId = plays === "character" || plays === "card" ? currentId(game) : "";
    this.#table = tableInUse(game);
  }

  get isAtTableInUse() {
    return this.#table === tableInUse(this.#spec.game);
  }

  get character() {
    const loaded = characterAt(this.characterId);
    return loaded?.record.shared ? undefined : loaded;
  }

  get table() {
    return this.character ? tableOf(this.character.record) : this.#table;
  }

  get card() {
    return this.#spec.plays === "card" ? location.hash.slice(1) : "";
  }

  /** The key names whatever is typed or rolled here. */
  get key() {
    const who = this.characterId || `${this.#table}:${this.#place}`;
    return `${who}:${this.#spec.plays}:${this.card.slice(0, 24)}`;
  }

  /** @returns {Seat} */
  get seat() {
    const [{ game, id: tool, plays }, { table, card }] = [this.#spec, this];
    const owner = `${TAB}:${this.key}`;
    return { game, tool, plays, table, card, owner, character: this.characterId };
  }

  /** This is the id of the roll in hand. */
  get rollId() {
    return (this.character?.record.state ?? looseState(this.seat))?.roll_tag?.id;
  }

  /** The cache key changes with anything that a view depends on. */
  get cacheKey() {
    const { table, character } = this;
    return JSON.stringify([
      config.build,
      this.key,
      characters(table).map(({ record }) => record.revision),
      rulesOf(table),
      boardOf(table).revision,
      tablesOf(this.#spec.game)
        .slice(1)
        .map(({ revision }) => revision),
      character && !character.fault ? null : looseState(this.seat),
    ]);
  }

  /** With no character, no roll and no house rules, the page came with the right view. */
  get isAsPublished() {
    const hasHouseRules = hasAny(rulesOf(this.table).numbers ?? {});
    const isPlain = !this.character && !looseState(this.seat) && !hasHouseRules;
    return this.#spec.plays === "character" && isPlain;
  }

  /** Gives what to show until Python is up, so that there is something to tap. @returns {ShownView | null} */
  get earlyView() {
    if (this.isAsPublished) return withEarlyRoll(this.#spec.opening, this.seat);
    const last = this.#views.get(lastViewKey(this.#spec.game), { cacheKey: "", view: null });
    return last.cacheKey === this.#spec.view + this.cacheKey ? last.view : null;
  }

  /** With nothing stored, "Our table" came with the right view. The store must be ready to tell. */
  get blankTableView() {
    return this.#spec.plays === "table" && !store.documents.size ? this.#spec.opening : null;
  }

  get #views() {
    return this.character ? remembered : thisTab;
  }

  /** @param {PlayView} view of the state as it now is */
  rememberView(view) {
    const { game, plays } = this.#spec;
    const cacheKey = this.#spec.view + this.cacheKey;
    if (plays === "character") this.#views.set(lastViewKey(game), { cacheKey, view });
  }

  /** Before a card is taken, its sender may have undone it. @param {boolean} [takesCard] */
  async take(takesCard) {
    await store.ready();
    if (takesCard) await hooks.beforeCard?.(this.table);
    const prepared = await prepareStep(this.seat);
    return { ...prepared, cacheKey: this.cacheKey };
  }

  /**
   * A sheet undoes its character's steps, the board its own, and “Our table” those on its rules.
   * A card's page undoes only what was done there.
   * @param {Way} way
   */
  next(way) {
    const { table, card, character } = this;
    const [own, board] = [character?.record.id ?? "", boardOf(table).id];
    const party = characters(table).map(({ record }) => record.id);
    const ids = { character: [own], party: [board], table: [table], card: [own, table, ...party] };
    for (const id of ids[this.#spec.plays]) {
      const reversal = reversalOf(id, way);
      const page = reversal?.page;
      if (card ? page === `card:${card.slice(0, 24)}` : reversal && page !== "import")
        return reversal;
    }
  }

  /** Resolves to what it did, in words. @param {LoadedCharacter} copy */
  async removeCopy(copy) {
    const [words, { table }] = [`Removed the copy of ${labelOf(copy)}.`, this];
    const { id } = copy.record;
    await takeStepOn(words, () => ({ record: boardOf(table), parts: {}, moves: deleting([id]) }));
    return words;
  }

  /** Forgets a roll that cannot be shown. Its cards are still on the board. */
  dropLooseState() {
    const { seat } = this;
    return takeStep(() => ({
      edits: [{ record: rollsOf(seat.table), parts: { state: rollsWith(seat, null) } }],
    }));
  }
}
