// The rolls that were shown before Python arrived. Each is stored as it is thrown, and stays until
// some tab has had Python play its faces, so none is lost, played twice or thrown again.
import { connectionOf } from "../channel/connection.js";
import { python } from "../python/client.js";
import { store } from "../storage/store.js";
import { newId } from "../storage/values.js";
import { rollsOf } from "../table/documents.js";
import { rulesOf } from "../table/in-use.js";
import { prepareStep } from "./stored-step.js";

/** @type {HeadlineBlock} */
const WAITING = {
  type: "headline",
  value: "…",
  label: "The result is on its way",
  detail: "These dice count.",
};

/** The oldest is first. @returns {EarlyRoll[]} */
export const unplayedRolls = () => store.all("rolls").flatMap(({ early }) => early);

/** @param {string} table @param {(early: EarlyRoll[]) => EarlyRoll[]} change */
const changeEarlyRolls = (table, change) =>
  store.apply(() => [{ record: { ...rollsOf(table), early: change(rollsOf(table).early) } }]);

/** The roll keeps the table's rules and privacy as they now are. @param {Seat} seat @param {Move} move @param {Thrown} thrown */
export function keepEarlyRoll(seat, { form, action }, thrown) {
  const roll = { ...thrown, id: newId(), at: Date.now(), seat, form, action };
  return changeEarlyRolls(seat.table, (early) => {
    const connection = connectionOf(seat.table);
    const isPrivate = !connection || Boolean(connection.private);
    return [...early, { ...roll, rules: rulesOf(seat.table), private: isPrivate }];
  });
}

/** Gives a view with the seat's latest early roll as its result. @param {ShownView} view @param {Seat} seat @returns {ShownView} */
export function withEarlyRoll(view, { owner }) {
  const early = unplayedRolls().findLast(({ seat }) => seat.owner === owner);
  if (!early) return view;
  const blocks = [early.headline ?? WAITING, ...(early.dice ? [early.dice] : [])];
  return { ...view, early, blocks: [...view.blocks, { type: "result", blocks }] };
}

/**
 * Has Python play each roll in turn, whichever tab threw it. One that Python refuses, as it may
 * after an update, is dropped.
 * @returns {Promise<Map<string, unknown>>} the refusals, by the id of each roll's seat
 */
export async function playEarlyRolls() {
  const refusals = new Map();
  await store.ready();
  for (let roll; (roll = unplayedRolls()[0]);) {
    const { id, seat, shown } = roll;
    const { request, keep } = await prepareStep(seat, roll);
    try {
      const action = { ...roll.action, seen: undefined };
      await keep(await python.call("play.act", { ...request, action, shown }));
    } catch (error) {
      // After a conflict the roll is played again, on the state as it now is.
      if (/** @type {any} */ (error).fault?.code === "conflict") continue;
      refusals.set(seat.owner, error);
      await changeEarlyRolls(seat.table, (early) => early.filter((each) => each.id !== id));
    }
  }
  return refusals;
}
