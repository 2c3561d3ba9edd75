// The characters in this browser: finding, naming and opening them.
import { python, Trouble } from "../python/client.js";
import { changedAt, tableOf } from "../storage/steps.js";
import { store } from "../storage/store.js";

/** @param {string} id @returns {LoadedCharacter | undefined} */
export function characterAt(id) {
  const loaded = store.documents.get(id);
  return loaded && !loaded.record.kind && !loaded.record.deleted ? loaded : undefined;
}

/** A damaged record may have any shape. @param {{record: {state: PlayState}}} loaded */
export const nameOf = ({ record }) => String(record.state?.character?.name || "Unnamed");

/**
 * Lists one table's characters, or everyone, by name. Among namesakes, those played here come
 * first, and then each as it arrived.
 * @param {string} [table] @returns {LoadedCharacter[]}
 */
export const characters = (table) =>
  store
    .all()
    .filter((record) => !table || tableOf(record) === table)
    .flatMap(({ id }) => characterAt(id) ?? [])
    .sort(
      (a, b) =>
        nameOf(a).localeCompare(nameOf(b)) ||
        Number(!b.record.shared) - Number(!a.record.shared) ||
        (a.record.arrived ?? 0) - (b.record.arrived ?? 0) ||
        (a.record.id < b.record.id ? -1 : 1),
    );

/** Lists a table's characters, less the read-only copies. @param {string} table */
export const playedAt = (table) => characters(table).filter(({ record }) => !record.shared);

/** @param {LoadedCharacter[]} some */
export const idsOf = (some) => some.map(({ record }) => record.id);

/** Gives what Python needs to make a character's card. @param {LoadedCharacter} loaded */
export const forCard = (loaded) => ({
  stored: { ...loaded.record, undo: [], redo: [] },
  at: new Date(changedAt(loaded)).toISOString(),
});

/** Namesakes at a table are numbered in the order in which they came. @param {LoadedCharacter} loaded */
export function labelOf(loaded) {
  const [name, others] = [nameOf(loaded), characters(tableOf(loaded.record))];
  const names = others.map(nameOf);
  let [label, number] = [name, 1];
  for (const { record } of others.filter((other) => nameOf(other) === name)) {
    if (record.id === loaded.record.id) return label;
    do label = `${name} (${++number})`;
    while (names.includes(label));
  }
  return name;
}

/** @param {any} entry */
const isLogEntry = (entry) =>
  typeof entry?.at === "string" && typeof entry.kind === "string" && Array.isArray(entry.lines);

/** @param {LoadedCharacter} loaded */
async function open(loaded) {
  const { record, log } = loaded;
  try {
    const upgraded = await python.call("saves.upgrade", { stored: record });
    const whole =
      log.length === record.logged &&
      log.every(isLogEntry) &&
      [...record.undo, ...(record.redo ?? [])].every(({ entry = NaN }) => entry < log.length);
    loaded.fault = whole ? null : "Its log is damaged.";
    if (whole) loaded.record = { ...record, ...upgraded };
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    loaded.fault = error.message;
  }
}

/** @type {WeakMap<LoadedCharacter, Promise<void>>} */
const checks = new WeakMap();

/**
 * Brings a character up to its game's version, or sets its `fault`. A faulty one is never played.
 * The upgrade is stored only with the next change, so it cannot be left half done, and a tab on an
 * older version of the site can go on until then.
 * @param {string} id
 */
export async function checked(id) {
  for (let loaded; (loaded = characterAt(id)) && loaded.fault === undefined;) {
    const opening = loaded;
    if (!checks.has(opening)) checks.set(opening, open(opening));
    await checks.get(opening)?.finally(() => checks.delete(opening));
  }
  return characterAt(id);
}

/** Lists a table's characters that can be opened. @param {string} table */
export async function soundCharacters(table) {
  await store.ready();
  const unchecked = () => characters(table).filter(({ fault }) => fault === undefined);
  while (unchecked().length) await Promise.all(idsOf(unchecked()).map(checked));
  return characters(table).filter(({ fault }) => !fault);
}

/** @param {string} id */
export async function mustBePlayable(id) {
  const loaded = await checked(id);
  const why = loaded?.fault ? "cannot be opened" : loaded?.record.shared && "is a read-only copy";
  if (loaded && why)
    throw new Trouble({ message: `${labelOf(loaded)} ${why}, so nothing was changed.` });
}
