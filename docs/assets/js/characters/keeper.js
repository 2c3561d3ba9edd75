// Keeps every character in memory and in storage. If storage fails, memory still has it all.
import { python, Trouble } from "../python/client.js";
import { remembered } from "../remembered.js";
import { scopeOf } from "../scope.js";
import { root } from "../site.js";
import { Conflict, readAll, writeAll } from "./database.js";

/** @typedef {import("./database.js").Kept} Kept */

const UNDO_STEPS = 50;
const CHANGED_ELSEWHERE =
  "This character was changed in another tab, so that was not applied. You now see the latest.";
const FORKED = "A character with unsaved changes was also changed in another tab. Both are kept.";
const RESTORED =
  "This browser’s storage was cleared. Your characters were put back from this tab: export them now.";
const CLEARED =
  "This browser’s storage was cleared, and your characters with it. Import your last export.";
const FULL =
  "Not saved: this browser’s storage is full. Export now, or changes are lost when this tab closes.";
const BLOCKED =
  "Not saved: this browser is blocking storage. Export now, or changes are lost when this tab closes.";

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/** @param {string} game */
export const currentId = (game) => remembered.get(`current:${game}`, "");
/** @param {string} game @param {string} id */
export const setCurrentId = (game, id) => remembered.set(`current:${game}`, id);
/** Under this is the game's last view of a character, which goes when one does. @param {string} game */
export const lastViewKey = (game) => `last-view:${game}`;

/** A damaged record may have any shape. @param {{record: {state: PlayState}}} kept */
export const nameOf = ({ record }) => String(record.state?.character?.name || "Unnamed");

/** @param {Kept} kept */
const isUnsaved = (kept) => !kept.stored || kept.record.revision !== kept.stored.revision;

/** @param {any} entry */
const isLogEntry = (entry) =>
  typeof entry?.at === "string" && typeof entry.kind === "string" && Array.isArray(entry.lines);

/** Fires "change" whenever a character or a warning does. */
class Keeper extends EventTarget {
  /** @type {Map<string, Kept>} */
  characters = new Map();
  /** Why storage cannot be used just now. */
  warning = "";
  /** Something that happened to storage. */
  notice = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #loading;
  #tabs = new BroadcastChannel(`${scopeOf(root)}:characters`);

  ready() {
    if (!this.#loading) {
      const refresh = () => this.#inTurn(() => this.#read());
      this.#loading = refresh();
      this.#tabs.onmessage = refresh;
      document.addEventListener("visibilitychange", () => document.hidden || refresh());
      addEventListener("beforeunload", (event) => this.#unsaved().length && event.preventDefault());
    }
    return this.#loading;
  }

  /** Reads and writes never overlap. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const done = this.#queue.then(task).finally(() => this.dispatchEvent(new Event("change")));
    this.#queue = done.catch(() => {});
    return done;
  }

  #unsaved() {
    return [...this.characters.values()].filter(isUnsaved);
  }

  async #read() {
    const found = await readAll(this.characters).catch(() => null);
    if (!found) return void (this.warning = BLOCKED);
    const present = new Set(found.map(({ record }) => record.id));
    for (const kept of this.characters.values()) {
      if (kept.stored && !present.has(kept.record.id))
        [kept.stored, this.notice] = [null, RESTORED];
    }
    for (const kept of found) this.#take(kept);
    if (!found.length && !this.characters.size && remembered.get("has-stored", false)) {
      this.notice = CLEARED;
    }
    await this.#write().catch(() => {});
  }

  /** @param {Kept} found */
  #take(found) {
    const { id, deleted } = found.record;
    const mine = this.characters.get(id);
    if (mine === found || (deleted && mine && !mine.stored)) return;
    if (mine && isUnsaved(mine) && !mine.record.deleted) {
      Object.assign(mine, { record: { ...mine.record, id: newId() }, stored: null });
      this.characters.set(mine.record.id, mine);
      this.notice = FORKED;
    }
    if (deleted) this.characters.delete(id);
    else this.characters.set(id, found);
  }

