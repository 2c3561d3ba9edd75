// Who is at the table: what each phone last said, and the read-only copies that follow from it.
// Each message has one writer, so the latest reading is the newest and no clocks are compared.
import { characterAt } from "../characters/character-store.js";
import { erased } from "../characters/deleted.js";
import { python } from "../python/client.js";
import { delivering } from "../sharing/delivered.js";
import { store } from "../storage/store.js";
import { merged } from "../storage/values.js";
import { contextAt } from "../table/context.js";
import { boardOf } from "../table/documents.js";
import { rulesOf } from "../table/in-use.js";
import { changing, heardIn, keepHeard, stillJoined } from "./connection.js";
import { outboxOf } from "./outbox.js";
import { othersOf, say } from "./state.js";

/** @typedef {Record<string, LastHeard>} AllHeard */

/** @param {Connection} connection @param {string} text @returns {Promise<Reading>} */
export const opened = async ({ game, table }, text) =>
  python.call("channel.read", { game, text, context: await contextAt(table) });

/** Lists the ids of the characters that these phones share. @param {string[]} phones @param {AllHeard} heard */
export const sharedBy = (phones, heard) =>
  phones.flatMap((message) => Object.keys(heard[message]?.rolls ?? {}));

/** @param {Connection} connection @param {Partial<Heard>} heard @returns {Promise<Inheritance>} */
export const inheritanceFrom = ({ game, table }, heard) =>
  python.call("channel.inherit", { game, heard, table: rulesOf(table) });

/** Puts on the board the cards that another phone was waiting for. @param {string} table @param {SentCard[]} cards @returns {DocumentChange[]} */
export function inheriting(table, cards) {
  const board = boardOf(table);
  const state = { ...board.state, sent: merged(board.state.sent, cards) };
  // An earlier state of the board would lack them, so it cannot be gone back to.
  const record = { ...board, state, undo: [], redo: [] };
  return cards.length ? [{ record }, ...delivering(cards.map(({ id }) => id))] : [];
}

/**
 * Says whether a phone's sheet should become the copy here. Of two phones that share one character,
 * the one that last changed it counts. A copy that the GM removed stays away.
 * @param {Connection} connection @param {string} message @param {string} id @param {string} at
 */
function isWanted(connection, message, id, at) {
  const [heard, mine] = [heardIn(connection.table), characterAt(id)?.record];
  const rest = othersOf(connection).filter((each) => each !== message);
  if (mine) {
    const isTheirs = heard[message]?.sheets?.[id] !== at || !sharedBy(rest, heard).includes(id);
    return Boolean(mine.shared) && mine.game === connection.game && isTheirs;
  }
  if (connection.gm) return !heard[connection.gm]?.removed?.includes(id);
  return ![...sharedBy([message], heard), ...(connection.removed ?? [])].includes(id);
}

/** @param {Connection} connection @param {PublishedCharacter} sheet @returns {DocumentChange} */
function copying({ game, table }, { id, state, at, version }) {
  const arrived = characterAt(id)?.record.arrived ?? Date.now();
  const record = { id, game, table, state, version, arrived, undo: [], shared: { at } };
  return { record, replaces: true };
}

/**
 * Gives the changes for some news, with the erasing of each copy that no phone shares any longer.
 * @param {Connection} connection as it now is @param {AllHeard} said @param {Partial<Connection>} parts
 */
function hearing(connection, said, parts) {
  const [before, { gm = "" }] = [heardIn(connection.table), connection];
  const heard = { ...before, ...said };
  const [were, are] = [othersOf(connection), othersOf({ ...connection, ...parts }, heard)];
  for (const message of were) if (!are.includes(message)) delete heard[message];
  const shared = sharedBy(are, heard);
  const gone = sharedBy(were, before).filter((id) => !shared.includes(id));
  const copies = [...new Set([...gone, ...(heard[gm]?.removed ?? [])])]
    .flatMap((id) => characterAt(id) ?? [])
    .filter(({ record }) => record.shared && record.table === connection.table);
  /** @param {AllHeard} all */
  const isListed = (all) => all[gm]?.players?.includes(outboxOf(connection).own.message ?? "");
  const follows = {
    dropped: !isListed(heard) && (connection.dropped || isListed(before)),
    removed: connection.removed?.filter((id) => !shared.includes(id)),
  };
  const channel = changing(connection, ({ state }) => ({
    state: { ...state, ...follows, ...parts },
    heard,
  }));
  return [...channel, ...copies.map(erased)];
}

/**
 * Stores some news. The GM's board takes on whatever the phones that it `drops` were still owed.
 * @param {Connection} connection
 * @param {{message?: string, said?: LastHeard, sheets?: PublishedCharacter[], accepts?: boolean, drops?: string[]}} news
 */
export async function keepNews(connection, { message = "", said, sheets, accepts, drops = [] }) {
  const leaving = drops.map((each) => heardIn(connection.table)[each] ?? {});
  const owed = await Promise.all(leaving.map((heard) => inheritanceFrom(connection, heard)));
  await store.apply(() => {
    const now = stillJoined(connection);
    if (!now) return [];
    const players = now.players?.filter((each) => ![...drops, accepts && message].includes(each));
    const accepted = players ? { players: [...players, message] } : { gm: message };
    const copies = (sheets ?? []).filter(
      ({ id, at }) => (accepts && !characterAt(id)) || isWanted(now, message, id, at),
    );
    const cards = owed.flatMap((each) => each.cards);
    return [
      ...hearing(now, said ? { [message]: said } : {}, accepts ? accepted : { players }),
      ...copies.map((sheet) => copying(now, sheet)),
      ...inheriting(now.table, cards),
    ];
  });
}

/** Lists the accepted phones, from before this one, that it stands in for. @param {Connection} connection @param {string} message @param {Heard} heard */
export function replacedBy({ table, players = [] }, message, { phone, rolls }) {
  const known = heardIn(table);
  return players.slice(0, [...players, message].indexOf(message)).filter((each) => {
    const theirs = sharedBy([each], known);
    return known[each]?.phone === phone || (theirs.length && theirs.every((id) => id in rolls));
  });
}

/** @param {Connection} connection @param {string} message @param {{content: string, text: string}} found */
export async function takeIn(connection, message, { content, text }) {
  const before = heardIn(connection.table)[message];
  if (!text) {
    const hasLeft = content && content === say("left");
    const said = { ...before, gone: true, ...(hasLeft && { rolls: {} }) };
    return keepNews(
      connection,
      hasLeft && connection.players ? { drops: [message] } : { message, said },
    );
  }
  const isBehind = Object.entries(before?.sheets ?? {}).some(
    ([id, at]) =>
      characterAt(id)?.record.shared?.at !== at && isWanted(connection, message, id, at),
  );
  if (text === before?.text && before.sheets && !isBehind) return;
  const { heard, sheets } = await opened(connection, text).catch(async (error) => {
    // A message that cannot be opened has still been read, so nothing waits for that.
    if (!before) await keepHeard(connection, message, {});
    throw error;
  });
  const drops = replacedBy(connection, message, heard);
  await keepNews(connection, { message, said: { ...heard, text }, sheets, drops });
}
