// Holds every record in memory and in storage, in step with other tabs. If storage fails, memory
// still has it all.
import { toast } from "../page/announce.js";
import { Trouble } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { scopeOf } from "../storage/scope.js";
import { root } from "../page/site.js";
import { Conflict, readAll, writeAll } from "./database.js";

const CHANGED_ELSEWHERE =
  "This character was changed in another tab, so that was not applied. You now see the latest.";
const FORKED = "A character with unsaved changes was also changed in another tab. Both are kept.";
const RESTORED =
  "This browser’s storage was cleared. Your characters were put back from this tab: export them now.";
const CLEARED =
  "This browser’s storage was cleared, and your characters with it. Import your last export.";
/** @param {string} why */
const notSaved = (why) =>
  `Not saved: this browser${why}. Export now, or changes are lost when this tab closes.`;
const FULL = notSaved("’s storage is full");
const BLOCKED = notSaved(" is blocking storage");

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @param {LoadedCharacter} loaded */
const isUnsaved = (loaded) => loaded.record.revision !== loaded.stored?.revision;

/** Fires "change" whenever a record or a warning does. */
export class RecordStore extends EventTarget {
  /** Deleted ones too. @type {Map<string, LoadedCharacter>} */
  records = new Map();
  /** Why storage cannot be used just now. */
  warning = "";
  /** Something that happened to storage. */
  notice = "";
  /** Not yet stored. They go in with the records, or not at all. @type {OutboxChange[]} */
  #posts = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #loading;
  #tabs = new BroadcastChannel(`${scopeOf(root)}:characters`);

  ready() {
    if (!this.#loading) {
      this.#loading = this.refresh();
      this.#tabs.onmessage = () => this.refresh();
      document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
      addEventListener("beforeunload", (event) => this.#unsaved().length && event.preventDefault());
    }
    return this.#loading;
  }

  /** Catch up with storage, and put back whatever it has lost. */
  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** Reads and writes never overlap. @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const done = this.#queue.then(task).finally(() => this.dispatchEvent(new Event("change")));
    this.#queue = done.catch(() => {});
    return done;
  }

  #unsaved() {
    return [...this.records.values()].filter(isUnsaved);
  }

  async #read() {
    const found = await readAll(this.records).catch(() => null);
    if (!found) return void (this.warning = BLOCKED);
    const present = new Set(found.map(({ record }) => record.id));
    for (const loaded of this.records.values()) {
      if (!loaded.stored || present.has(loaded.record.id)) continue;
      loaded.stored = null;
      if (!loaded.record.deleted) this.notice = RESTORED;
    }
    for (const loaded of found) this.#take(loaded);
    if (!this.records.size && remembered.get("has-stored", false)) this.notice = CLEARED;
    await this.#write().catch(() => {});
  }

  /** @param {LoadedCharacter} found */
  #take(found) {
    const { id, deleted, revision } = found.record;
    const mine = this.records.get(id);
    if (mine === found || (deleted && mine && !mine.stored && !mine.record.deleted)) return;
    if (mine && isUnsaved(mine) && !mine.record.deleted && mine.record.revision !== revision) {
      const record = { ...mine.record, id: newId(), arrived: Date.now() };
      this.records.set(record.id, { ...mine, record, stored: null });
      this.notice = FORKED;
    }
    this.records.set(id, found);
  }

  /** Only a conflict is thrown: any other failure leaves the changes waiting in memory. */
  async #write() {
    const unsaved = this.#unsaved();
    if (!unsaved.length && !this.#posts.length) return void (this.warning = "");
    try {
      const vanished = await writeAll(unsaved, this.#posts);
      [this.warning, this.#posts] = ["", []];
      if (unsaved.length) remembered.set("has-stored", true);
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
   * Put these in place, all or none. They are worked out once earlier changes are through.
   * @param {() => CharacterChange[]} changes @param {OutboxChange[]} posts for a table's channel
   */
  apply(changes, posts = []) {
    return this.#inTurn(async () => {
      const before = new Map(this.records);
      const [noticed, waiting] = [this.notice, this.#posts];
      try {
        for (const { record, log, seen, replaces, unchecked } of changes()) {
          const old = before.get(record.id);
          if (old?.record.revision !== seen) throw new Conflict();
          this.records.set(record.id, {
            record: { ...record, revision: newId(), logged: log.length },
            log,
            stored: old?.stored ? { ...old.stored, ...(replaces && { logged: 0 }) } : null,
            fault: unchecked ? undefined : null,
          });
        }
        this.#posts = [...waiting, ...posts];
        await this.#write();
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        [this.records, this.#posts] = [before, waiting];
        await this.#read();
        throw new Trouble({ message: CHANGED_ELSEWHERE, code: "conflict" });
      }
      // The full warning may be out of sight.
      if (this.warning) toast("Not saved. Export a backup before you close this tab.");
      else if (this.notice !== noticed) toast(this.notice);
    });
  }
}
