// Where a tool's state is kept: with the current character, or else in this tab.
import {
  currentId,
  characterStore,
  lastViewKey,
  setCurrentId,
} from "../characters/character-store.js";
import { remembered, thisTab } from "../remembered.js";
import { config } from "../site.js";
import { tableSwitches } from "../switches.js";

export class ToolStorage {
  #spec;
  #place;

  /** @param {ToolSpec} spec @param {string} place tells it from other tools that have no character */
  constructor(spec, place) {
    this.#spec = spec;
    this.#place = place;
    this.characterId = spec.plays === "table" ? "" : currentId(spec.game);
  }

  /** @param {string} id */
  choose(id) {
    setCurrentId(this.#spec.game, (this.characterId = id));
  }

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

  /** @returns {TableRules} */
  get #table() {
    const { game } = this.#spec;
    return { values: tableSwitches(game), rows: remembered.get(`table-rows:${game}`, []) };
  }

  /** All that a view depends on, besides a state that is kept in this tab. */
  get stamp() {
    const revisions = this.#characters.map(({ record }) => record.revision);
    return JSON.stringify([config.build, this.key, revisions, this.#table]);
  }

  /** What to show until Python is up, so that there is something to tap. @returns {PlayView | null} */
  get earlyView() {
    const { game, plays, opening } = this.#spec;
    const fresh = !this.character && !thisTab.get(`state:${this.key}`, null);
    if (plays !== "character") return null;
    if (fresh) return opening;
    const store = this.character ? remembered : thisTab;
    const last = store.get(lastViewKey(game), { stamp: "", view: null });
    return last.stamp === this.#viewStamp ? last.view : null;
  }

  get #viewStamp() {
    return `${this.#spec.view}${this.stamp}`;
  }

  /** @param {PlayView} view of the state as it now is */
  rememberView(view) {
    const store = this.character ? remembered : thisTab;
    if (this.#spec.plays === "character")
      store.set(lastViewKey(this.#spec.game), { stamp: this.#viewStamp, view });
  }

  /** All that Python needs as it is now, and a way to store a step there, wherever the reader has gone since. */
  async take() {
    await characterStore.ready();
    await Promise.all(characterStore.list().map((loaded) => characterStore.check(loaded)));
    const { game, id: tool } = this.#spec;
    const [own, loose] = [this.character?.fault ? undefined : this.character, `state:${this.key}`];
    const others = new Map(
      this.#characters
        .filter((loaded) => loaded !== own && !loaded.fault)
        .map((loaded) => [loaded.record.id, loaded]),
    );
    const seen = [...others].map(([id, { record }]) => [
      id,
      { state: record.state, shared: record.shared?.at ?? "" },
    ]);
    const setting = {
      me: own?.record.id,
      others: Object.fromEntries(seen),
      table: this.#table,
      card: this.card,
    };
    /** @type {PlayState | null} */
    const state = own ? own.record.state : thisTab.get(loose, null);

    /** @param {StepResult} step */
    async function store({ state, events, table, others: changed = {} }) {
      const steps = Object.entries(changed).map(([id, change]) => ({
        ...change,
        loaded: /** @type {LoadedCharacter} */ (others.get(id)),
      }));
      if (!own) thisTab.set(loose, state);
      // Adopting a table's rules changes no character.
      else if (events.length && !table)
        await characterStore.record([{ loaded: own, state, events }, ...steps]);
      if (!table) return;
      remembered.set(`switches:${game}`, table.values);
      remembered.set(`table-rows:${game}`, table.rows);
    }
    return { request: { game, tool, state, setting }, stamp: this.stamp, store };
  }

  dropLooseState() {
    thisTab.set(`state:${this.key}`, null);
  }
}
