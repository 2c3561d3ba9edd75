// Where a tool's state is kept: with the current character, on the GM's board, or else in this tab.
import { postsOfStep } from "../channel/outbox.js";
import {
  characterStore,
  currentId,
  labelOf,
  lastViewKey,
  nameOf,
  setCurrentId,
} from "../characters/character-store.js";
import { boardKey } from "../characters/table-data.js";
import { lastThrowWasUndone } from "../characters/steps.js";
import { hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { remembered, thisTab } from "../storage/remembered.js";
import { deliveredIds, markDelivered } from "../sharing/delivered.js";
import { config } from "../page/site.js";
import { storeTableRules, tableRules } from "../table/table-rules.js";
import { boardChange, cardsOnBoard, changeBoard } from "./board-cards.js";
import { PageHistory, sheetReversal } from "./undo.js";

/** What a step did, with each other character's part under their name. @param {StepResult} step */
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
  #spec;
  #place;

  /** @param {ToolSpec} spec @param {string} place tells it from other tools that have no character */
  constructor(spec, place) {
    this.#spec = spec;
    this.#place = place;
    this.followCurrent();
  }

  /** A character's card can choose another character while this tool is on the page. */
  followCurrent() {
    const { game, plays } = this.#spec;
    this.characterId = plays === "character" || plays === "card" ? currentId(game) : "";
  }

  /** @param {string} id */
  choose(id) {
    setCurrentId(this.#spec.game, (this.characterId = id));
  }

  ready = () => characterStore.ready();

  get character() {
    const loaded = characterStore.characters.get(this.characterId);
    return loaded?.record.shared ? undefined : loaded;
  }

  get card() {
    return this.#spec.plays === "card" ? location.hash.slice(1) : "";
  }

  /** Names whatever is typed or rolled here. */
  get key() {
    return `${this.characterId || this.#place}:${this.#spec.plays}:${this.card.slice(0, 24)}`;
  }

  get #characters() {
    return characterStore.list().filter(({ record }) => record.game === this.#spec.game);
  }

  /** Where the state is kept while there is no character. A board outlasts its tab. */
  get #loose() {
    const [place, key] =
      this.#spec.plays === "party"
        ? [remembered, boardKey(this.#spec.game)]
        : [thisTab, `state:${this.key}`];
    return {
      get: () => place.get(key, /** @type {PlayState | null} */ (null)),
      set: (/** @type {Partial<PlayState> | null} */ state) => place.set(key, state),
    };
  }

  /** Of the roll in hand. */
  get rollId() {
    return (this.character?.record.state ?? this.#loose.get())?.roll_tag?.id;
  }

  /** All that a view depends on, besides a state that is kept in this tab. */
  get cacheKey() {
    const revisions = this.#characters.map(({ record }) => record.revision);
    const board = remembered.get(boardKey(this.#spec.game), null);
    return JSON.stringify([config.build, this.key, revisions, tableRules(this.#spec.game), board]);
  }

  /** What to show until Python is up, so that there is something to tap. @returns {PlayView | null} */
  get earlyView() {
    const { game, plays, opening } = this.#spec;
    const hasHouseRules = hasAny(houseRules(game));
    if (plays !== "character") return null;
    if (!this.character && !this.#loose.get() && !hasHouseRules) return opening;
    const store = this.character ? remembered : thisTab;
    const last = store.get(lastViewKey(game), { cacheKey: "", view: null });
    return last.cacheKey === this.#viewCacheKey ? last.view : null;
  }

  get #viewCacheKey() {
    return `${this.#spec.view}${this.cacheKey}`;
  }

  /** @param {PlayView} view of the state as it now is */
  rememberView(view) {
    const store = this.character ? remembered : thisTab;
    if (this.#spec.plays === "character")
      store.set(lastViewKey(this.#spec.game), { cacheKey: this.#viewCacheKey, view });
  }

  /** A sheet has its character's history instead. */
  get #pageHistory() {
    const { game, plays } = this.#spec;
    return plays === "character"
      ? undefined
      : new PageHistory(game, `${plays}:${this.card.slice(0, 24)}`);
  }

  /** What Undo or Redo would do on this page. @param {Way} way */
  next(way) {
    return this.#pageHistory ? this.#pageHistory.next(way) : sheetReversal(this.character, way);
  }

  /** Resolves to what it did, in words. @param {LoadedCharacter} copy */
  async removeCopy(copy) {
    const words = `Removed the copy of ${labelOf(copy)}.`;
    await characterStore.remove(copy);
    this.#pageHistory?.add({ words, removedCopy: copy.record.id });
    return words;
  }

  /** All that Python needs as it is now, and a way to store a step there, wherever the reader has gone since. */
  async take() {
    await characterStore.ready();
    await Promise.all(characterStore.list().map((loaded) => characterStore.check(loaded)));
    const { game, id: tool, plays } = this.#spec;
    const own = this.character?.fault ? undefined : this.character;
    const [loose, pageHistory, table] = [this.#loose, this.#pageHistory, tableRules(game)];
    const others = this.#characters.filter((loaded) => loaded !== own && !loaded.fault);
    const state = own ? own.record.state : loose.get();
    const context = {
      me: own?.record.id,
      others: Object.fromEntries(
        others.map(({ record }) => [
          record.id,
          { state: record.state, shared: record.shared?.at ?? "" },
        ]),
      ),
      table,
      card: this.card,
      delivered: deliveredIds().filter((id) => state?.sent?.some((card) => card.id === id)),
      on_board: cardsOnBoard(game).filter((card) => card.awaits?.length),
      labels: Object.fromEntries(this.#characters.map((each) => [each.record.id, labelOf(each)])),
      after_undo: Boolean(own && lastThrowWasUndone(own.log)),
    };

    /** @param {StepResult} step @param {FormUsed} [form] as it was filled in, for Undo to put back */
    async function store(step, form) {
      const { events, roll, cards } = step;
      /** @type {CharacterStep[]} */
      const sheets = others.flatMap((loaded) => {
        const change = step.others?.[loaded.record.id];
        return change ? [{ ...change, loaded }] : [];
      });
      // Adopting a table's rules changes no character.
      if (own && events.length && !step.table)
        sheets.unshift({ loaded: own, state: step.state, events, roll, cards, form });
      const posts = postsOfStep(game, own?.record.id ?? "", step, state?.roll_tag?.id);
      if (sheets.length) await characterStore.record(sheets, posts.changes);
      if (!own) loose.set(step.state);
      // The tab's storage shares no transaction with the outbox, so this follows at once.
      if (!sheets.length && posts.changes.length)
        await characterStore.apply(() => [], posts.changes);
      for (const { id } of posts.cards) markDelivered(id);
      // With no character there is no log, so the board keeps the card once this tab has closed.
      const listed = cards?.filter((card) => card.awaits || !own) ?? [];
      if (plays === "character" && listed.length) changeBoard(game, { on: listed });
      if (step.table) storeTableRules(game, step.table);

      const isOnBoard = plays === "party" && events.length > 0;
      if (!sheets.length && !step.table && !isOnBoard) return;
      const changed = characterStore.characters.get(sheets[0]?.loaded.record.id);
      pageHistory?.add({
        id: events[0]?.id,
        words: wordsOfStep(step),
        isRoll: events.some(({ kind }) => kind === "roll"),
        form,
        cards,
        table: step.table && { undo: table, redo: tableRules(game) },
        board: isOnBoard
          ? { undo: boardChange(step.state, state), redo: boardChange(state, step.state) }
          : undefined,
        sheet: changed && {
          id: changed.record.id,
          words: characterStore.wordsOfNext(changed, "undo"),
        },
      });
    }
    return { request: { game, tool, state, context }, cacheKey: this.cacheKey, store };
  }

  /** Forget a roll that cannot be shown. Any cards that are still to be sent are kept. */
  dropLooseState() {
    const { sent = [] } = this.#loose.get() ?? {};
    this.#loose.set(sent.length ? { sent } : null);
  }
}