  /** Only a conflict is thrown: any other failure leaves the changes waiting in memory. */
  async #write() {
    const unsaved = this.#unsaved();
    if (!unsaved.length) return void (this.warning = "");
    try {
      const vanished = await writeAll(unsaved);
      for (const { record } of unsaved) if (record.deleted) this.characters.delete(record.id);
      this.warning = "";
      remembered.set("has-stored", true);
      this.#tabs.postMessage(null);
      if (vanished) {
        this.notice = RESTORED;
        await this.#read();
      }
    } catch (error) {
      if (error instanceof Conflict) throw error;
      this.warning = /** @type {Error} */ (error)?.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  }

  /**
   * Put these in place together, unless a character has changed since its `seen` revision.
   * @param {{record: Omit<StoredCharacter, "revision" | "logged">, log: LogEntry[], seen?: string, replaces?: boolean}[]} changes
   */
  #apply(changes) {
    return this.#inTurn(async () => {
      const before = new Map(this.characters);
      try {
        for (const { record, log, seen, replaces } of changes) {
          const old = before.get(record.id);
          if (old?.record.revision !== seen) throw new Conflict();
          const stored = old?.stored ? { ...old.stored, ...(replaces && { logged: 0 }) } : null;
          const next = { ...record, revision: newId(), logged: log.length };
          this.characters.set(record.id, { record: next, log, stored, fault: null });
        }
        await this.#write();
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        this.characters = before;
        await this.#read();
        throw new Trouble({ message: CHANGED_ELSEWHERE });
      }
    });
  }

  /** Sets `fault` if the rules cannot open it. A faulty one is never written to. @param {Kept} kept */
  async check(kept) {
    if (kept.fault !== undefined) return;
    try {
      await python.call("saves.check", { stored: kept.record });
      const whole = kept.log.length === kept.record.logged && kept.log.every(isLogEntry);
      kept.fault = whole ? null : "Its log is damaged.";
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      kept.fault = error.message;
    }
  }

  /** Add characters, or replace those with the same id. @param {SavedCharacter[]} characters @param {number} version */
  async add(characters, version) {
    navigator.storage?.persist?.().catch(() => {});
    this.notice = "";
    await this.#apply(
      characters.map(({ id, game, state, undo, log }) => ({
        record: { id, game, state, undo, version },
        log,
        seen: this.characters.get(id)?.record.revision,
        replaces: true,
      })),
    );
  }

  /** @param {Kept} kept as it was when the step was worked out @param {Step} step */
  record({ record, log }, { state, events }) {
    if (!events.length)
      return this.#apply([{ record: { ...record, state }, log, seen: record.revision }]);
    const kind = events.some((event) => event.kind === "roll") ? "roll" : "change";
    const entry = { at: new Date().toISOString(), kind, lines: events.map((event) => event.text) };
    const undo = [...record.undo, { entry: log.length, state: record.state }].slice(-UNDO_STEPS);
    return this.#apply([
      { record: { ...record, state, undo }, log: log.concat(entry), seen: record.revision },
    ]);
  }

  /** The undone entry stays in the log; a new one points back at it. @param {Kept} kept */
  undo({ record, log }) {
    const { entry: undoes, state } = record.undo[record.undo.length - 1];
    const entry = { at: new Date().toISOString(), kind: "undo", lines: [], undoes };
    const earlier = { ...record, state, undo: record.undo.slice(0, -1) };
    return this.#apply([{ record: earlier, log: log.concat(entry), seen: record.revision }]);
  }

  /** A marker stays, so that other tabs can tell a deletion from cleared storage. @param {Kept} kept */
  remove({ record: { id, game, version, revision } }) {
    remembered.set(lastViewKey(game), null);
    const marker = {
      id,
      game,
      version,
      state: { character: null, roll: null },
      undo: [],
      deleted: true,
    };
    return this.#apply([{ record: marker, log: [], seen: revision, replaces: true }]);
  }

  /** @returns {Kept[]} */
  list() {
    const kept = [...this.characters.values()].filter(({ record }) => !record.deleted);
    return kept.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  }
}

export const keeper = new Keeper();
