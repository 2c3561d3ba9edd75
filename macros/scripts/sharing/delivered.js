// Which of the cards made here have left the phone. This is no part of a sheet, since Undo cannot
// change it.
import { store } from "../storage/store.js";
import { merged } from "../storage/values.js";

/** The channel's scripts fire "change" on this when they have news that is not stored. */
export const deliveries = new EventTarget();

/** @returns {Partial<Record<"delivered" | "shown", string[]>>} */
const cards = () => store.get("delivered")?.state ?? {};

/** @param {string[]} ids @param {"delivered" | "shown"} [how] @returns {DocumentChange[]} */
export function delivering(ids, how = "delivered") {
  const state = { ...cards(), [how]: merged(cards()[how] ?? [], ids) };
  return ids.length ? [{ record: { id: "delivered", kind: "delivered", state } }] : [];
}

/** A card that was copied, shared, scanned or posted is put away. @param {{id: string}} card */
export const isDelivered = ({ id }) => Boolean(cards().delivered?.includes(id));
/** @param {string} id */
export const markDelivered = (id) => store.apply(() => delivering([id]));
/** A QR code on screen may have been scanned, though its card is not yet put away. @param {string} id */
export const markShown = (id) => store.apply(() => delivering([id], "shown"));
/** @param {{id: string}} card */
export const hasLeft = (card) => isDelivered(card) || Boolean(cards().shown?.includes(card.id));

/** @param {PlayState | null} state */
export const deliveredIn = (state) => (state?.sent ?? []).filter(isDelivered).map(({ id }) => id);
