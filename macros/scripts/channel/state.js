// What the channel's scripts share: its sentences, each game's outbox and troubles, and news of them.
import { python } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { deliveries } from "../sharing/delivered.js";
import { connectionOf } from "./connection.js";
import { heardIn } from "./outbox.js";

/** Each game's outbox, as this tab last saw it. @type {Record<string, Outbox | undefined>} */
export const outboxes = {};
/** Why the last try failed, by game. @type {Record<"sending" | "reading", Record<string, string>>} */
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

/** The connection as it now is, unless the phone has left it. @param {Connection} connection */
export function stillJoined({ game, phone }) {
  const now = connectionOf(game);
  return now?.phone === phone ? now : null;
}

/** @param {Connection} connection @param {Partial<Connection>} parts */
export function updateConnection(connection, parts) {
  const now = stillJoined(connection);
  if (now) remembered.set(`channel:${now.game}`, { ...now, ...parts });
  changed();
}

/** @param {Connection} connection @param {string} message its id, or "own" @param {Partial<LastHeard>} [heard] */
export function keepHeard(connection, message, heard) {
  const { game } = connection;
  if (stillJoined(connection))
    remembered.set(`channel-heard:${game}`, { ...heardIn(game), [message]: heard });
  changed();
}

/** The ids of the other phones' messages, the GM's first. @param {Connection} connection */
export function othersOf({ game, gm, players = [] }) {
  const all = gm ? [gm, ...(heardIn(game)[gm]?.players ?? [])] : players;
  return all.filter((message) => message !== outboxes[game]?.own.message);
}
