// Adding, replacing, deleting and bringing back are one move: a character changes places with a slot
// among the deleted, and either may be empty. The move loses nothing, and is its own inverse.
import { Trouble } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { changedAt } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { newId } from "../storage/values.js";
import { characterAt, characters, labelOf } from "./character-store.js";

export const DAYS_TO_BRING_BACK = 30;

/** @typedef {{record: StoredCharacter, log: LogEntry[], fault?: string | null}} Incoming */

/** A game's last view of a character is kept under this, and goes when one does. @param {string} game */
export const lastViewKey = (game) => `last-view:${game}`;

/** @param {LoadedCharacter} loaded */
const isOverdue = ({ record: { removed } }) =>
  removed && Date.now() - removed.at > DAYS_TO_BRING_BACK * 864e5;

/** @returns {LoadedCharacter[]} */
const slots = () => [...store.documents.values()].filter(({ record }) => record.removed);

/** Lists the deleted and replaced ones that can be brought back, the latest first. */
export const removedCharacters = () =>
  slots()
    .filter((loaded) => !isOverdue(loaded))
    .sort((a, b) => Number(b.record.removed?.at) - Number(a.record.removed?.at));

/** @param {LoadedCharacter} loaded @returns {DocumentChange} */
export const erased = ({ record: { id, game, version, shared, deleted } }) => ({
  record: { id, game, version, state: {}, undo: [], deleted: true, played: !shared && !deleted },
  replaces: true,
});

/** @param {string} id @param {string} slot @param {Incoming | undefined} incoming */
function swapped(id, slot, incoming) {
  const [live, inSlot] = [characterAt(id), store.documents.get(slot)];
  /** @type {DocumentChange[]} */
  const changes = slots().filter(isOverdue).map(erased);
  if (incoming) {
    const { deleted, removed, ...record } = incoming.record;
    const unchecked = incoming.fault !== null;
    changes.push({ record: { ...record, id }, log: incoming.log, replaces: true, unchecked });
  } else if (live) {
    remembered.set(lastViewKey(live.record.game), null);
    changes.push(erased(live));
  }
  if (live) {
    const removed = { id, at: Date.now(), replaced: Boolean(incoming) };
    const record = { ...live.record, id: slot, deleted: true, removed };
    changes.push({ record, log: live.log, replaces: true, unchecked: true });
  } else if (inSlot) changes.push(erased(inSlot));
  return { changes, swaps: [{ id, slot, ...(incoming && { at: changedAt(incoming) }) }] };
}

/** @param {ReturnType<typeof swapped>[]} all */
const together = (all) => ({
  changes: all.flatMap(({ changes }) => changes),
  swaps: all.flatMap(({ swaps }) => swaps),
});

/** Python has checked these. Each replaces any character of its id. @param {Omit<Incoming, "fault">[]} added */
export function adding(added) {
  navigator.storage?.persist?.().catch(() => {});
  const latest = Math.max(Date.now(), ...characters().map(({ record }) => record.arrived ?? 0));
  const moves = added.map(({ record, log }, place) => {
    const arrived = characterAt(record.id)?.record.arrived ?? latest + place + 1;
    return swapped(record.id, newId(), { record: { ...record, arrived }, log, fault: null });
  });
  return together(moves);
}

/** @param {string[]} ids */
export const deleting = (ids) => together(ids.map((id) => swapped(id, newId(), undefined)));

/** @param {string} slot @returns {LoadedCharacter | undefined} */
const heldIn = (slot) => slots().find(({ record }) => record.id === slot);

/** Undo and Redo use this. It refuses if a character has changed since. @param {Swap[]} [swaps] */
export function swappedBack(swaps) {
  if (!swaps) return { changes: [], swaps };
  const moves = swaps.map(({ id, slot, at }) => {
    const live = characterAt(id);
    if (live && changedAt(live) !== at)
      throw new Trouble({ message: `${labelOf(live)} has changed since, so nothing was undone.` });
    return swapped(id, slot, heldIn(slot));
  });
  return together(moves);
}

/** @param {LoadedCharacter} gone one of `removedCharacters` */
export const bringBack = ({ record: { id: slot, removed } }) =>
  store.apply(() => {
    const held = heldIn(slot);
    return held && removed ? swapped(removed.id, slot, held).changes : [];
  });

/** @param {LoadedCharacter} gone one of `removedCharacters` */
export const erase = (gone) => store.apply(() => [erased(gone)]);
