// The one store. It holds every document in memory and in IndexedDB, in step with other tabs. If
// IndexedDB fails, memory still has it all.
import { toast } from "../page/announce.js";
import { root } from "../page/site.js";
import { Conflict, readAll, writeAll } from "./database.js";
import { eraseOldWebhooks, fromWebStorage } from "./earlier-releases.js";
import { remembered } from "./remembered.js";
import { scopeOf } from "./scope.js";
import { publishSummary } from "./summary.js";
import { newId } from "./values.js";

const FORKED =
  "Another tab changed what this one could not save. Both are kept of each character: check your table’s rules and board.";
const RESTORED =
  "This browser’s storage was cleared. Everything was put back from this tab: export it now.";
const CLEARED =
  "This browser’s storage was cleared, and your characters with it. Import your last export.";
/** @param {string} why */
const notSaved = (why) =>
  `Not saved: this browser${why}. Export now, or changes are lost when this tab closes.`;
const FULL = notSaved("’s storage is full");
const BLOCKED = notSaved(" is blocking storage");
const MOST_TRIES = 10;
/** Every write revises this document, so a tab that has missed any write finds out. @type {DocumentChange} */
const LAST_WRITE = { record: { id: "last write", kind: "last write", state: null } };

/** @param {Loaded} loaded */
const isUnsaved = ({ record, stored }) => !stored || record.revision !== stored.revision;

/** A roll with no character is no loss to warn of. @param {{record: StoredDocument}} loaded */
const matters = ({ record }) => record.kind !== "rolls" && record.kind !== "last write";

/** Read with `get` and `all`, and write with `apply`. It fires "change" when anything has changed. */
class Store extends EventTarget {
  /** This holds deleted documents too. @type {Map<string, Loaded<any>>} */
  documents = new Map();
  /** The warning says why storage cannot be used just now. */
  warning = "";
  /** The notice tells of something that happened to storage. */
  notice = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #loading;
  #told = "";
  #tabs = new BroadcastChannel(`${scopeOf(root)}:characters`);

  ready() {
    if (!this.#loading) {
      this.#loading = this.refresh();
      this.#tabs.onmessage = () => this.refresh();
      document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
      addEventListener("beforeunload", (event) => {
        if (this.#unsaved().some(matters)) event.preventDefault();
      });
    }
    return this.#loading;
  }

  /** @param {string} id @returns {any} */
  get(id) {
    const record = this.documents.get(id)?.record;
    return record?.deleted ? undefined : record;
  }

  /** With no kind, it gives the characters. @param {DocumentKind} [kind] @returns {any[]} */
  all(kind) {
    const records = [...this.documents.values()].map(({ record }) => record);
    return records.filter((record) => record.kind === kind && !record.deleted);
  }

  /** Catches up with storage, and puts back whatever that has lost. */
  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /**
   * Stores some changes, all or none. They are worked out once earlier ones are through, and again
   * if another tab got in first, so `changes` must read the store and throw if it cannot go on.
   * @param {() => DocumentChange[]} changes
   */
  apply(changes) {
    this.ready();
    return this.#inTurn(async () => {
      const noticed = this.notice;
      for (let tries = 1; ; tries++) {
        const [before, made] = [new Map(this.documents), changes()];
        try {
          this.#put(made.length ? [...made, LAST_WRITE] : []);
          await this.#write();
        } catch (error) {
          this.documents = before;
          if (!(error instanceof Conflict) || tries === MOST_TRIES) throw error;
          await this.#read();
          this.#tellOfChanges();
          continue;
        }
        // The full warning may be out of sight.
        if (this.warning && made.some(matters))
          toast("Not saved. Export a backup before you close this tab.");
        else if (this.notice !== noticed) toast(this.notice);
        return;
      }
    });
  }

  /** Reads and writes never overlap. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const done = this.#queue.then(task).finally(() => this.#tellOfChanges());
    this.#queue = done.catch(() => {});
    return done;
  }

  #tellOfChanges() {
    const revisions = [...this.documents].map(([id, { record }]) => id + record.revision);
    const told = JSON.stringify([revisions, this.warning, this.notice]);
    if (told === this.#told) return;
    this.#told = told;
    if (this.documents.size || !this.warning) publishSummary(this.#summary(), !this.warning);
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {StoredSummary} */
  #summary() {
    const played = this.all().filter(({ shared }) => !shared);
    const tableOf = Object.fromEntries(played.map(({ id, game, table }) => [id, table ?? game]));
    const tables = this.all("table")
      .filter(({ id, closed }) => !closed || Object.values(tableOf).includes(id))
      .map(({ id, game, state }) => [id, { game, rules: state }]);
    const connected = this.all("webhook").length > 0;
    return {
      tables: Object.fromEntries(tables),
      tableOf,
      connected,
      pins: this.get("pins")?.state,
    };
  }

  #unsaved() {
    return [...this.documents.values()].filter(isUnsaved);
  }

  /** @param {DocumentChange[]} changes */
  #put(changes) {
    for (const { record, log = [], replaces, unchecked } of changes) {
      const stored = this.documents.get(record.id)?.stored;
      this.documents.set(record.id, {
        record: { ...record, revision: newId(), logged: log.length },
        log,
        stored: stored ? { ...stored, ...(replaces && { logged: 0 }) } : null,
        fault: unchecked ? undefined : null,
      });
    }
  }

  async #read() {
    const found = await readAll(this.documents).catch(() => null);
    if (found) this.#takeAll(found);
    this.#put(fromWebStorage((id) => this.get(id)));
    if (!found) return void (this.warning = BLOCKED);
    try {
      await this.#write();
      if (!this.warning) eraseOldWebhooks();
    } catch {
      // Another tab has just written, and its message brings another read.
    }
  }

  /** @param {Loaded[]} found */
  #takeAll(found) {
    const present = new Set(found.map(({ record }) => record.id));
    for (const loaded of this.documents.values()) {
      if (!loaded.stored || present.has(loaded.record.id)) continue;
      loaded.stored = null;
      if (!loaded.record.deleted && matters(loaded)) this.notice = RESTORED;
    }
    for (const loaded of found) this.#take(loaded);
    if (!this.documents.size && remembered.get("has-stored", false)) this.notice = CLEARED;
  }

  /** @param {Loaded} found */
  #take(found) {
    const { id, deleted, revision } = found.record;
    const mine = this.documents.get(id);
    if (mine === found || (deleted && mine && !mine.stored && !mine.record.deleted)) return;
    const isClash = mine && isUnsaved(mine) && mine.record.revision !== revision;
    if (isClash && !mine.record.deleted && this.warning) {
      const record = { ...mine.record, id: newId(), arrived: Date.now() };
      if (!record.kind) this.documents.set(record.id, { ...mine, record, stored: null });
      if (matters(mine)) this.notice = FORKED;
    }
    this.documents.set(id, found);
  }

  /** Only a conflict is thrown: any other failure leaves the changes waiting in memory. */
  async #write() {
    const unsaved = this.#unsaved();
    if (!unsaved.length) return void (this.warning = "");
    try {
      const vanished = await writeAll(unsaved);
      this.warning = "";
      if (unsaved.some(({ record }) => !record.kind)) remembered.set("has-stored", true);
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
}

export const store = new Store();
