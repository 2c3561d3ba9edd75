// Characters in IndexedDB. A log is kept apart, in pages, so a roll costs the same at any length.
import { openDB } from "idb";
import { scopeOf } from "../storage/scope.js";
import { root } from "../page/site.js";

const PAGE = 100;

export class Conflict extends Error {}

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

function open() {
  const forget = () => (opening = undefined);
  opening ??= openDB(scopeOf(root), undefined, {
    upgrade(database) {
      database.createObjectStore("characters", { keyPath: "id" });
      database.createObjectStore("log");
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

/**
 * An outbox is kept beside the logs, under a key that no page can have. A store of its own would
 * take a new version of the database, which a sleeping tab can hold up for ever.
 * @param {string} phone
 */
const outboxKey = (phone) => `outbox:${phone}`;

/**
 * @param {import("idb").IDBPObjectStore<unknown, string[], "log", "readwrite">} store
 * @param {string} phone @param {OutboxChange["change"]} [change]
 */
async function changeOutboxIn(store, phone, change) {
  /** @type {Outbox} */
  const outbox = (await store.get(outboxKey(phone))) ?? {
    posts: [],
    own: { id: "own", at: 0, versions: [], edition: 0 },
  };
  if (change) {
    change(outbox);
    await store.put(outbox, outboxKey(phone));
  }
  return outbox;
}

/** With no change, it is only read. @param {string} phone @param {OutboxChange["change"]} [change] */
export const changeOutbox = (phone, change) =>
  connected(async (database) => {
    const { store, done } = database.transaction("log", "readwrite");
    return (await Promise.all([changeOutboxIn(store, phone, change), done]))[0];
  });

/** @param {string} phone */
export const deleteOutbox = (phone) =>
  connected((database) => database.delete("log", outboxKey(phone)));

/** @param {StoredCharacter} record */
const storedVersion = ({ revision, logged }) => ({ revision, logged });

/**
 * Every stored character, deleted ones included. Those already `known` are not read again.
 * @param {Map<string, LoadedCharacter>} known
 */
export const readAll = (known) => connected((database) => read(database, known));

/** @param {import("idb").IDBPDatabase} database @param {Map<string, LoadedCharacter>} known */
async function read(database, known) {
  const reading = database.transaction(["characters", "log"]);
  // Its failure is also that of the request in hand.
  reading.done.catch(() => {});
  /** @type {LoadedCharacter[]} */
  const all = [];
  for (const record of await reading.objectStore("characters").getAll()) {
    const same = known.get(record.id);
    if (same?.stored && same.stored.revision === record.revision) {
      all.push(same);
      continue;
    }
    const log = [];
    // Page by page, so that a long log never holds the page up.
    for await (const page of reading.objectStore("log").iterate(pagesOf(record.id))) {
      log.push(...[page.value].flat());
    }
    all.push({ record, log, stored: storedVersion(record) });
  }
  return all;
}

/**
 * Write them all or none. Throws Conflict if another tab has changed one since this tab read it.
 * @param {LoadedCharacter[]} changed @param {OutboxChange[]} posts
 * @returns {Promise<boolean>} whether one had vanished from storage
 */
export const writeAll = (changed, posts) =>
  connected((database) => write(database, changed, posts));

/** @param {import("idb").IDBPDatabase} database @param {LoadedCharacter[]} changed @param {OutboxChange[]} posts */
async function write(database, changed, posts) {
  const writing = database.transaction(["characters", "log"], "readwrite", {
    durability: "strict",
  });
  const [characters, pages] = [writing.objectStore("characters"), writing.objectStore("log")];
  let vanished = false;

  /** @param {LoadedCharacter} loaded */
  async function put({ record, log, stored }) {
    /** @type {StoredCharacter | undefined} */
    const present = await characters.get(record.id);
    // The first try went through after all.
    if (present?.revision === record.revision) return;
    const free = !present || (present.deleted && !stored);
    if (!free && present.revision !== stored?.revision) throw new Conflict();
    vanished ||= Boolean(stored && !present);
    const from = present ? (stored?.logged ?? 0) : 0;
    if (!from) await pages.delete(pagesOf(record.id));
    for (let page = Math.floor(from / PAGE); page * PAGE < log.length; page++) {
      await pages.put(log.slice(page * PAGE, (page + 1) * PAGE), [record.id, page]);
    }
    await characters.put(record);
  }

  async function queue() {
    for (const { phone, change } of posts) await changeOutboxIn(pages, phone, change);
  }

  try {
    await Promise.all([...changed.map(put), queue(), writing.done]);
  } catch (error) {
    try {
      writing.abort();
    } catch {
      // The failure has already aborted it.
    }
    throw error;
  }
  for (const loaded of changed) loaded.stored = storedVersion(loaded.record);
  return vanished;
}
