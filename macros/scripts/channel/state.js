// What the channel's scripts share: its sentences, each table's troubles, and news of them.
import { python } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { deliveries } from "../sharing/delivered.js";
import { heardIn } from "./connection.js";
import { outboxOf } from "./outbox.js";

/** Why the last try failed, by table. @type {Record<"sending" | "reading", Record<string, string>>} */
export const troubles = { sending: {}, reading: {} };

/** Tools and the channel's own elements draw again. */
export const changed = () => deliveries.dispatchEvent(new Event("change"));

/** The sentences are kept, so that a rules page can say them without Python. */
export async function learnWords() {
  remembered.set("channel-words", await python.call("channel.words", {}));
  changed();
}

/** @param {string} name in rules/core/play/channel_words.py @param {unknown} [filling] */
export const say = (name, filling) =>
  remembered
    .get("channel-words", /** @type {Record<string, string>} */ ({}))
    [name]?.replace("{}", () => String(filling)) ?? "";

/** The ids of the other phones' messages, the GM's first. @param {Connection} connection */
export function othersOf(connection, heard = heardIn(connection.table)) {
  const { gm, players = [] } = connection;
  const all = gm ? [gm, ...(heard[gm]?.players ?? [])] : players;
  return all.filter((message) => message !== outboxOf(connection).own.message);
}
