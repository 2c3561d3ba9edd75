// A table's connection to a Discord channel. Its webhook is a secret, so that is stored apart.
import { store } from "../storage/store.js";
import { channelId, webhookId } from "../table/blanks.js";

/** @param {string} table @returns {Connection | null} */
export function connectionOf(table) {
  const [channel, webhook] = [store.get(channelId(table)), store.get(webhookId(table))];
  return channel && webhook ? { ...channel.state, webhook: webhook.state } : null;
}

/** @returns {Connection[]} */
export const connections = () =>
  store.all("channel").flatMap(({ state }) => connectionOf(state.table) ?? []);

/** Gives the connection as it now is, unless the phone has left it. @param {Connection} connection */
export function stillJoined({ table, phone }) {
  const now = connectionOf(table);
  return now?.phone === phone ? now : null;
}

/** @param {Connection} connection @returns {DocumentChange[]} */
export const joining = ({ webhook, ...state }) => [
  { record: { id: channelId(state.table), kind: "channel", state, heard: {} } },
  { record: { id: webhookId(state.table), kind: "webhook", state: webhook } },
];

/** @param {Connection} connection @returns {DocumentChange[]} */
export const leaving = ({ table, phone }) =>
  [channelId(table), webhookId(table), `outbox:${phone}`]
    .flatMap((id) => store.get(id) ?? [])
    .map(({ id, kind }) => ({ record: { id, kind, state: null, deleted: true } }));

/** Gives what each phone last said, by the id of its message. @param {string} table @returns {Record<string, LastHeard>} */
export const heardIn = (table) => store.get(channelId(table))?.heard ?? {};

/** @param {Connection} connection @param {(channel: any) => object} parts @returns {DocumentChange[]} */
export function changing(connection, parts) {
  const channel = store.get(channelId(connection.table));
  return stillJoined(connection) ? [{ record: { ...channel, ...parts(channel) } }] : [];
}

/** @param {Connection} connection @param {Partial<Connection>} parts */
export const updateConnection = (connection, parts) =>
  store.apply(() => changing(connection, ({ state }) => ({ state: { ...state, ...parts } })));

/** @param {Connection} connection @param {string} message its id, or "own" @param {LastHeard} [said] */
export const keepHeard = (connection, message, said) =>
  store.apply(() =>
    changing(connection, ({ heard }) => ({ heard: { ...heard, [message]: said } })),
  );

/** Lists the ids of the cards that were undone by their senders. @param {string} table */
export const withdrawnAt = (table) =>
  Object.values(heardIn(table)).flatMap((heard) => Object.keys(heard?.withdrawn ?? {}));
