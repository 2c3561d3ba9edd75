// Which of the cards made here have left the phone. This is no part of a sheet, since Undo cannot
// change it.
import { remembered } from "../storage/remembered.js";

const MOST_KEPT = 1000;

/** Fires "change" when a card leaves. */
export const deliveries = new EventTarget();

/** @param {string} key @returns {string[]} */
const idsUnder = (key) => remembered.get(key, []);

/** @param {string} key @param {string} id */
function add(key, id) {
  remembered.set(key, [...idsUnder(key).filter((each) => each !== id), id].slice(-MOST_KEPT));
  deliveries.dispatchEvent(new Event("change"));
}

/** Of those that were copied, shared or scanned, and so are put away. */
export const deliveredIds = () => idsUnder("cards-delivered");
/** @param {string} id */
export const markDelivered = (id) => add("cards-delivered", id);
/** A QR code on screen may have been scanned, though its card is not yet put away. @param {string} id */
export const markShown = (id) => add("cards-shown", id);
/** @param {{id: string}} card */
export const hasLeft = ({ id }) => [...deliveredIds(), ...idsUnder("cards-shown")].includes(id);
