// Reads the other phones' messages, and keeps their sheets as read-only copies.
import { refreshedCopies } from "../characters/deleted.js";
import { faultOf, python } from "../python/client.js";
import { connectionOf, heardIn, keepHeard } from "./connection.js";
import { patiently, read } from "./discord.js";
import { markNews, marksIn } from "./news.js";
import { outboxOf } from "./outbox.js";
import { postAnew, send } from "./sending.js";
import { changed, othersOf, troubles } from "./state.js";

const ROUND_MS = 12_000;
// All phones share one allowance. These keep a table of twelve to about two reads a second.
const GM_MS_PER_PLAYER = 2000;
const PLAYERS_PER_ROUND = 4;
const ROUNDS_PER_OWN = 8;

/** The mark that each player's message was last read for. @type {Record<string, string>} */
const marksSeen = {};
/** Counts through the other players, starting from a different one in each tab. */
let inTurn = Math.floor(Math.random() * 12);

/** @param {Connection} connection @param {string} text @returns {Promise<{heard: Heard, sheets: CharacterCard[]}>} */
export const checked = ({ game }, text) => python.call("channel.read", { game, text });

/** @param {Connection} connection @param {string} message @param {string} text what it now holds */
export async function takeIn(connection, message, text) {
  const before = heardIn(connection.table)[message];
  if (!text) return keepHeard(connection, message, { ...before, gone: true });
  if (text === before?.text) return;
  const { heard, sheets } = await checked(connection, text);
  const copies = () => refreshedCopies(connection.game, connection.table, sheets);
  await keepHeard(connection, message, { ...heard, text }, copies);
}

/**
 * The GM reads every player. A player reads the GM, anyone who is new or has news, and now and
 * then one of the rest. Each phone also looks whether its own message is still there.
 * @param {string} table @param {() => boolean} isWanted asked before each request
 * @param {number} round how many have gone before, since the page came into view
 * @returns {Promise<number>} the milliseconds until the next round
 */
export async function readRound(table, isWanted, round) {
  const [started, done, turn] = [performance.now(), new Set(), inTurn];
  /** @type {Record<string, string>} */
  let marks = {};
  let trouble = "";

  /** @param {Connection} connection */
  function wanted(connection) {
    if (!connection.gm) return othersOf(connection);
    const [heard, [gm, ...players]] = [heardIn(table), othersOf(connection)];
    /** @param {string} each */
    const hasNews = (each) =>
      ![undefined, marksSeen[each], heard[each]?.news].includes(marks[each]);
    const hasTurn = round % Math.ceil(players.length / PLAYERS_PER_ROUND) === 0;
    if (hasTurn) inTurn = turn + 1;
    const rest = players.filter(
      (each, at) => !heard[each] || (hasTurn && at === turn % players.length),
    );
    // The GM's next card must not wait behind the rest.
    return performance.now() - started > ROUND_MS ? [] : [gm, ...players.filter(hasNews), ...rest];
  }

  /** @param {Connection} connection @param {string} message @param {boolean} isOwn */
  async function readOne(connection, message, isOwn) {
    const { content, text } = await read(connection, message);
    if (isOwn) return text || postAnew(connection, message).then(() => send(table));
    await takeIn(connection, message, text);
    marksSeen[message] = marks[message];
    if (message !== connection.gm) return;
    marks = marksIn(content);
    markNews(connection, content).catch(() => {});
  }

  /** Each message is picked afresh, since the GM's names the rest. @returns {Promise<boolean>} */
  async function readNext() {
    const connection = connectionOf(table);
    if (!connection || connection.revoked || !isWanted()) return false;
    const { own } = outboxOf(connection);
    const withOwn = own.edited && (!connection.gm || round % ROUNDS_PER_OWN === 0);
    const message = [...wanted(connection), withOwn && own.message].find(
      (each) => each && !done.has(each) && !heardIn(table)[each]?.gone,
    );
    if (!message) return false;
    await readOne(connection, message, message === own.message).catch((error) => {
      if (error.kind === "busy") throw error;
      trouble = faultOf(error).message;
    });
    done.add(message);
    return true;
  }

  try {
    while (await patiently(readNext));
  } catch (error) {
    trouble = faultOf(error).message;
  }
  troubles.reading[table] = trouble;
  changed();
  const players = connectionOf(table)?.players?.length ?? 0;
  return started + Math.max(ROUND_MS, players * GM_MS_PER_PLAYER) - performance.now();
}
