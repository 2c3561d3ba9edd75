// Decides which messages to read, and when.
import { faultOf } from "../python/client.js";
import { connectionOf, heardIn } from "./connection.js";
import { patiently, read, waitBefore } from "./discord.js";
import { isNews, markNews, marksIn } from "./news.js";
import { openConnection, outboxOf } from "./outbox.js";
import { readOwn } from "./own-message.js";
import { takeIn } from "./roster.js";
import { changed, othersOf, troubles } from "./state.js";

const ROUND_MS = 10_000;
const AT_A_TAP_MS = 4000;
// All phones share one allowance. These keep a table of twelve to under two reads a second.
const GM_MS_PER_PLAYER = 3000;
const PLAYERS_PER_ROUND = 2;
const ROUNDS_PER_OWN = 16;

/** The mark that each player's message was last read for. @type {Record<string, string>} */
const marksSeen = {};
/** Counts through the other players, starting from a different one in each tab. */
let inTurn = Math.floor(Math.random() * 12);

/** Reads the GM and each phone that has sent cards, if that can be done soon. @param {string} table */
export async function readSenders(table) {
  const [connection, heard] = [openConnection(table), heardIn(table)];
  if (!connection) return;
  const readings = othersOf(connection)
    .filter((each) => !heard[each]?.gone && (each === connection.gm || heard[each]?.news))
    .map(async (each) => takeIn(connection, each, await patiently(() => read(connection, each))));
  const tooLong = new Promise((resolve) => setTimeout(resolve, AT_A_TAP_MS));
  await Promise.race([Promise.allSettled(readings), tooLong]);
}

/**
 * The GM reads every player. A player reads the GM, anyone who is new or has news, and now and
 * then one of the rest. Each phone also looks whether its own message is still its own.
 * @param {string} table @param {() => boolean} isWanted asked before each request
 * @param {number} round how many have gone before, since the page came into view
 * @returns {Promise<number>} the milliseconds until the next round
 */
export async function readRound(table, isWanted, round) {
  const [done, turn] = [new Set(), inTurn];
  /** @type {Record<string, string>} */
  let marks = {};
  let [started, trouble, isCrowded] = [performance.now(), "", false];

  /** @param {Connection} connection */
  function wanted(connection) {
    const [heard, { own }] = [heardIn(table), outboxOf(connection)];
    const mine = own.edited && own.message ? [own.message] : [];
    if (!connection.gm) return [...mine, ...othersOf(connection)];
    // The GM's next card must not wait behind the rest.
    if (done.size && performance.now() - started > ROUND_MS) return [];
    const [gm, ...players] = othersOf(connection);
    const marked = players.filter(
      (each) => marks[each] !== marksSeen[each] && isNews(marks[each], heard[each], own.message),
    );
    const hasTurn = round % Math.ceil(players.length / PLAYERS_PER_ROUND) === 0;
    if (hasTurn) inTurn = turn + 1;
    const rest = [
      ...(round % ROUNDS_PER_OWN ? [] : mine),
      ...players.filter((each, at) => !heard[each] || (hasTurn && at === turn % players.length)),
    ];
    // After a 429, the rest are left for a later round.
    return [gm, ...marked, ...(isCrowded ? [] : rest)];
  }

  /** @param {Connection} connection @param {string} message @param {boolean} isOwn */
  async function readOne(connection, message, isOwn) {
    if (isOwn) return readOwn(connection);
    const found = await read(connection, message);
    await takeIn(connection, message, found);
    marksSeen[message] = marks[message];
    if (message !== connection.gm) return;
    // The round is timed from here, so phones that collided stay apart afterwards.
    started = performance.now();
    marks = marksIn(found.content);
    markNews(connection, found.content).catch(() => {});
  }

  /** Each message is picked afresh, since the GM's names the rest. @returns {Promise<boolean>} */
  async function readNext() {
    const connection = openConnection(table);
    if (!connection || !isWanted()) return false;
    const message = wanted(connection).find(
      (each) => !done.has(each) && !heardIn(table)[each]?.gone,
    );
    if (!message) return false;
    const isPaused = waitBefore(connection, "GET") > 0;
    await readOne(connection, message, message === outboxOf(connection).own.message).catch(
      (error) => {
        isCrowded ||= error.kind === "busy" && !isPaused;
        if (error.kind === "busy") throw error;
        trouble = faultOf(error).message;
      },
    );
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
