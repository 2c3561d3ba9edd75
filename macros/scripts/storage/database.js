// Documents in IndexedDB. A log is kept apart, in pages, so a roll costs the same at any length.
import { openDB } from "idb";
import { root } from "../page/site.js";
import { scopeOf } from "./scope.js";

const PAGE = 100;
// Documents that are not characters are kept beside the logs' pages, under keys that are text. A
// store of their own would take a new version of the database, which a sleeping tab can hold up.
const [CHARACTERS, REST] = ["characters", "log"];

export class Conflict extends Error {}

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

function open() {
  const forget = () => (opening = undefined);
  opening ??= openDB(scopeOf(root), undefined, {
    upgrade(database) {
      database.createObjectStore(CHARACTERS, { keyPath: "id" });
      database.createObjectStore(REST);
    },
    blocking(_current, _wanted, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/**
 * An iPhone drops a background tab's connection without a word, so a failure gets a new one.
 * @template T @param {(database: import("idb").IDBPDatabase) => Promise<T>} task
 */
async function connected(task) {
  try {
    return await task(await open());
  } catch (error) {
    if (error instanceof Conflict) throw error;
    opening?.then((dropped) => dropped.close()).catch(() => {});
    opening = undefined;
    return task(await open());
  }
}

/** @param {string} id */
const pagesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @param {StoredDocument} record */
const storedVersion = ({ revision, logged }) => ({ revision, logged });

/**
 * Reads every document, deleted ones included. The logs of those already `known` are not read again.
 * @param {Map<string, Loaded>} known
 */
export const readAll = (known) =>
  connected(async (database) => {
    const reading = database.transaction([CHARACTERS, REST]);
    // A failure of the transaction also rejects the request that is being awaited.
    reading.done.catch(() => {});
    const [rest, textKeys] = [reading.objectStore(REST), IDBKeyRange.bound("", [])];
    const [characters, keys, values] = await Promise.all([
      reading.objectStore(CHARACTERS).getAll(),
      rest.getAllKeys(textKeys),
      rest.getAll(textKeys),
    ]);
    // Release 0.3.0 stored an outbox without its id and kind.
    const others = values.map((value, at) => ({ id: keys[at], kind: "outbox", ...value }));
    /** @type {Loaded[]} */
    const all = [];
    for (const record of [...characters, ...others]) {
      const same = known.get(record.id);
      if (same?.stored && same.stored.revision === record.revision) {
        all.push(same);
        continue;
      }
      const log = [];
      // A long log is read a page at a time, so that it never holds the screen up.
      if (!record.kind)
        for await (const page of rest.iterate(pagesOf(record.id))) log.push(...[page.value].flat());
      all.push({ record, log, stored: storedVersion(record) });
    }
    return all;
  });

/**
 * Writes them all or none. Throws Conflict if another tab has changed one since this tab read it.
 * @param {Loaded[]} changed @returns {Promise<boolean>} whether one had vanished from storage
 */
export const writeAll = (changed) =>
  connected(async (database) => {
    const writing = database.transaction([CHARACTERS, REST], "readwrite", { durability: "strict" });
    const [characters, rest] = [writing.objectStore(CHARACTERS), writing.objectStore(REST)];
    let vanished = false;

    /** @param {Loaded} loaded */
    async function put({ record, log, stored }) {
      /** @type {StoredDocument | undefined} */
      const present = await (record.kind ? rest : characters).get(record.id);
      // The first try went through after all.
      if (present && present.revision === record.revision) return;
      const isFree = !present || (present.deleted && !stored);
      if (!isFree && (!stored || present.revision !== stored.revision)) throw new Conflict();
      vanished ||= Boolean(stored && !present);
      if (record.kind) return rest.put(record, record.id);
      const from = present ? (stored?.logged ?? 0) : 0;
      if (!from) await rest.delete(pagesOf(record.id));
      for (let page = Math.floor(from / PAGE); page * PAGE < log.length; page++)
        await rest.put(log.slice(page * PAGE, (page + 1) * PAGE), [record.id, page]);
      return characters.put(record);
    }

    try {
      await Promise.all([...changed.map(put), writing.done]);
    } catch (error) {
      try {
        writing.abort();
      } catch {
        // The failure has already aborted the transaction.
      }
      throw error;
    }
    for (const loaded of changed) loaded.stored = storedVersion(loaded.record);
    return vanished;
  });
